"""One tile in layers, so that a map can draw all bases, then all grounds, and so on."""

from functools import lru_cache
from typing import NamedTuple

from game.art.buildings import HOUSES, SAILS, SIGNPOST
from game.art.drawing import Prop, draw, marked, moved, paint, picture
from game.art.geometry import corner, disc, polygon, towards, xy
from game.art.nature import WHEAT, WOODS
from game.art.palette import Palette
from game.art.pieces import flag
from game.engine.tiles import AREAS, CLOUD, FOREST, NAMES, STREAM, Terrain, Tile
from game.landscape.ground import ground
from game.landscape.plan import spot_on, task_spot
from game.landscape.scenery import scenery_of

THICKNESS = 9
#: Things stand a little below their spot, so that they rise over it and not over the tile behind.
SINK = 4j
#: Trees and houses stand lower still, or they would hide the border behind them. Ears hide nothing.
_LOWERED = dict.fromkeys((*HOUSES, *WOODS[0]), 3j) | {WHEAT: -SINK}
#: Holds a tile with its thickness and its tallest props.
TILE_BOX = (-56, -64, 112, 128)
#: A Special tile's signpost does not turn: in a near corner it is never hidden, nor on a line.
_SIGNPOST_SPOTS = (corner(1) * 0.76 + SINK, corner(3) * 0.76 + SINK)


class TileArt(NamedTuple):
    """Markup about 0,0: the tile's thickness and shadow, its top, what stands on it, sails and flags."""

    base: str
    ground: str
    props: str
    sails: str
    flags: str


@lru_cache(maxsize=256)
def base(front: str, palette: Palette) -> str:
    """The two sides that face the viewer, cut through turf and soil. A stream pours over them."""
    east, south, west = corner(1), corner(2), corner(3)

    def band(top: float, bottom: float, *points: complex) -> str:
        return polygon([p + top * 1j for p in points] + [p + bottom * 1j for p in reversed(points)])

    markup = palette.fill("cast", polygon(corner(i) * 1.03 + 2 + (THICKNESS + 2) * 1j for i in range(6)))
    markup += palette.fill("earth", band(-2, THICKNESS, east, south, west))
    markup += palette.fill("rock", band(THICKNESS - 3, THICKNESS, east, south, west))
    for terrain, a, b in zip(front, (east, south), (south, west), strict=True):
        turf = NAMES[terrain] if terrain in (*AREAS, CLOUD) else "grass"
        markup += palette.fill(turf, band(-2, 2.8, a, b))
        if terrain == STREAM:
            middle, step = (a + b) / 2, (b - a) / 50
            markup += palette.fill("shallows", band(-2, THICKNESS, middle - step * 7.5, middle + step * 7.5))
            falls = "".join(f"M{xy(middle + step * x + y)}h1v4h-1" for x, y in ((-4, 2j), (0, 4j), (4, 1.5j)))
            splash = (disc(middle + step * x + THICKNESS * 1j, 2.6 - abs(x) / 9) for x in (-7, -3, 1, 6))
            markup += palette.fill("foam", falls + "".join(splash))
    return markup + palette.fill("shade", band(-2, THICKNESS, east, south))


@lru_cache(maxsize=256)
def _rim(wooded: tuple[bool, ...], palette: Palette) -> str:
    """A groove all round. Its lip is pale towards the sun, and in a wood, where the groove would be lost."""
    pale = cut = ""
    for side, wood in enumerate(wooded):
        a, b = corner(side), corner(side + 1)
        cut += polygon((a, b, b * 0.98, a * 0.98))
        if wood or side > 2:
            inner = 0.945 if wood else 0.955
            pale += polygon((a * 0.98, b * 0.98, b * inner, a * inner))
    return palette.fill("seam", pale) + palette.fill("groove", cut)


def _standing(spot: complex, rotation: int) -> tuple[float, float]:
    spot = spot * towards(rotation) + SINK
    return round(spot.real, 1), round(spot.imag, 1)


def flag_spots(tile: Tile, rotation: int) -> list[tuple[Terrain, tuple[float, float]]]:
    """Each flag's terrain and where its foot stands, from the back to the front."""
    spots = {terrain: _standing(spot_on(tile, terrain), rotation) for terrain in tile.flags}
    return sorted(spots.items(), key=lambda item: item[1][1])


def _props(tile: Tile, rotation: int) -> list[Prop]:
    turn = towards(rotation)
    return [
        Prop(drawing, spot * turn + SINK + _LOWERED.get(drawing, 0), scale, lead)
        for drawing, spot, scale, lead in scenery_of(tile)
    ]


def _marks(tile: Tile, rotation: int, name: str) -> list[tuple[float, float]]:
    return [(round(spot.real, 1), round(spot.imag, 1)) for spot in marked(_props(tile, rotation), name)]


def chimneys(tile: Tile, rotation: int) -> list[tuple[float, float]]:
    """The top of each chimney."""
    return _marks(tile, rotation, "flue")


def mill(tile: Tile, rotation: int) -> tuple[float, float] | None:
    """The hub of a windmill's sails."""
    return next(iter(_marks(tile, rotation, "hub")), None)


def sails(palette: Palette) -> str:
    """A windmill's sails about their hub. They look the same after a quarter turn."""
    return draw(SAILS, palette)


@lru_cache(maxsize=1024)
def tile_art(tile: Tile, rotation: int, palette: Palette) -> TileArt:
    props = _props(tile, rotation)
    if tile.special:
        crowded = bool(props) and abs(props[0].spot - _SIGNPOST_SPOTS[0]) < 22
        props.append(Prop(SIGNPOST, _SIGNPOST_SPOTS[crowded], lead=50))
    shadows, standing = paint(props, palette)
    flags = "".join(moved(flag(terrain, palette), *spot) for terrain, spot in flag_spots(tile, rotation))
    edges = tile.turned(rotation)
    top = ground(tile, palette, rotation) + shadows + _rim(tuple(edge == FOREST for edge in edges), palette)
    turning = moved(sails(palette), *hub) if tile.task and (hub := mill(tile, rotation)) else ""
    return TileArt(base(edges[1:3], palette), top, standing, turning, flags)


def tile_svg(tile: Tile, rotation: int, palette: Palette) -> str:
    return picture("".join(tile_art(tile, rotation, palette)), TILE_BOX)


def marker_spot(tile: Tile, rotation: int) -> tuple[float, float]:
    """Where a marker's tip goes: on the terrain of the task, and high enough to show the landmark."""
    spot = task_spot(tile) * towards(rotation) * 0.85 - 8j
    return round(spot.real, 1), round(spot.imag, 1)
