"""Turning the map by sixths, so that a long landscape lies along the screen."""

from functools import lru_cache

from game.art.geometry import bounds
from game.engine.board import Board
from game.engine.hexes import turned
from game.text import message
from game.ui.core.app import App
from game.ui.core.table import Table

#: A turn is offered if cells are narrower than this many pixels, and would grow by this factor.
_SMALL, _WORTHWHILE = 44, 1.12
_CELL = bounds([])[2]


def measure(app: App, width: float, height: float) -> None:
    app.room = (width, height)


def can_turn(table: Table) -> bool:
    """A guide speaks of cells as they lie, and a stored game remembers how its map is turned."""
    return table.saved and not table.locked


def turn_map(app: App, sixths: int) -> None:
    if (table := app.table) and can_turn(table):
        app.jobs.pop("hint", None)
        table.turn_map(sixths)
        app.save()
        app.news.append(message("The map is turned."))


def better_turn(app: App, table: Table) -> int:
    """The sixths that would make small cells clearly larger, or 0."""
    return _better_turn(table.game.board, app.room) if table.playing and can_turn(table) else 0


@lru_cache(maxsize=2)
def _better_turn(board: Board, room: tuple[float, float]) -> int:
    now = cell_width(board, room)
    if not 0 < now < _SMALL:
        return 0
    best, sixths = max((cell_width(board, room, sixths), sixths) for sixths in (1, -1))
    return sixths if best >= _WORTHWHILE * now else 0


def cell_width(board: Board, room: tuple[float, float], sixths: int = 0) -> float:
    """In pixels, with the whole map and its free cells in view."""
    _, _, width, height = bounds(turned(cell, sixths) for cell in board.frontier)
    return _CELL * min(room[0] / width, room[1] / height)
