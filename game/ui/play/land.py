"""The tiles that lie on the map. Each is drawn once, under a key of its own, and then left alone."""

from functools import lru_cache
from typing import NamedTuple

from game.art.geometry import centre
from game.art.palette import Palette
from game.art.pieces import heart
from game.engine.board import Board, Placed
from game.engine.hexes import Cell
from game.landscape.laid import Place, laid_art, places, seams
from game.landscape.surroundings import water
from game.ui.core.markup import Node, h, raw


def at(cell: Cell, x: float = 0, y: float = 0) -> str:
    """The transform that moves a drawing to a point of a cell."""
    left, top = centre(cell)
    return f"translate({left + x:.2f} {top + y:.2f})"


@lru_cache(maxsize=4)
def surroundings(board: Board, palette: Palette) -> Node:
    """The water changes with every tile, so it belongs in the pane under the land."""
    return raw("g", water(board.tiles, palette))


@lru_cache(maxsize=4)
def land(board: Board, palette: Palette) -> Node:
    """All bases, all grounds, whatever stands upright from the back row to the front, and the seams."""
    layers = {place.cell: _layers(place, placed, palette) for place, placed in places(board.tiles)}
    rows = sorted(layers, key=lambda cell: cell[::-1])
    return h(
        "g",
        h("g", [tile.base for tile in layers.values()]),
        h("g", [tile.ground for tile in layers.values()]),
        h("g", [layers[cell].upright for cell in rows]),
        h("g.seams", [seam for tile in layers.values() for seam in tile.seams]),
    )


class _Layers(NamedTuple):
    base: Node | None
    ground: Node
    upright: Node
    seams: list[Node]


@lru_cache(maxsize=1024)
def _layers(place: Place, placed: Placed, palette: Palette) -> _Layers:
    art, cell = laid_art(place, placed, palette), place.cell
    # Sails turn in the pane above, unless a heart lies on them.
    props = art.props + (art.sails + heart(placed.heart, palette) if placed.heart else "")
    base, ground, upright = (
        raw("g", part, key=str(cell), transform=at(cell)) for part in (art.base, art.ground, props)
    )
    lines = zip(("path", "path.wooded"), seams(place), strict=True)
    joins = [h(tag, d=data, key=f"{cell} {tag}") for tag, data in lines if data]
    return _Layers(base if art.base else None, ground, upright, joins)
