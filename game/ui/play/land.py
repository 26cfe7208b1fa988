"""The tiles that lie on the map. Each is drawn once, under a key of its own, and then left alone."""

from functools import lru_cache

from game.art.geometry import centre
from game.art.palette import Palette
from game.art.pieces import heart
from game.engine.board import Board, Placed
from game.engine.hexes import Cell
from game.landscape.tile import tile_art
from game.ui.core.markup import Node, h, raw


def at(cell: Cell, x: float = 0, y: float = 0) -> str:
    """The transform that moves a drawing to a point of a cell."""
    left, top = centre(cell)
    return f"translate({left + x:.2f} {top + y:.2f})"


@lru_cache(maxsize=4)
def land(board: Board, palette: Palette) -> Node:
    """All bases, then all grounds, then whatever stands upright, from the back row to the front."""
    layers = {cell: _layers(cell, placed, palette) for cell, placed in board.tiles.items()}
    rows = sorted(layers, key=lambda cell: cell[::-1])
    return h(
        "g",
        h("g", [base for base, _, _ in layers.values()]),
        h("g", [ground for _, ground, _ in layers.values()]),
        h("g", [layers[cell][2] for cell in rows]),
    )


@lru_cache(maxsize=640)
def _layers(cell: Cell, placed: Placed, palette: Palette) -> tuple[Node, Node, Node]:
    art = tile_art(placed.tile, placed.rotation, palette)
    props = art.props + (heart(placed.heart, palette) if placed.heart else "")
    base, ground, upright = (
        raw("g", part, key=str(cell), transform=at(cell)) for part in (art.base, art.ground, props)
    )
    return base, ground, upright
