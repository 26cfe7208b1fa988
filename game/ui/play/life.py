"""What moves for a moment after a move. Each animation runs once and stops."""

from functools import lru_cache

from game.art.geometry import HEX_PATH
from game.art.palette import Palette
from game.engine.board import Board
from game.engine.events import Events
from game.engine.hexes import Cell
from game.engine.markers import Settled, Task
from game.landscape.tile import tile_art
from game.ui.core.markup import Node, h, raw
from game.ui.core.turn import Turn
from game.ui.play.land import at
from game.ui.play.overlay import pin


def life(turn: Turn, events: Events, palette: Palette) -> Node | None:
    return _life(turn, events.placed, palette) if events.placed else None


@lru_cache(maxsize=2)
def _life(turn: Turn, cell: Cell, palette: Palette) -> Node:
    game, board = turn.game, turn.game.board
    placed = board.tiles[cell]
    art = tile_art(placed.tile, placed.rotation, palette)
    landing = h(
        "g",
        h("path.ripple", d=HEX_PATH),
        raw("g.settling", art.ground + art.props + art.sails),
        transform=at(cell),
    )
    leaving = (_leaving(board, marker, palette) for marker in game.events.settled)
    return h("g", landing, leaving, key=f"life {len(board.tiles)}")


def _leaving(board: Board, settled: Settled, palette: Palette) -> Node:
    tile, rotation, *_ = board.tiles[settled.cell]
    task, way = Task(settled.marker, settled.cell), "won" if settled.completed else "lost"
    return pin(task, tile, rotation, len(settled.cells), settled.fate, palette, way)
