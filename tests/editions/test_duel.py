"""The Duel's pieces and its Points of Interest."""

from collections import Counter

import pytest

from game.editions.registry import deal, named
from game.engine.hexes import SIDES
from game.engine.moves import Move
from tests.games import points
from tests.matches import MODULE, both, duel, quick_tasks, row

PIECES = named("duel").first_game


def test_the_box_holds_the_published_counts():
    assert Counter(tile.task for tile in PIECES.tiles) == {
        "": 42,
        **dict.fromkeys("FGVTSW", 4),
        **dict.fromkeys(("FG", "GV", "FV"), 1),
    }
    markers = [f"{type}{value}" for type in "FGVTSW" for value in (3, 4, 5, 6)] + ["FG6", "GV6", "FV6"]
    assert sorted(map(str, PIECES.markers)) == sorted(markers)
    assert sorted("".join(tile.flags for tile in PIECES.tiles)) == list("FFGGVV")


def test_no_two_tiles_of_a_pile_are_alike_and_no_line_branches():
    assert len({(tile.plain, min(map(tile.turned, SIDES))) for tile in PIECES.tiles}) == 42 + 27
    assert max(tile.edges.count(line) for tile in PIECES.tiles for line in "TS") == 2


def test_three_landscape_tiles_are_put_away_and_the_module_changes_no_pile():
    plain, module = deal("x", edition="duel"), deal("x", MODULE, "duel")
    assert (len(plain.landscape), len(plain.put_away), len(plain.tasks), plain.picks) == (39, 3, 27, ())
    assert module._replace(picks=()) == plain
    assert {pick.id: pick.tile and pick.tile.edges for pick in module.picks} == {
        "hearts": None,
        "old-oak": "FFMMMM",
        "granary": "GGMMMM",
        "school": "VVMMMM",
        "photographer": "MMMMMM",
    }


def red_after(pick, moves, *landscape):
    """Both sides complete four tasks on 0,0 to 3,0, whose tiles show forest, and do the same from there."""
    return duel(row(range(4)) + f"pick={pick} " * 2 + both(moves), **quick_tasks(4, *landscape)).sides[0]


@pytest.mark.parametrize(
    ("pick", "terrain", "tasks"), [("old-oak", "F", 2), ("granary", "G", 0), ("school", "V", 0)]
)
def test_a_sight_scores_each_other_tile_within_two_steps_that_shows_its_terrain(pick, terrain, tasks):
    # On 4,0 it has two Task tiles in view. 5,0 and 6,0 count; 4,1 lacks the terrain; 7,0 is too far.
    landscape = terrain * 6, terrain + "MMMMM", "MMMMMM", terrain * 6
    side = red_after(f"{pick} 4,0,0", "5,0,0 6,0,0 4,1,0 7,0,0", *landscape)
    assert points(side) == {"tasks": 4, pick: tasks + 2}


def test_a_sight_counts_special_tiles_too():
    side = red_after("granary 4,0,0", "5,0,0", "GMMMMM special=photographer")
    assert points(side) == {"tasks": 4, "granary": 1}


def cameras(moves):
    side = red_after("photographer 4,0,0", moves, *["MMMMMM"] * 12)
    return points(side).get("photographer", 0)


def test_the_photographer_follows_only_tiles_that_are_placed_next_to_where_he_is_now():
    assert cameras("") == cameras("-1,0,0") == 0
    # 3,1 lies beside his first tile, which he has left.
    assert cameras("5,0,0") == cameras("5,0,0 3,1,0") == 1
    assert cameras("5,0,0 3,1,0 4,1,0") == 2


def test_the_photographer_leaves_nine_cameras_at_most():
    walks = (" ".join(f"{5 + step},0,0" for step in range(steps)) for steps in (8, 9, 10, 12))
    assert [cameras(walk) for walk in walks] == [8, 9, 9, 9]


def test_picked_hearts_score_their_matching_sides_under_red_hearts():
    # The first heart faces meadow and then, once 5,0 is laid, forest. The second faces that forest.
    side = red_after("hearts", "4,0,0+heart 5,0,0+heart", "FMMMMM", "FFFFFF")
    assert (points(side), len(side.hearts)) == ({"tasks": 4, "red-hearts": 2 + 1}, 1)


def test_a_heart_needs_the_pick_a_landscape_tile_and_one_left():
    heart = Move.parse("-1,0,0+heart")
    assert red_after("school 4,0,0", "", "MMMMMM").why_not(heart) == "no-heart"
    assert duel(row(range(4)) + "pick=hearts " * 2, **quick_tasks(5)).why_not(heart) == "no-heart"
    two, three = "4,0,0+heart 5,0,0+heart", "4,0,0+heart 5,0,0+heart 6,0,0+heart"
    sides = (red_after("hearts", moves, *["MMMMMM"] * 4) for moves in (two, three))
    assert [side.why_not(heart) for side in sides] == [None, "no-heart"]
