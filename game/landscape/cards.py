"""The picture that teaches a card's rule, and a box with what it holds."""

from collections.abc import Iterable
from functools import lru_cache

from game.art.drawing import draw, moved, picture
from game.art.geometry import bounds, centre, outline
from game.art.palette import Palette
from game.art.pieces import badge
from game.editions.card import Card
from game.editions.edition import Box
from game.editions.pictures import Diagram, Emblem
from game.engine.board import Placed
from game.engine.hexes import ORIGIN, Cell
from game.engine.tiles import Tile
from game.landscape.map import tiles_art
from game.landscape.tile import tile_art

_BACKDROP = """
    cloud R-121-81 242 162; white O-88-60 22 6 O-80-66 12 7 O92-52 18 5
    ochre M-121 10Q-70-24-10 6Q60-20 121 4V81H-121; bank M-121 44Q-40 20 121 50V81H-121
"""


@lru_cache(maxsize=64)
def card_picture(card: Card, palette: Palette) -> str:
    """An ornament of 3 by 2."""
    match card.picture(palette):
        case Emblem(markup, tile):
            left = moved("".join(tile_art(tile, 0, palette)), -52, -2, 1.28) if tile else ""
            return _mounted(left + markup, (-120, -80, 240, 160), palette)
        case diagram:
            return _diagram(diagram, card.tile, palette)


def _diagram(diagram: Diagram, own: Tile | None, palette: Palette) -> str:
    around, points, blank, over, beside = diagram
    tiles = ({ORIGIN: own} if own else {}) | {cell: Tile.parse(text) for cell, text in around.items()}
    frame = _frame([*tiles, *blank, *beside])
    markup = palette.stroke("wood", 2, "".join(outline([cell]) for cell in blank), "5 6")
    markup += tiles_art({cell: Placed(tile, 0, tile.edges) for cell, tile in tiles.items()}, palette) + over
    for cell, text in points.items():
        x, y = centre(cell)
        markup += moved(badge(text, palette), x, y + 44, round(frame[2] / 300, 2))
    return _mounted(markup, frame, palette)


def _mounted(markup: str, frame: tuple[float, float, float, float], palette: Palette) -> str:
    """Before pale hills, against which every terrain stands out."""
    x, y, width, height = frame
    backdrop = moved(draw(_BACKDROP, palette), round(x + width / 2), round(y + height / 2), width / 240)
    return picture(f'<g opacity=".45">{backdrop}</g>{markup}', frame)


def tiles_in(box: Box, palette: Palette) -> list[str]:
    """Those that are seen when it stands open."""
    return ["".join(tile_art(tile, 0, palette)) for tile in box.pieces.tiles[:2]]


def _frame(cells: Iterable[Cell]) -> tuple[float, float, float, float]:
    """The smallest box of 3 by 2 around some cells, so that all cards have one shape."""
    x, y, width, height = bounds(cells, 18)
    wide = round(max(width, height * 1.5))
    return round(x + (width - wide) / 2), round(y + (height - wide / 1.5) / 2), wide, round(wide / 1.5, 1)
