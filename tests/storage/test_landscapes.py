"""Landscapes in storage, and between two devices. The samples are never made again."""

from pathlib import Path

import pytest

from game.engine.free_map import board_of
from game.formats.landscape import MAX_TILES, read_landscape, write_landscape
from game.formats.save import Unreadable
from game.storage.store import SaveStore
from tests.campaigns import finished
from tests.landscapes import building, grown, row
from tests.storage.test_frozen import opened
from tests.storages import MemoryStorage

saves = opened(Path(__file__).parents[1] / "frozen" / "landscape-2")


def sizes(saves):
    return sorted(len(landscape.tiles) for landscape in saves.landscapes.newest_first())


def send(source, target):
    plan = target.plan_import(source.export(0))
    target.apply_import(plan)
    return [item.action for item in plan.items if item.kind == "landscape"]


def two_devices():
    here, there = SaveStore(building(grown(5))), SaveStore(MemoryStorage())
    assert send(here, there) == ["add"]
    return here, there


def test_the_frozen_samples_open_whole(saves):
    landscape = saves.landscapes.get(saves.current)
    placed = [placed for _, placed in landscape.tiles]
    assert (len(placed), len(landscape.changes), landscape.mark, str(landscape.hand)) == (
        72,
        3,
        "f547851e",
        "GGVMFM",
    )
    assert (any(one.heart for one in placed), any(one.tile.special for one in placed)) == (True, True)
    assert saves.check() == []


def test_a_map_is_the_same_in_whatever_order_its_tiles_are_listed():
    board = finished().positions()[-1].board
    again = board_of(dict(sorted(board.tiles.items())))
    assert (again.frontier, set(again.territories.values())) == (
        board.frontier,
        set(board.territories.values()),
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"map": "0@0,0,0;0@2,0,0"}, "damaged"),
        ({"map": "0@0,0,0;0@0,0,0"}, "damaged"),
        ({"map": "0@0,0,0;1@1,0,0"}, "damaged"),
        ({"map": "2@0,0,0"}, "damaged"),
        ({"map": "0@swap"}, "damaged"),
        ({"map": "0@100000,0,0"}, "damaged"),
        ({"map": ";".join(f"0@{q},0,0" for q in range(MAX_TILES + 1))}, "damaged"),
        ({"changes": "²@0,0,0"}, "damaged"),
        ({"hand": 2}, "damaged"),
        ({"tiles": []}, "damaged"),
        ({"tiles": ["<svg>", "FFFFFF"]}, "damaged"),
        ({"tiles": ["MMMMMM special=windmill", "FFFFFF"]}, "newer"),
        ({"version": 3}, "newer"),
    ],
)
def test_an_impossible_landscape_is_refused(change, cause):
    entry = write_landscape(row("TMMTMM"))
    assert read_landscape(entry) == row("TMMTMM")
    with pytest.raises(Unreadable) as refusal:
        read_landscape(entry | change)
    assert refusal.value.cause == cause


def test_an_import_follows_the_device_that_went_on_even_if_it_took_tiles_away():
    here, there = two_devices()
    old = SaveStore(building(grown(5)))
    there.landscapes.put(grown(3))
    assert (send(there, here), send(there, here), send(old, here)) == (["update"], ["same"], ["behind"])
    assert sizes(here) == [3]


def test_changes_on_both_devices_are_both_kept_once_even_if_the_files_cross():
    here, there = two_devices()
    here.landscapes.put(grown(6))
    there.landscapes.put(grown(7))
    mine, theirs = here.export(0), there.export(0)
    for saves, file in ((here, theirs), (there, mine), (here, theirs)):
        saves.apply_import(saves.plan_import(file))
        assert sizes(saves) == [6, 7]
    for _ in range(2):
        send(here, there)
        send(there, here)
    assert set(sizes(here)) == set(sizes(there)) == {6, 7}
    assert not here.plan_import(there.export(0)).adds


def test_an_import_that_does_not_fit_writes_over_nothing():
    storage = building(grown(30))
    storage.quota = sum(len(key) + len(text) for key, text in storage.items.items())
    send(SaveStore(building(grown(3, "other"))), SaveStore(storage))
    assert sizes(SaveStore(storage)) == [30]
