"""Progress in the puzzles: between tabs, between devices, and as it was first stored."""

from pathlib import Path

import pytest

from game.formats.puzzle_progress import Progress, merged, read_progress, write_progress
from game.formats.settings import MAX_PUZZLES
from game.storage.store import SaveStore
from tests.storage.test_frozen import opened
from tests.storages import MemoryStorage

saves = opened(Path(__file__).parents[1] / "frozen" / "puzzles-1")


def test_the_first_format_still_opens(saves):
    assert read_progress(saves.settings.puzzles) == {
        "1": Progress(solved=True, tries=1),
        "2": Progress(solved=True, seen=True, hints=3, tries=2),
        "2027-01-15": Progress(hints=1, tries=4),
    }


@pytest.mark.parametrize(
    ("one", "other", "both"),
    [
        ("1:tried,5,0", "1:tried,2,3,seen", "1:tried,5,3,seen"),
        ("1:tried,5,3", "1:solved,1,0", "1:solved,1,0"),
        ("1:solved,1,0,seen", "1:solved,4,2", "1:solved,4,2"),
        ("1:solved,1,0", "2:tried,1,0", "2:tried,1,0 1:solved,1,0"),
    ],
)
def test_merging_is_the_same_either_way_round_and_again(one, other, both):
    assert merged(one, other) == merged(other, one) == merged(both, one) == both


def test_an_odd_item_costs_only_itself():
    odd = "1:solved,1 2:won,1,0 3:solved,-1,0 4:solved,1000,0 <b>:solved,1,0 5:solved,٣,0 6:solved,2,1"
    assert read_progress(odd) == {"6": Progress(solved=True, hints=1, tries=2)}


def test_beyond_the_limit_the_earliest_dates_give_way():
    days = {
        f"{year}-01-{day}": Progress(True, tries=5000) for year in range(2000, 2500) for day in range(10, 30)
    }
    text = write_progress(days | {"1": Progress(True)})
    kept = read_progress(text)
    assert len(text) <= MAX_PUZZLES and len(kept) == len(text.split())
    assert "1" in kept and kept["2499-01-29"].tries == 999 and "2000-01-10" not in kept


def test_two_tabs_that_have_not_heard_of_each_other_keep_both():
    storage = MemoryStorage()
    one, other = SaveStore(storage), SaveStore(storage)
    one.change_settings(puzzles="1:solved,1,0")
    other.change_settings(puzzles="1:tried,2,0 2:solved,1,0")
    one.change_settings(sound=False)
    assert SaveStore(storage).settings.puzzles == "2:solved,1,0 1:solved,1,0"


def test_an_import_adds_to_the_progress_once():
    here, there = SaveStore(MemoryStorage()), SaveStore(MemoryStorage())
    here.change_settings(puzzles="1:solved,1,0")
    there.change_settings(puzzles="2:solved,3,1")
    plan = here.plan_import(there.export(1))
    assert [item[:2] for item in plan.items] == [("settings", "same"), ("puzzles", "update")]
    here.apply_import(plan)
    assert here.settings.puzzles == "2:solved,3,1 1:solved,1,0"
    assert not here.plan_import(there.export(2)).adds
