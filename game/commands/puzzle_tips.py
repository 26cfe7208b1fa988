"""Which of the rulebook's tips a puzzle needs: those that every one of its solutions follows."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from game.engine.game import Game
from game.engine.moves import Move, Refusal
from game.engine.score import TASKS
from game.engine.tiles import LINES
from game.puzzles.goals import Goal, gaps, helped
from game.puzzles.puzzle import Puzzle
from game.puzzles.solver import Line


def tasks_first(goal: Goal, games: list[Game], line: Line) -> bool:
    """The first tile goes to a task, and passes up points from a flag or a line."""

    def besides_tasks(game: Game) -> int:
        return sum(scored.points for scored in game.score_lines() if scored.id != TASKS)

    start, kept = games[0], besides_tasks(games[1])
    return (
        all(aim.kind == "task" and aim.territory(start.board) for aim in goal)
        and all(helped(goal, *step) for step in pairwise(games))
        and any(besides_tasks(start.play(move)) > kept for move in start.placements())
    )


def build_ahead(goal: Goal, games: list[Game], line: Line) -> bool:
    """A Task tile is completed at once, by a territory that an earlier tile has built up."""
    earlier = {move.cell for move in line}
    return any(
        done.cell == move.cell == aim.cell(game.board) and len(done.cells & earlier) > 1
        for move, game in zip(line, games[1:], strict=True)
        for done in game.events.settled
        for aim in goal
    )


def leave_room(goal: Goal, games: list[Game], line: Line) -> bool:
    """A task grows and is left two open edges or more, where it could have grown as much with fewer."""
    for before, after in pairwise(games):
        for aim in helped(goal, before, after):
            mine = aim.territory(after.board)
            if aim.kind == "task" and aim.state(after) == "open" and mine and mine.open_edges > 1:
                others = (aim.territory(other.board) for other in _instead(goal, before, after))
                if any(o and o.size >= mine.size and 0 < o.open_edges < mine.open_edges for o in others):
                    return True
    return False


def lines_outwards(goal: Goal, games: list[Game], line: Line) -> bool:
    """A tile could do as much with a track or stream that points at the next tile's cell, and spoils it."""
    return any(
        other.why_not(following) is Refusal.LINE_CUT
        and _lines_into(other, following) > _lines_into(after, following)
        and all(aim.reached(other.board) >= aim.reached(after.board) for aim in goal)
        for (before, after), following in zip(pairwise(games), line[1:], strict=False)
        for other in _instead(goal, before, after)
    )


def work_twice(goal: Goal, games: list[Game], line: Line) -> bool:
    """One tile makes the territories of two aims larger, each with another terrain."""
    return any(
        len({a.terrain for a in helped(goal, old, new) if a.reached(new.board) > a.reached(old.board)}) > 1
        for old, new in pairwise(games)
    )


def close_flags(goal: Goal, games: list[Game], line: Line) -> bool:
    """A flag's territory grows, and is closed with the last tile."""
    return any(
        aim.kind == "flag"
        and aim.state(games[-2]) == "open"
        and aim.reached(games[-1].board) > aim.reached(games[0].board)
        for aim in goal
    )


#: In the order of the rulebook, and of the ladder.
TIPS: dict[str, Callable[[Goal, list[Game], Line], bool]] = {
    "tasks-first": tasks_first,
    "build-ahead": build_ahead,
    "leave-room": leave_room,
    "lines-outwards": lines_outwards,
    "work-twice": work_twice,
    "close-flags": close_flags,
}


def needs(puzzle: Puzzle, solutions: Sequence[Line], tip: str) -> bool:
    return all(TIPS[tip](puzzle.goal, puzzle.positions(line), line) for line in solutions)


def _instead(goal: Goal, before: Game, after: Game) -> Iterator[Game]:
    """After each placement on the same cell, or in another gap of an aim."""
    cells = {after.events.placed}.union(*(gaps(before.board, aim.territory(before.board)) for aim in goal))
    return (before.play(move) for move in before.placements() if move.cell in cells)


def _lines_into(game: Game, move: Move) -> int:
    return sum(edge in LINES for edge in game.board.frontier.get(move.cell, ""))
