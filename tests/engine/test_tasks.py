"""Revealing tiles and settling markers."""

from game.engine.markers import Fate, Marker
from game.engine.moves import Move
from tests.games import points, scenario

FOREST = "FFFFFF"
APART = ["MFMMMM task=F", "MGMMMM task=G", "MVMMMM task=V"]
IN_A_ROW = ["0,0,0", "1,0,0", "2,0,0"]


def fates(game):
    return [(str(settled.marker), settled.fate) for settled in game.settled]


def forest_task(value, tile, landscape, moves):
    return scenario(tasks=[f"{tile} task=F"], markers={"F": [value]}, landscape=landscape, moves=moves)


def test_a_task_tile_comes_with_the_top_marker_of_its_type():
    game = scenario(tasks=APART, markers={"F": [5, 4], "G": [6], "V": [4]}, landscape=[FOREST])
    assert game.hand.marker == Marker("F", 5)


def test_landscape_tiles_come_only_while_three_markers_stand():
    piles = {"tasks": [*APART, "MTMMMM task=T"], "markers": {"F": [2], "G": [4], "V": [4], "T": [4]}}
    game = scenario(**piles, landscape=["MMMMFM", FOREST], moves=IN_A_ROW)
    assert (len(game.active), game.hand.marker) == (3, None)
    assert game.play(Move((-1, 0))).hand.marker is None
    assert game.play(Move((0, 1))).hand.marker == Marker("T", 4)


def test_landscape_tiles_come_when_no_task_tile_is_left():
    assert forest_task(4, FOREST, ["GGGGGG"], ["0,0,0"]).hand.tile.edges == "GGGGGG"


def test_the_game_ends_when_a_landscape_tile_is_due_and_none_is_left():
    game = scenario(tasks=[*APART, APART[0]], markers={"F": [4, 4], "G": [4], "V": [4]}, moves=IN_A_ROW)
    assert game.finished
    assert len(game.tasks) == 1


def test_task_tiles_follow_the_last_landscape_tile_until_three_markers_stand():
    game = scenario(
        tasks=APART + [APART[0]] * 3,
        markers={"F": [2, 1, 4, 4], "G": [4], "V": [4]},
        landscape=["MMMMFM"],
        moves=[*IN_A_ROW, "0,1,0", "3,0,0"],
    )
    assert game.hand.marker == Marker("F", 4)
    assert game.play(Move((4, 0))).finished


def test_a_marker_completes_at_exactly_its_size():
    short = forest_task(3, FOREST, [FOREST] * 2, IN_A_ROW[:2])
    assert (fates(short), points(short)) == ([], {})
    exact = short.play(Move((2, 0)))
    assert (fates(exact), points(exact)) == ([("F3", Fate.COMPLETED)], {"tasks": 3})


def test_a_task_tile_may_complete_its_marker_at_once():
    game = scenario(tasks=[f"{FOREST} task=F"] * 2, markers={"F": [5, 2]}, moves=IN_A_ROW[:2])
    assert fates(game) == [("F2", Fate.COMPLETED)]
    assert [task.marker.value for task in game.active] == [5]


def test_a_marker_completes_even_if_its_territory_has_just_closed():
    assert points(forest_task(2, "FMMMMM", ["MMMFMM"], IN_A_ROW[:2])) == {"tasks": 2}


def test_a_marker_is_cancelled_when_its_territory_closes_short():
    game = forest_task(3, "FMMMMM", ["MMMFMM"], IN_A_ROW[:2])
    assert (fates(game), points(game)) == ([("F3", Fate.CLOSED_SHORT)], {})


def test_a_neighbour_that_does_not_match_closes_an_edge_too():
    assert fates(forest_task(3, "FMMMMM", ["GGGGGG"], IN_A_ROW[:2])) == [("F3", Fate.CLOSED_SHORT)]


def test_a_marker_is_cancelled_when_a_join_skips_its_size():
    game = forest_task(2, "FMMMMM", ["MMMMMM", "MMMMFM", "MFMFMM"], ["0,0,0", "0,1,0", "1,1,0", "1,0,0"])
    assert (fates(game), points(game)) == ([("F2", Fate.TOO_LARGE)], {})


def test_a_task_tile_may_ruin_an_older_marker():
    game = scenario(
        tasks=["FMMMMM task=F", "GGGGGG task=G"], markers={"F": [4], "G": [4]}, moves=IN_A_ROW[:2]
    )
    assert fates(game) == [("F4", Fate.CLOSED_SHORT)]


def test_markers_that_share_a_territory_settle_together():
    game = scenario(tasks=[f"{FOREST} task=F"] * 2, markers={"F": [3, 3]}, landscape=[FOREST], moves=IN_A_ROW)
    assert points(game) == {"tasks": 6}


def test_later_growth_takes_no_points_back():
    assert points(forest_task(2, FOREST, [FOREST] * 2, IN_A_ROW)) == {"tasks": 2}


def test_an_edge_on_a_hole_is_open_and_a_hopeless_marker_stays():
    ring = ["0,1,0", "1,1,0", "2,0,0", "2,-1,0", "1,-1,0"]
    game = forest_task(6, "FMMMMM", ["MMMMMM"] * 5, ["0,0,0", *ring])
    assert game.board.territory((0, 0), "F").open_edges == 1
    assert (len(game.active), fates(game)) == (1, [])


def test_all_edges_of_one_terrain_on_a_tile_are_joined_and_count_once():
    game = forest_task(3, "FMMFMM", [FOREST] * 2, ["0,0,0", "1,0,0", "-1,0,0"])
    assert points(game) == {"tasks": 3}


def test_a_tile_that_fits_nowhere_leaves_and_the_same_turn_reveals_again():
    game = scenario(landscape=[FOREST, "TTTTTT", "GGGGGG"], moves=["0,0,0"])
    assert [hand.tile.edges for hand in game.discarded] == ["TTTTTT"]
    assert game.hand.tile.edges == "GGGGGG"


def test_a_task_tile_that_fits_nowhere_takes_its_marker_with_it():
    game = scenario(tasks=[f"{FOREST} task=F"] * 3, markers={"F": [6, 1, 5]}, moves=["0,0,0"])
    assert [hand.marker.value for hand in game.discarded] == [1]
    assert (game.hand.marker.value, fates(game)) == (5, [])


def test_a_trial_tells_what_a_placement_would_do_to_each_task():
    (progress,) = forest_task(3, FOREST, [FOREST] * 2, IN_A_ROW[:2]).trial(Move((2, 0)))
    assert (progress.before, progress.size, progress.open_edges) == (2, 3, 14)
    assert progress.fate is Fate.COMPLETED
