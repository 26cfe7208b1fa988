"""What moves for a moment after a move. Each animation runs once and stops, so an idle map costs nothing."""

from functools import lru_cache

from game.art.geometry import HEX_PATH
from game.art.palette import Palette
from game.art.pieces import boat, train
from game.engine.board import Board
from game.engine.events import Events
from game.engine.hexes import Cell
from game.engine.markers import Settled, Task
from game.engine.score import LONGEST, ScoreLine
from game.engine.tiles import TRACK
from game.landscape.lines import line_path
from game.landscape.tile import tile_art
from game.ui.core.markup import Node, h, raw
from game.ui.core.turn import Turn
from game.ui.play.land import at
from game.ui.play.overlay import pin

#: A shorter line is not worth a journey.
_JOURNEY_FROM = 3
_SECONDS_PER_TILE = 0.7


def life(turn: Turn, events: Events, finished: bool, palette: Palette) -> Node | None:
    return _life(turn, events.placed, finished, palette) if events.placed else None


@lru_cache(maxsize=2)
def _life(turn: Turn, cell: Cell, finished: bool, palette: Palette) -> Node:
    game, board = turn.game, turn.game.board
    placed = board.tiles[cell]
    art = tile_art(placed.tile, placed.rotation, palette)
    landing = h(
        "g", h("path.ripple", d=HEX_PATH), raw("g.settling", art.ground + art.props), transform=at(cell)
    )
    leaving = (_leaving(board, marker, palette) for marker in game.events.settled)
    journeys = (
        _journey(board, line, palette)
        for line in turn.lines
        if line.id in LONGEST.values() and line.points >= _JOURNEY_FROM and (finished or cell in line.cells)
    )
    return h("g", landing, journeys, leaving, key=f"life {len(board.tiles)}")


def _leaving(board: Board, settled: Settled, palette: Palette) -> Node:
    tile, rotation, *_ = board.tiles[settled.cell]
    task, way = Task(settled.marker, settled.cell), "won" if settled.completed else "lost"
    return pin(task, tile, rotation, len(settled.cells), settled.fate, palette, way)


def _journey(board: Board, line: ScoreLine, palette: Palette) -> Node:
    territory = board.territories[board.roots[min(line.cells), line.terrain]]
    timing = {"dur": f"{line.points * _SECONDS_PER_TILE:.1f}s", "begin": "indefinite", "data_enter": "begin"}
    return h(
        "g",
        raw("g", train(palette) if line.terrain == TRACK else boat(palette)),
        h("animateMotion", path=line_path(board, territory), rotate="auto", **timing),
        h("animate", attributeName="opacity", values="0;1;1;0", keyTimes="0;.08;.92;1", **timing),
        opacity=0,
    )
