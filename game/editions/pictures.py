"""What a card says of its looks. `game.landscape` draws the tiles in them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.art.boxes import box
from game.art.drawing import Drawing, moved
from game.art.geometry import centre
from game.art.palette import Palette
from game.engine.hexes import Cell
from game.engine.tiles import Tile

ARROW = "M-14 0H14M4-10 14 0 4 10"


class Feature(NamedTuple):
    """What stands on a card's tile: a drawing, the room it needs, and its spot on the tile as printed."""

    drawing: Drawing
    room: float = 13
    spot: complex = 0j
    #: Whether the tile's stream widens to float it.
    lake: bool = False


class Diagram(NamedTuple):
    """A rule in tiles and figures, and so in no language. The card's own tile lies at the origin."""

    #: The other tiles, written as they lie.
    around: Mapping[Cell, str]
    #: Points, by the cell that earns them.
    points: Mapping[Cell, str] = {}
    #: Cells that matter only for the distance.
    blank: tuple[Cell, ...] = ()
    #: Markup over it all, in the coordinates of the map.
    over: str = ""
    #: Cells that are kept free for that markup.
    beside: tuple[Cell, ...] = ()


class Emblem(NamedTuple):
    """Markup for a box of 240 by 160 about 0,0, perhaps with a tile in its left half."""

    markup: str
    tile: Tile | None = None


Picture = Diagram | Emblem


def row(*tiles: str) -> dict[Cell, str]:
    """Tiles from the west to the east, the first of them west of the card's own."""
    return {(q, 0): tile for q, tile in zip((-1, 1, 2), tiles, strict=False) if tile}


def opening(number: int, feat: Diagram, palette: Palette) -> Diagram:
    """A feat that lies west of the cell 3,0, where the box stands that it opens."""
    prize = moved(box(number, True, palette), centre((3, 0))[0] - 40, 24, 1.25)
    return feat._replace(over=feat.over + prize, beside=((3, 0),))


def with_pieces(tile: Tile, pieces: list[str]) -> Emblem:
    """A tile beside the marker or the flags that it brings."""
    size = 1.25 if len(pieces) > 1 or tile.task else 2.4
    left = 68 if tile.task else 58 - 10 * size - 16 * (len(pieces) - 1)
    markup = (moved(piece, left + 32 * index, 19 * size, size) for index, piece in enumerate(pieces))
    return Emblem("".join(markup), tile._replace(flags=""))
