"""Where a tile may go, and why not elsewhere."""

import pytest

from game.engine.moves import IllegalMove, Move, Refusal
from tests.games import scenario


def why_not(game, move):
    return game.why_not(Move.parse(move))


def test_the_first_tile_goes_on_the_origin_in_any_of_six_rotations():
    game = scenario(landscape=["FFFFFF"])
    assert game.placements() == [Move((0, 0), rotation) for rotation in range(6)]
    assert why_not(game, "1,0,0") is Refusal.DETACHED


def test_a_tile_needs_an_empty_cell_that_touches_the_map():
    game = scenario(landscape=["FFFFFF"] * 2, moves=["0,0,0"])
    assert why_not(game, "0,0,0") is Refusal.OCCUPIED
    assert why_not(game, "1,1,0") is Refusal.DETACHED
    assert why_not(game, "1,-1,0") is None
    assert game.choices() == 36


def test_turning_moves_each_edge_clockwise():
    game = scenario(landscape=["FGVTSM"], moves=["0,0,2"])
    assert game.board.tiles[0, 0].edges == "SMFGVT"


def test_areas_and_meadow_need_not_match():
    assert scenario(landscape=["FFGGVV", "VMVMGF"], moves=["0,0,0"]).choices() == 36


@pytest.mark.parametrize("line", "TS")
def test_a_line_faces_only_its_own_kind_or_an_empty_cell(line):
    game = scenario(landscape=[f"{line}MM{line}MM"] * 2, moves=["0,0,0"])
    assert why_not(game, "1,0,0") is None
    assert why_not(game, "1,0,1") is Refusal.LINE_CUT  # meadow against the old line
    assert why_not(game, "0,1,1") is Refusal.LINE_CUT  # the new line against meadow
    assert game.choices() == 2 * 2 + 4 * 4


def test_track_may_not_face_stream():
    game = scenario(landscape=["TMMMMM", "MMMSMM"], moves=["0,0,0"])
    assert why_not(game, "1,0,0") is Refusal.LINE_CUT


@pytest.mark.parametrize(("tile", "why"), [("MMMTMM", None), ("MMTTMM", Refusal.LINE_CUT)])
def test_lines_must_fit_on_every_side(tile, why):
    game = scenario(landscape=["TMMMMM", "MMMMMM", tile], moves=["0,0,0", "0,1,0"])
    assert why_not(game, "1,0,0") is why


@pytest.mark.parametrize(("value", "why"), [(2, Refusal.TASK_TOO_LARGE), (3, None)])
def test_a_task_tile_may_not_overshoot_its_own_marker(value, why):
    tasks = ["FFFFFF task=F", "FFFFFF task=F", "FFMMMM task=F"]
    game = scenario(tasks=tasks, markers={"F": [6, 6, value]}, moves=["0,0,0", "1,0,0"])
    assert why_not(game, "2,0,3") is why


@pytest.mark.parametrize(("value", "why"), [(1, None), (2, Refusal.TASK_CLOSED_SHORT)])
def test_a_task_tile_may_not_close_short_of_its_own_marker(value, why):
    game = scenario(
        tasks=["GGGGGG task=G", "FMMMMM task=F"], markers={"G": [6], "F": [value]}, moves=["0,0,0"]
    )
    assert why_not(game, "1,0,3") is why


def test_a_cut_line_is_named_before_a_failed_marker_and_that_before_a_heart():
    game = scenario(tasks=["TGGGGG task=G", "FMMMMM task=F"], markers={"G": [6], "F": [2]}, moves=["0,0,0"])
    assert why_not(game, "1,0,3+heart") is Refusal.LINE_CUT
    assert why_not(game, "-1,0,0+heart") is Refusal.TASK_CLOSED_SHORT
    assert why_not(game, "-1,0,1+heart") is Refusal.NO_HEART


@pytest.mark.parametrize("move", ["0,0,0", "1,0,0", "swap"])
def test_no_move_follows_the_end(move):
    game = scenario(landscape=["FFFFFF"], moves=["0,0,0"])
    assert why_not(game, move) is Refusal.GAME_OVER
    assert (game.placements(), game.choices()) == ([], 0)


def test_playing_an_illegal_move_raises_its_reason():
    with pytest.raises(IllegalMove, match="4,4,0: detached") as raised:
        scenario(landscape=["FFFFFF"], moves=["4,4,0"])
    assert raised.value.why is Refusal.DETACHED
