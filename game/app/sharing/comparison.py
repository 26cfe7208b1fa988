"""Two finished games of one deal, side by side."""

from functools import lru_cache
from typing import NamedTuple

from game.app.app import App, Screen
from game.engine.game import Game
from game.engine.score import FLAGS, LONGEST, TASKS, ScoreLine
from game.engine.tiles import TASK_TYPES, Terrain
from game.formats.record import Record


class Comparison(Screen):
    def __init__(self, mine: Record, theirs: Record | None, *, own: bool = True) -> None:
        super().__init__("comparison")
        self.mine = mine
        #: None stands for the adviser's game, which may still be in the making.
        self.theirs = theirs
        #: False where an onlooker compares two other people's games.
        self.own = own


class Row(NamedTuple):
    """A line of the score sheet, and each game's points on it. Only tasks are told apart by terrain."""

    id: str
    terrain: Terrain
    points: tuple[int, int]


def compare(app: App, mine: Record, theirs: Record, own: bool = True) -> None:
    app.show(Comparison(mine, theirs, own=own))


@lru_cache(maxsize=4)
def ending_of(record: Record) -> Game:
    return record.positions()[-1]


@lru_cache(maxsize=1)
def rows(one: Record, other: Record) -> list[Row]:
    """The lines of a first game, then each card that scored in either game."""
    first, second = ending_of(one).score_lines(), ending_of(other).score_lines()
    ids = dict.fromkeys([FLAGS, *LONGEST.values(), *(line.id for line in (*first, *second))])
    lines = [(TASKS, terrain) for terrain in TASK_TYPES] + [(id, "") for id in ids if id != TASKS]
    return [Row(*line, (_points(first, *line), _points(second, *line))) for line in lines]


def _points(lines: list[ScoreLine], id: str, terrain: Terrain) -> int:
    return sum(line.points for line in lines if line.id == id and terrain in ("", line.terrain))
