"""The score pad's kept results and free line, in storage and between devices."""

import json
from pathlib import Path

import pytest

from game.campaign.pad import Pad
from game.formats.save import Unreadable
from game.formats.save_campaign import write_campaign
from game.formats.save_result import read_result, write_result
from game.storage.backend import PREFIX
from game.storage.results import MAX_RESULTS
from game.storage.store import SaveStore
from tests.campaigns import NOW, corrected, entered, fresh, markers, nth_id, pad_of, stocked
from tests.pad_results import result, totals_in
from tests.storage.test_frozen import opened

#: Made by the release that brought them, and never made again.
saves = opened(Path(__file__).parents[1] / "frozen" / "pad-2")


def device(*results):
    saves = stocked()[1]
    for kept in results:
        saves.results.put(kept)
    return saves


def carry(source, target):
    """Export and import, and tell what became of each result."""
    target.apply_import(plan := target.plan_import(source.export(NOW)))
    return sorted(item.action for item in plan.items if item.kind == "result")


def test_the_frozen_samples_open_whole(saves):
    duel, base = saves.results.newest_first()
    assert (duel.edition.id, duel.names, duel.time, len(duel.replaces)) == ("duel", ("Ana", ""), NOW + 60, 1)
    assert duel.pads == (
        Pad(markers("FG6 W3"), {"F": 12}, {"T": 7}, {"old-oak": 9}, extra=5),
        Pad(markers("S4"), {}, {"S": 6}, {"red-hearts": 11, "photographer": 10}),
    )
    assert (base.names, base.unlocks >= {"box-1", "red-hearts"}) == (("Zoë, Bo",), True)
    assert base.pads == (Pad(markers("F4 F4"), {"G": 100}, {}, {"red-hearts": 6}, extra=12),)
    (entry,) = saves.campaigns()[0].entries
    assert (entry.score, entry.pad, saves.check()) == (102, pad_of(95, extra=7), [])
    assert saves.settings.drafts["pad:duel"]["2-marker-W5-1"] == "x"


def test_a_campaign_is_closed_to_the_first_release_only_while_it_has_a_free_line():
    campaign = entered(fresh(), 95, extra=7)
    assert [write_campaign(c)["version"] for c in (campaign, corrected(campaign, pad_of(95)))] == [2, 1]


def test_imports_back_and_forth_neither_double_nor_lose():
    one, two = device(result(0, 100)), device(result(1, 90, 80))
    assert (carry(one, two), carry(one, two), carry(two, one)) == (["add"], ["same"], ["add", "same"])
    assert totals_in(one) == totals_in(two) == [[90, 80], [100]]


def test_a_sheet_that_both_devices_have_kept_stays_one():
    one, two = device(result(0, 100)), device(result(0, 100)._replace(id=nth_id(1), time=NOW + 9))
    assert (carry(one, two), totals_in(two)) == (["same"], [[100]])


def test_a_correction_replaces_its_earlier_versions_and_is_not_undone_by_them():
    first = result(0, 100)
    one, two = device(first), device(first)
    one.results.keep(second := result(1, 101).instead_of(first))
    one.results.keep(result(2, 102).instead_of(second))
    assert (carry(two, one), carry(one, two)) == (["behind"], ["update"])
    assert totals_in(one) == totals_in(two) == [[102]]


def test_a_result_that_both_devices_have_corrected_stays_in_both_versions():
    one, two = (device(result(n, 100 + n).instead_of(result(0, 100))) for n in (1, 2))
    assert (carry(one, two), carry(two, one)) == (["add"], ["add", "same"])
    assert totals_in(one) == totals_in(two) == [[102], [101]]


def test_another_result_under_the_same_id_is_added_once_beside_it():
    one, two = device(result(0, 100)), device(result(0, 50))
    assert (carry(one, two), carry(one, two), sorted(totals_in(two))) == (["add"], ["same"], [[50], [100]])


def test_an_import_leaves_nothing_out_at_the_limit():
    full = device(*(result(n, 1) for n in range(MAX_RESULTS)))
    assert (carry(device(result(999, 2)), full), len(totals_in(full))) == (["add"], MAX_RESULTS + 1)


def test_a_correction_that_does_not_fit_leaves_the_old_result_in_storage():
    storage, saves = stocked()
    saves.results.keep(first := result(0, 100))
    storage.quota = sum(map(len, (*storage.items, *storage.items.values())))
    saves.results.keep(result(1, 101).instead_of(first))
    assert (saves.status, totals_in(saves), totals_in(SaveStore(storage))) == ("full", [[101]], [[100]])
    storage.quota = None
    saves.retry()
    assert totals_in(SaveStore(storage)) == [[101]]


def test_an_unreadable_result_is_exported_raw_and_an_import_repairs_it():
    storage, _ = stocked()
    storage.items[f"{PREFIX}result:{nth_id(0)}"] = "{"
    saves = SaveStore(storage)
    assert [(problem.kind, problem.cause) for problem in saves.check()] == [("result", "damaged")]
    assert json.loads(saves.export(NOW))["unreadable"] == {f"result:{nth_id(0)}": "{"}
    assert (carry(device(result(0, 100)), saves), totals_in(saves)) == (["repair"], [[100]])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer"),
        ({"edition": "sakura"}, "newer"),
        ({"unlocks": 3}, "newer"),
        ({"pads": [{}]}, "damaged"),
        ({"pads": [{}, {"extra": 1000}]}, "damaged"),
        ({"pads": [{}, {"markers": ["F7"]}]}, "damaged"),
        ({"names": ["", 7]}, "damaged"),
        ({"replaces": [nth_id(0)]}, "damaged"),
    ],
)
def test_an_odd_entry_is_refused_with_its_cause(change, cause):
    with pytest.raises(Unreadable) as refusal:
        read_result(write_result(result(0, 1, 2)) | change)
    assert refusal.value.cause == cause
