"""The tiles that lie on the map. Each is drawn once, under a key of its own, and then left alone."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.art.geometry import bounds, centre
from game.art.palette import Palette
from game.art.pieces import heart
from game.engine.board import Board, Placed
from game.engine.hexes import Cell
from game.landscape.laid import Place, laid_art, places, seams
from game.landscape.surroundings import water
from game.ui.core.markup import Node, h, raw

#: A map of more tiles lies on a sheet, which grows in steps of this size, since each step repaints all.
_LARGE, _SHEET_STEP = 120, 400


def at(cell: Cell, x: float = 0, y: float = 0) -> str:
    """The transform that moves a drawing to a point of a cell."""
    left, top = centre(cell)
    return f"translate({left + x:.2f} {top + y:.2f})"


@lru_cache(maxsize=2)
def sheet(board: Board) -> Node | None:
    """Invisible. Without it, Chromium splits a pane into hundreds of layers, as its shapes lie far apart."""
    if len(board.tiles) <= _LARGE:
        return None
    x, y, width, height = (int(length // _SHEET_STEP) * _SHEET_STEP for length in bounds(board.frontier))
    return h("rect", x=x, y=y, width=width + 2 * _SHEET_STEP, height=height + 2 * _SHEET_STEP, fill="#0000")


@lru_cache(maxsize=4)
def surroundings(board: Board, palette: Palette) -> Node:
    """The water changes with every tile, so it belongs in the pane under the land."""
    return raw("g", water(board.tiles, palette))


@lru_cache(maxsize=4)
def land(board: Board, palette: Palette) -> tuple[Node, Node]:
    """All bases, all grounds and whatever stands upright from the back row to the front; and the seams.

    The first is out of the style sheet's reach: see ``land.js``.
    """
    layers = {place.cell: _layers(place, placed, palette) for place, placed in places(board.tiles)}
    rows = sorted(layers, key=lambda cell: cell[::-1])
    tiles = h(
        "svg",
        sheet(board),
        h("g", [tile.base for tile in layers.values()]),
        h("g", [tile.ground for tile in layers.values()]),
        h("g", [layers[cell].upright for cell in rows]),
        width=1,
        height=1,
        overflow="visible",
        display="block",
    )
    lines = h("g.seams", [seam for tile in layers.values() for seam in tile.seams])
    return h("map-land", tiles, aria_hidden=True), h("svg", lines, aria_hidden=True)


class _Layers(NamedTuple):
    base: Node | None
    ground: Node
    upright: Node
    seams: list[Node]


@lru_cache(maxsize=576)  # The largest landscape fits.
def _layers(place: Place, placed: Placed, palette: Palette) -> _Layers:
    art, cell = laid_art(place, placed, palette), place.cell
    # Sails turn in the pane above, unless a heart lies on them.
    props = art.props + (art.sails + heart(placed.heart, palette) if placed.heart else "")
    base, ground, upright = map(partial(_stamped, cell), "bgu", (art.base, art.ground, props))
    lines = zip(("path", "path.wooded"), seams(place), strict=True)
    joins = [h(tag, d=data, key=f"{cell} {tag}") for tag, data in lines if data]
    return _Layers(base if art.base else None, ground, upright, joins)


def _stamped(cell: Cell, layer: str, art: str) -> Node:
    """A marker is one item to Chromium, while it sorts the shapes of a moved group anew for each frame."""
    name, (x, y) = "{}{}_{}".format(layer, *cell), centre(cell)
    marker = f'<marker id="{name}" markerUnits="userSpaceOnUse" overflow="visible">{art}</marker>'
    return raw("g", f'{marker}<path d="M{x:.2f} {y:.2f}h1" marker-start="url(#{name})"/>', key=str(cell))
