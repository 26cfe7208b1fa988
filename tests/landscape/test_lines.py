from itertools import permutations

import pytest

from game.art.geometry import APOTHEM, towards
from game.engine.hexes import ORIGIN, SIDES
from game.engine.tiles import LINES
from game.landscape.lines import Course, line_path, points_of
from game.landscape.scenes import lay_out
from tests.art.markup import points


def path(terrain, lines):
    board = lay_out(lines)
    cells = board.territory(ORIGIN, terrain).cells
    return line_path(terrain, {cell: board.tiles[cell].edges for cell in cells})


@pytest.mark.parametrize("terrain", LINES)
def test_a_line_meets_the_middle_of_each_edge_squarely_and_is_the_same_both_ways(terrain):
    for start, end in permutations(SIDES, 2):
        first, handle, _, _ = Course(terrain, start, end).curves()[0]
        assert first == pytest.approx(towards(start) * APOTHEM)
        assert (first - handle) / abs(first - handle) == pytest.approx(towards(start))
        back = points_of(Course(terrain, end, start))[::-1]
        assert points_of(Course(terrain, start, end)) == pytest.approx(back, abs=1e-9)


def test_a_path_runs_from_end_to_end_whichever_tile_came_first():
    route = points(path("T", "0,0,0 TMMTMM \n 1,0,3 TMMMMM \n -1,0,0 TMTMMM"))
    assert (route[0], route[-1]) == (-108.3 + 37.5j, 79.6)


def test_a_path_starts_in_its_pond():
    route = points(path("S", "0,0,0 SMMMMM \n 1,0,0 SMMSMM"))
    assert (route[0], route[-1]) == (7, 129.9)


def test_a_loop_is_closed():
    data = path("S", "0,0,0 SSMMMM \n 1,0,2 SSMMMM \n 0,1,4 SSMMMM")
    assert data.endswith("Z")
    assert data.count("C") == 6


def test_a_path_takes_one_branch_of_a_fork():
    assert path("T", "0,0,0 TMTMTM \n 1,0,0 TMMTMM").count("M") == 1
