"""A puzzle as it is being played or watched, and what is remembered of that."""

from typing import NamedTuple

from game.engine.game import Game
from game.engine.moves import Move
from game.formats.puzzle_progress import Progress, read_progress, write_progress
from game.formats.record import Record, new_id
from game.puzzles import catalogue
from game.puzzles.goals import State, state_of
from game.puzzles.puzzle import setup_of
from game.ui.core.app import App, Pastime
from game.ui.play.mode import Staged

#: What a hint has given away: what the tile is for, then its cell, then how it lies.
IDEA, CELL, ROTATION = range(3)


class Clue(NamedTuple):
    #: None if no move can meet the goal any more.
    move: Move | None
    depth: int = IDEA


def progress_in(app: App, name: str) -> Progress:
    return read_progress(app.saves.settings.puzzles).get(name, Progress())


class Attempt(Staged, Pastime):
    """Its record only lends it an id and holds its own moves."""

    def __init__(self, name: str) -> None:
        self.name, self.puzzle = name, catalogue.named(name)
        self.goal = self.puzzle.goal
        self.watching = False
        self.clue: Clue | None = None
        #: A try begins with the first tile that is placed, and again after any are taken back.
        self.trying = False
        #: The rotation in which each coming tile is shown, by its index in the order of placing.
        self.shown: dict[int, int] = {}
        super().__init__(Record(new_id(), "free", setup_of(self.puzzle.game)), [self.puzzle.start])
        self._arrive(())

    @property
    def state(self) -> State:
        return state_of(self.goal, self.game)

    @property
    def finished(self) -> bool:
        """Only a solve is celebrated. After a miss, the map stays as it is to be thought about."""
        return self.state == "met" and not self.watching

    @property
    def playing(self) -> bool:
        return self.state == "open" and not self.watching

    @property
    def previous(self) -> Game | None:
        return self.games[-2].sides[0] if self.record.moves else None

    def restart(self, *, watching: bool = False) -> None:
        self.watching, self.trying, self.before, self.undone, self.turns = watching, False, None, [], []
        del self.games[1:]
        self._arrive(())

    def undo(self) -> None:
        super().undo()
        self.trying = False

    def save(self, app: App) -> None:
        if self.before and not self.watching:
            self.remember(app, tries=int(not self.trying))
            self.trying = True

    def remember(self, app: App, tries: int = 0, hints: int = 0) -> None:
        """Once a puzzle is solved, its result stands."""
        old = progress_in(app, self.name)
        if not old.solved:
            new = Progress(self.finished, old.seen or self.watching, old.hints + hints, old.tries + tries)
            everything = {**read_progress(app.saves.settings.puzzles), self.name: new}
            app.saves.change_settings(puzzles=write_progress(everything))

    def catch_up(self, app: App) -> None:
        """Each tab makes its own attempt."""

    def _arrive(self, moves: tuple[Move, ...]) -> None:
        super()._arrive(moves)
        self.clue, self.marked = None, ()
        self.step_name = f"puzzle:{self.name}:" + ";".join(map(str, () if self.watching else moves))
        if self.turn.spot is None:
            self.turn.rotation = self.shown.get(len(self.game.board.tiles), 0)
