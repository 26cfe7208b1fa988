"""Odds, warnings and the end of the game, with Wraparounds, Doubles, picks and a second map."""

from collections import Counter

from game.adviser import odds
from game.adviser.ending import ends_game, must_end
from game.adviser.harms import Harm, harms, narrowed
from game.engine.match import RED
from game.engine.moves import Move
from game.engine.tiles import DOUBLES, Tile
from game.text import Text
from game.ui.coach.advice import harm_remark
from tests.games import scenario
from tests.matches import duel, played, quick_tasks, row
from tests.oracle import Side, beside, flood, judge, turned


def naive(board):
    side = Side()
    side.tiles = {cell: {"edges": laid.edges, "task": laid.tile.task} for cell, laid in board.tiles.items()}
    return side


def effects(board, task, tile):
    """Whether the tile can extend the task, whether it can finish it, and where it can lie, by the oracle."""
    (kind, value), spot = task
    side, tile, extends, finishes, cells = naive(board), {"edges": tile.edges}, False, False, set()
    before = {terrain: flood(side.tiles, spot, terrain)[0] for terrain in kind.replace("W", "")}
    for cell in {beside(at, way) for at in {spot}.union(*before.values()) for way in range(6)}:
        for rotation in (k for k in range(6) if not side.misfit(tile, None, cell, k)):
            tiles = {**side.tiles, cell: turned(tile, rotation)}
            cells.add(cell)
            finishes |= judge(tiles, spot, value) == "completed"
            extends |= finishes or kind == "W"
            for terrain, old in before.items():
                new, open_edges = flood(tiles, spot, terrain)
                extends |= len(old) < len(new) < value and open_edges > 0
    return extends, finishes, cells


def unseen_landscape(side):
    return side.landscape + side.deal.put_away if side.landscape else ()


def new_tasks(side):
    return [task for task in side.active if task.marker.type in ("W", *DOUBLES)]


def test_the_tiles_that_extend_or_finish_a_new_task_are_those_that_brute_force_finds():
    finishing = Counter()
    for match in played("levels")[:-1:3]:
        side = match.sides[match.mover]
        for task in new_tasks(side):
            piles = [
                [effects(side.board, task, t) for t in pile] for pile in (unseen_landscape(side), side.tasks)
            ]
            expected = tuple(tuple(sum(found[which] for found in pile) for pile in piles) for which in (0, 1))
            assert odds.task_odds(side, task) == expected
            finishing[task.marker.type == "W", any(expected[1])] += 1
    assert len(finishing) == 4


def test_the_hopeless_new_tasks_are_those_that_brute_force_finds():
    found = Counter()
    for match in played("hopeless", "casual", "random")[-30:-1:2]:
        side = match.sides[1]
        picks = [pick.tile for pick in match.offers(1) if pick.tile and len(side.picked) < 3]
        tiles = [*unseen_landscape(side), *side.tasks, *picks, *([side.hand.tile] if side.hand else [])]
        for task in new_tasks(side):
            extends, _, cells = zip(*(effects(side.board, task, tile) for tile in tiles), strict=True)
            hope = any(extends)
            if task.marker.type == "W":
                hope = side.standing(task).size + len(set().union(*cells)) >= task.marker.value
            assert odds.hopeless(side, task) == (not hope)
            found[hope] += 1
    assert len(found) == 2


def test_a_wraparound_is_hopeless_once_too_few_cells_beside_it_can_be_filled():
    def warnings(value, rotation):
        piles = {"tasks": ["MMMMMM task=W"], "markers": {"W": [value]}, "landscape": ["TMMMMM", "FFFFFF"]}
        found = harms(scenario(**piles, moves=["0,0,0"]), Move((1, 0), rotation))
        return [harm for harm in found if harm.kind == "hopeless"]

    assert (warnings(6, 2), warnings(6, 0), warnings(5, 2)) == ([Harm("hopeless", "W", 6)], [], [])


def test_a_tile_that_may_yet_be_picked_keeps_a_task_hopeful():
    piles = {"tasks": ["FMMMMM task=F"], "markers": {"F": [2]}, "landscape": ["MMMMMM"]}
    sides = [duel(row([0]), **piles, points_of_interest=module).sides[RED] for module in (False, True)]
    assert [odds.hopeless(side, *side.active) for side in sides] == [True, False]


def test_a_wraparound_is_never_narrowed():
    game = scenario(tasks=["MMMMMM task=W"], markers={"W": [3]}, landscape=["MMMMMM"] * 2)
    assert list(narrowed(game, Move((0, 0)))) == list(narrowed(game.play(Move((0, 0))), Move((1, 0)))) == []


def test_a_double_is_warned_of_by_each_of_its_territories():
    landscape = ["FMMFMM", "MMMMMM", "GMMGMM", "FFGGMM", "MMMMMM"]
    game = scenario(
        tasks=["FMGGMM task=FG"], markers={"FG": [4]}, landscape=landscape, moves=["0,0,0", "1,0,0"]
    )
    assert harms(game, Move((2, 0))) == (Harm("halves", "FG", 4, "F"),)
    assert harm_remark(Text(), *harms(game, Move((2, 0)))).text == (
        "One territory (Forest) could not complete Forest or grain 4 after this"
    )
    assert (harms(game, Move((-1, 0))), *narrowed(game, Move((-1, 0)))) == ((), Harm("narrows", "FG", 4))
    # Growing the smaller territory is a gain, though the larger stays as it is.
    game = game.play(Move((1, -1)))
    assert game.hand.tile == Tile("GMMGMM")
    assert list(narrowed(game, Move((-1, 0)))) == []


def test_the_end_is_not_certain_while_the_other_map_may_bring_a_task_tile():
    piles = {"tasks": ["MMMMMM task=W"] * 4, "markers": {"W": [6] * 4}, "landscape": ["MMMMMM"]}
    alone, side = (
        scenario(**piles, moves=["0,0,0", "1,0,0", "2,0,0"]),
        duel(row(range(3)), **piles).sides[RED],
    )
    assert (ends_game(alone, Move((3, 0))), must_end(alone), odds.counted(alone)) == (True, True, (0, 0))
    assert (ends_game(side, Move((3, 0))), must_end(side), odds.counted(side)) == (False, False, (0, 1))


def test_the_last_tile_does_not_end_the_game_if_it_brings_a_pick():
    third, fourth = (duel(row(range(n - 1)), **quick_tasks(n)).sides[RED] for n in (3, 4))
    assert (ends_game(third, Move((2, 0))), must_end(third)) == (True, True)
    assert (ends_game(fourth, Move((3, 0))), must_end(fourth)) == (False, False)


def test_a_first_wraparound_with_no_neighbour_is_not_taken_for_a_new_marker():
    piles = {"tasks": ["MMMMMM task=W"] * 4, "markers": {"W": [6] * 4}}
    assert not ends_game(scenario(**piles, moves=["0,0,0"]), Move((1, 0)))
