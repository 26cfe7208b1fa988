"""What can be done with a puzzle, besides placing tiles and taking them back."""

from collections.abc import Iterator

from game.puzzles import catalogue, solver
from game.puzzles.goals import Aim
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.routes import Route
from game.ui.puzzles.attempt import CELL, ROTATION, Attempt, Clue, progress_in


def hint(app: App, attempt: Attempt) -> None:
    """Each press gives more away."""
    if not attempt.playing or "hint" in app.jobs:
        return
    made, solution = attempt.record.moves, attempt.puzzle.solution
    if clue := attempt.clue:
        _give(app, attempt, clue._replace(depth=min(clue.depth + 1, ROTATION)) if clue.move else clue)
    elif made == solution[: len(made)]:
        _give(app, attempt, Clue(solution[len(made)]))
    else:
        app.jobs["hint"] = _think(app, attempt)


def _think(app: App, attempt: Attempt) -> Iterator[None]:
    game = attempt.game
    line = yield from solver.solve(game, attempt.goal)
    if app.table is attempt and attempt.game is game:
        app.run(do(_give, attempt, Clue(line[0] if line else None)))


def _give(app: App, attempt: Attempt, clue: Clue) -> None:
    attempt.remember(app, hints=int(clue != attempt.clue))
    attempt.clue, turn = clue, attempt.turn
    turn.ask(None)
    turn.choose(None)
    if clue.move and clue.depth >= CELL:
        attempt.marked = (clue.move.cell,)
        if clue.depth == ROTATION:
            turn.preview(clue.move)
    app.news.append("hinted")


def restart(app: App, attempt: Attempt, watching: bool = False) -> None:
    attempt.restart(watching=watching)
    attempt.remember(app)
    app.sit(attempt)


def show_next(app: App, attempt: Attempt) -> None:
    """One more move of the solution."""
    rest = attempt.puzzle.solution[len(attempt.record.moves) :]
    if attempt.watching and rest:
        attempt.play(rest[0])
        app.news.append("moved")
        app.sound("place")


def show_aim(app: App, attempt: Attempt, aim: Aim) -> None:
    attempt.turn.ask(aim.cell(attempt.game.board), aim.terrain)
    attempt.turn.steered = True
    app.news.append("standing")


def turn_coming(app: App, attempt: Attempt, index: int) -> None:
    """To help with planning. The tile comes into the hand as it was left."""
    attempt.shown[index] = (attempt.shown.get(index, 0) + 1) % 6
    app.sound("turn")


def leave(app: App) -> None:
    """To the list of puzzles, with the game in progress back on the table under it."""
    app.leave()
    app.go(Route.HOME)
    app.go(Route.PUZZLES)


def next_rung(app: App, after: str = "") -> str:
    """The next puzzle of the ladder that is not solved, if any."""
    rungs = catalogue.rungs()
    at = rungs.index(after) + 1 if after in rungs else 0
    return next((name for name in rungs[at:] + rungs[:at] if not progress_in(app, name).solved), "")
