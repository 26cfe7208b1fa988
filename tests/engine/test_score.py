"""Flags and the longest lines."""

import pytest

from game.engine.moves import Move
from tests.games import landscape, points, scenario


def test_a_flag_scores_nothing_while_its_territory_is_open():
    assert points(landscape("0,0 FMMMMM flags=F", "1,0 FMMFMM")) == {}


def test_a_flag_in_a_closed_territory_scores_its_size():
    assert points(landscape("0,0 FMMMMM flags=F", "1,0 FMMFMM", "2,0 MMMFMM")) == {"flags": 3}


def test_a_neighbour_that_does_not_match_closes_a_flag_without_adding_to_it():
    assert points(landscape("0,0 FMMMMM flags=F", "1,0 GGGGGG")) == {"flags": 1}


def test_two_flags_score_their_territory_twice():
    assert points(landscape("0,0 VMMMMM flags=V", "1,0 VMMVMM", "2,0 MMMVMM flags=V")) == {"flags": 6}


def test_a_flag_belongs_only_to_its_own_terrain():
    assert points(landscape("0,0 GMMFMM flags=F", "1,0 MMMGMM")) == {}


@pytest.mark.parametrize(("line", "id"), [("T", "longest-track"), ("S", "longest-stream")])
def test_only_the_longest_line_scores_open_or_closed(line, id):
    straight = f"{line}MM{line}MM"
    game = landscape(*(f"{cell} {straight}" for cell in ("0,0", "1,0", "0,1", "1,1", "2,1")))
    assert points(game) == {id: 3}


def test_of_two_lines_of_one_length_one_scores():
    assert points(landscape("0,0 TMMTMM", "0,1 TMMTMM")) == {"longest-track": 1}


def test_a_loop_counts_each_tile_once():
    game = landscape("0,0 TTMMMM", "1,0 MMTTMM", "0,1 MMMMTT")
    assert points(game) == {"longest-track": 3}
    assert game.board.territory((0, 0), "T").closed


def test_a_branching_line_scores_all_its_tiles():
    assert points(landscape("0,0 SMSMSM", "1,0 MMMSMM", "-1,1 MMMMMS", "0,-1 MSMMMM")) == {
        "longest-stream": 4
    }


def test_score_lines_name_the_cells_that_earned_them():
    game = scenario(
        tasks=["FFFFFF task=F"], markers={"F": [2]}, landscape=["FFFFFF", "TMMFMM"], moves=["0,0,0", "1,0,0"]
    ).play(Move((2, 0)))
    assert [tuple(line) for line in game.score_lines()] == [
        ("tasks", 2, {(0, 0), (1, 0)}, "F"),
        ("longest-track", 1, {(2, 0)}, "T"),
    ]


def test_the_parts_add_up_as_in_the_rulebook():
    """Seven markers of 6, a flag of 5, a track of 8 and a stream of 5: 42 + 5 + 8 + 5 = 60."""
    rows = [["GMMGMM"] * 6] * 7 + [
        ["TMMTMM"] * 8,
        ["SMMSMM"] * 5,
        ["FMMMMM flags=F", *["FMMFMM"] * 3, "MMMFMM"],
    ]
    tiles = {(q, r): tile for r, row in enumerate(rows) for q, tile in enumerate(row)}
    # Three rows are begun at once, and each finished row brings the Task tile of another.
    order = [(0, 0), (0, 1), (0, 2)]
    for r in range(7):
        order += [(q, r) for q in range(1, 6)] + [(0, r + 3)] * (r < 4)
    order += [cell for cell in tiles if cell not in order]
    game = scenario(
        tasks=["GMMGMM task=G"] * 7,
        markers={"G": [6] * 7},
        landscape=[tiles[q, r] for q, r in order if q or r >= 7],
        moves=[f"{q},{r},0" for q, r in order],
    )
    assert points(game) == {"tasks": 42, "flags": 5, "longest-track": 8, "longest-stream": 5}
    assert game.score() == 60
