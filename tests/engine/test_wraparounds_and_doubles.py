import pytest

from game.engine.hexes import ORIGIN, neighbours
from game.engine.markers import Fate, Task
from game.engine.moves import Move
from tests.games import points, scenario

RING = [f"{q},{r},0" for q, r in neighbours(ORIGIN)]


def fates(game):
    return [(str(done.marker), done.fate) for done in game.settled]


def wraparound(value, placed):
    tiles = ["GGGGGG", "VVVVVV", "MMMMMM"] * 3
    return scenario(
        tasks=["FFMMMM task=W"], markers={"W": [value]}, landscape=tiles, moves=["0,0,0", *RING[:placed]]
    )


@pytest.mark.parametrize("value", range(1, 7))
def test_a_wraparound_is_completed_by_so_many_neighbours_of_any_terrain_and_stays_so(value):
    assert points(wraparound(value, value - 1)) == {}
    assert points(wraparound(value, value)) == points(wraparound(value, 6)) == {"tasks": value}


def test_a_wraparound_is_never_cancelled():
    game = wraparound(7, 6)
    assert ([str(task.marker) for task in game.active], game.settled) == (["W7"], ())


def test_a_tile_two_steps_away_is_no_neighbour():
    assert points(wraparound(2, 1).play(Move((2, 0)))) == {}


def test_a_wraparound_may_not_be_placed_with_more_neighbours_than_its_marker():
    game = scenario(tasks=["MMMMMM task=W"] * 3, markers={"W": [6, 6, 1]}, moves=["0,0,0", "1,0,0"])
    assert game.why_not(Move((0, 1))) == "task-too-large"
    # Two of the eight cells touch both tiles.
    assert game.choices() == 6 * 6
    assert fates(game.play(Move((2, 0)))) == [("W1", Fate.COMPLETED)]


def double(value, *tiles):
    """Forest faces east and grain faces west. Each tile is a cell and its edges."""
    cells, landscape = zip(*(tile.split() for tile in tiles), strict=True)
    moves = ["0,0,0", *(f"{cell},0" for cell in cells)]
    return scenario(tasks=["FMMGMM task=FG"], markers={"FG": [value]}, landscape=list(landscape), moves=moves)


@pytest.mark.parametrize("tile", ["1,0 FFFFFF", "-1,0 GGGGGG"])
def test_either_territory_completes_a_double(tile):
    assert points(double(2, tile)) == {"tasks": 2}


def test_the_two_territories_of_a_double_do_not_add_up():
    game = double(3, "1,0 FFFFFF", "-1,0 GGGGGG")
    assert ([gauge.size for gauge in game.gauges(*game.active)], game.settled) == ([2, 2], ())


def test_a_double_scores_once_if_one_tile_completes_both_territories():
    game = scenario(
        tasks=["FGMMMM task=FG"],
        markers={"FG": [3]},
        landscape=["MFMFMM", "GMMMGM", "MMMGFM"],
        moves=["0,0,0", "1,0,0", "0,1,0", "1,1,0"],
    )
    assert [gauge.size for gauge in game.gauges(Task(*game.settled[0][:2]))] == [3, 3]
    assert points(game) == {"tasks": 3}


#: A forest of two beside the Double, which a forest on 1,0 joins to it, making four.
OVERGROWN = ["1,-1 FFMMMM", "2,-1 FFFFFF", "1,0 FFFFFF"]


@pytest.mark.parametrize("forest", [["1,0 MMMMMM"], OVERGROWN], ids=["closed short", "too large"])
def test_a_double_waits_while_one_territory_can_still_grow_to_its_marker(forest):
    assert double(3, *forest).settled == ()
    assert points(double(3, *forest, "-1,0 GMMGMM", "-2,0 GGGGGG")) == {"tasks": 3}


@pytest.mark.parametrize(
    ("forest", "fate"), [(["1,0 MMMMMM"], Fate.CLOSED_SHORT), (OVERGROWN, Fate.TOO_LARGE)]
)
def test_a_double_is_cancelled_once_neither_can(forest, fate):
    assert fates(double(3, *forest, "-1,0 MMMMMM")) == [("FG3", fate)]


def test_a_double_may_not_be_placed_so_that_it_is_cancelled_at_once():
    def why(value, rotation):
        """On 0,1, the sides 4 and 5 face the forest of two. Rotation 4 turns forest and grain to them."""
        tasks, markers = ["FFFFFF task=F", "FFFFFF task=F", "FGMMMM task=FG"], {"F": [9, 9], "FG": [value]}
        return scenario(tasks=tasks, markers=markers, moves=["0,0,0", "1,0,0"]).why_not(
            Move((0, 1), rotation)
        )

    # The forest has three tiles, and the grain is closed at one.
    assert [why(value, 4) for value in (1, 2, 3, 4)] == [None, "task-too-large", None, None]
    # Here the grain stays open.
    assert why(2, 5) is None
    tasks, markers = ["MMMMMM task=W", "MMMMMM task=W", "FGMMMM task=FG"], {"W": [6, 6], "FG": [2]}
    game = scenario(tasks=tasks, markers=markers, moves=["0,0,0", "1,0,0"])
    assert [game.why_not(Move((0, 1), rotation)) for rotation in (3, 4, 5)] == [
        None,
        "task-closed-short",
        None,
    ]
