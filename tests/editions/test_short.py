"""The short game's pieces, score and titles."""

from collections import Counter

import pytest

from game.editions.registry import deal, named
from game.engine.hexes import SIDES
from game.formats.scenario import scenario_from
from tests.games import play, points

SHORT = named("short")
TILES = SHORT.first_game.tiles


def test_it_has_fifteen_tasks_with_a_marker_each_and_puts_three_of_27_landscape_tiles_away():
    dealt = deal("x", edition="short")
    assert Counter(tile.task for tile in dealt.tasks) == dict.fromkeys("FGVSW", 3)
    assert sorted(dealt.markers) == sorted("FGVSW")
    assert all(sorted(values) == [4, 5, 6] for values in dealt.markers.values())
    assert (len(dealt.landscape), len(dealt.put_away), dealt.sides) == (24, 3, 1)


def test_no_tile_has_a_track_or_a_flag_and_a_third_of_the_landscape_shows_a_stream():
    assert not any("T" in tile.edges or tile.flags for tile in TILES)
    assert sum("S" in tile.edges for tile in TILES if tile.plain) == 27 / 3


def test_no_two_tiles_of_a_pile_are_alike():
    assert len({(tile.plain, min(map(tile.turned, SIDES))) for tile in TILES}) == 27 + 15


def test_the_score_is_the_completed_markers_and_the_longest_stream():
    fields = {
        "edition": "short",
        "tasks": ["SMMSMM task=S", "MMMMMM task=W"],
        "markers": {"S": [4], "W": [2]},
        "landscape": ["SMMSMM"] * 4,
        "moves": ["0,0,0", "0,1,0", "1,0,0", "2,0,0", "3,0,0", "4,0,0"],
    }
    assert points(play(*scenario_from(fields))) == {"tasks": 4 + 2, "longest-stream": 5}


def test_the_titles_rise_and_the_highest_can_be_reached():
    thresholds = [rank.points for rank in SHORT.ranks]
    most = sum(marker.value for marker in SHORT.first_game.markers) + sum("S" in tile.edges for tile in TILES)
    assert thresholds == sorted(set(thresholds))
    assert thresholds[0] == 0 < thresholds[-1] <= most == 87


def test_it_has_no_unlocks():
    with pytest.raises(ValueError, match="unknown unlock"):
        deal("x", ["circus"], "short")
