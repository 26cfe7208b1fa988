"""Goals, the order of the tiles, and the solver against trying everything."""

import json

import pytest

from game.adviser.search import answer
from game.cli import main
from game.commands import puzzle_finding
from game.engine.chance import Chance
from game.engine.game import Deal, Game
from game.engine.moves import Move
from game.engine.tiles import Tile
from game.puzzles import catalogue, ladder
from game.puzzles.goals import Aim, state_of
from game.puzzles.puzzle import coming
from game.puzzles.solver import choices, solve


def after(tiles, *moves):
    tiles = [*map(Tile.parse, tiles)]
    game = Game.start(
        Deal(tuple(t for t in tiles if not t.task), tuple(t for t in tiles if t.task), {"F": (3,)})
    )
    for move in moves:
        game = game.play(Move.parse(move))
    return game


@pytest.mark.parametrize(
    ("aim", "first", "move", "state"),
    [
        (Aim("flag", "F", 2, 0), "FMMMMM flags=F", "1,0,3", "met"),
        (Aim("flag", "F", 3, 0), "FMMMMM flags=F", "1,0,3", "missed"),
        (Aim("flag", "F", 2, 0), "FMMFMM flags=F", "1,0,3", "open"),
        (Aim("flag", "F", 2, 0), "FMMMMM flags=F", "1,0,0", "missed"),
        (Aim("task", "F", 3, 0), "FMMFMM task=F", "1,0,3", "open"),
        (Aim("task", "F", 3, 0), "FMMMMM task=F", "1,0,3", "missed"),
        (Aim("flag", "F", 2, 2), "FMMMMM", "1,0,3", "open"),
    ],
)
def test_an_aim_is_judged_by_the_map(aim, first, move, state):
    assert state_of((aim,), after([first, "FMMMMM", "MMMMMM"], "0,0,0", move)) == state


def test_a_goal_that_is_open_after_the_last_tile_is_missed():
    game = after(["TMMTMM"] * 2, "0,0,0", "1,0,0")
    assert [state_of((Aim("line", "T", size, 0),), game) for size in (1, 2, 3)] == ["met", "met", "missed"]


def test_the_tiles_that_are_shown_come_whatever_is_played():
    chance, later_tasks = Chance("any"), 0
    for name in catalogue.rungs():
        puzzle = catalogue.named(name)
        shown = coming(puzzle.start)
        later_tasks += any(hand.marker for hand in shown)
        wild = [puzzle.start]
        while not wild[-1].finished:
            wild.append(wild[-1].play(chance.choice(wild[-1].placements())))
        for games in (wild, puzzle.positions(puzzle.solution)):
            assert [game.hand for game in games[1:]] == [*shown, None]
    assert later_tasks >= catalogue.RUNGS


def smallest(kind):
    puzzles = (puzzle for puzzle in map(catalogue.named, catalogue.rungs()) if puzzle.goal[-1].kind == kind)
    return min(puzzles, key=lambda puzzle: len(puzzle.opening))


@pytest.mark.parametrize("kind", ["task", "flag", "line"])
def test_with_two_tiles_left_it_agrees_with_trying_everything(kind):
    puzzle = smallest(kind)
    game, goal = puzzle.positions(puzzle.solution)[-3], puzzle.goal
    good = set()
    for move in game.placements():
        then = game.play(move)
        can = any(state_of(goal, then.play(last)) == "met" for last in then.placements())
        assert (answer(solve(then, goal)) is not None) == can, move
        good |= {move.cell} if can else set()
    assert good and good <= {move.cell for move in choices(game, goal)[0]}


def test_in_the_same_game_the_command_finds_the_first_puzzle_again(monkeypatch, capsys):
    first, adviser = catalogue.named("1"), puzzle_finding._played
    moves = [*first.opening]
    monkeypatch.setattr(puzzle_finding, "_played", lambda game: moves.pop(0) if moves else adviser(game))
    monkeypatch.setattr(puzzle_finding, "_TILES", range(len(moves), len(moves) + 1))
    assert main(["puzzles", "--games", "1", "--first", str(first.game), "--jobs", "1"]) == 0
    assert json.loads(capsys.readouterr().out)["ladder"]["tasks-first"] == ladder.CODES[:1]
