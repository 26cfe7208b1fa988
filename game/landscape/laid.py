"""What a tile owes to its place on the map: its tint, its cliff, and hedges where it meets other terrain."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from math import sin
from typing import NamedTuple

from game.art.geometry import centre, corner, disc, towards, xy
from game.art.palette import Palette
from game.engine.board import Placed
from game.engine.hexes import Cell, neighbours, opposite
from game.engine.tiles import AREAS, CLOUD, FOREST, GRAIN, MEADOW, VILLAGE
from game.landscape.tile import TileArt, tile_art

#: Each family of inks drifts as far as its first does on the way to its dry ink.
_FAMILIES = (
    ("meadow", "forest", "forest-rim", "leaf", "lime", "spruce"),
    ("grain", "grain-pale", "grain-ripe"),
)
_GREENEST = (FOREST, MEADOW, VILLAGE, GRAIN)
#: The steps of drift, from lush to dry.
DRIFTS = range(-3, 4)


class Place(NamedTuple):
    cell: Cell
    #: Whether the tile's thickness or its shadow can be seen.
    coastal: bool
    #: The sides on which it meets an older tile, each with the two terrains.
    joins: tuple[tuple[int, str], ...]


def places(tiles: Mapping[Cell, Placed]) -> Iterator[tuple[Place, Placed]]:
    """The newer of two tiles has the seam and the hedge between them, so laying a tile redraws no other."""
    older: dict[Cell, str] = {}
    for cell, placed in tiles.items():
        around, edges = neighbours(cell), placed.edges
        older[cell] = edges
        joins = tuple(
            (side, edges[side] + older[other][opposite(side)])
            for side, other in enumerate(around)
            if other in older
        )
        inland = around[0] in tiles and around[1] in tiles and around[2] in tiles
        yield Place(cell, not inland, joins), placed


def seams(place: Place) -> tuple[str, str]:
    """Path data in map coordinates for a tile's joins: those in the open, and those within a wood."""
    at, data = complex(*centre(place.cell)), ["", ""]
    for side, pair in place.joins:
        data[pair == FOREST * 2] += f"M{xy(at + corner(side))} {xy(at + corner(side + 1))}"
    return data[0], data[1]


def _closes(pair: str) -> bool:
    return pair[0] != pair[1] and CLOUD not in pair and any(terrain in AREAS for terrain in pair)


@cache
def _hedge(side: int, pair: str) -> tuple[str, str]:
    """Path data for bushes and the light on them. They stand on the greener side, and hide no other edge."""
    own, other = (_GREENEST.index(terrain if terrain in AREAS else MEADOW) for terrain in pair)
    start = corner(side) * 0.9 + (towards(side) * 8.6 if other < own else 0)
    step = (corner(side + 1) - corner(side)) * 0.9
    count, size = (9, 3) if FOREST in pair else (10, 2.5)
    spots = (start + step * (index + 0.5) / count + sin(index * 2.4) * 0.9 for index in range(count))
    bushes = [(spot, size + sin(index * 4.1 + side) * 0.7) for index, spot in enumerate(spots)]
    lights = (disc(spot - radius * (0.25 + 0.35j), radius * 0.55) for spot, radius in bushes[::2])
    return "".join(disc(*bush) for bush in bushes), "".join(lights)


@lru_cache(maxsize=128)
def tints(palette: Palette, family: int, drift: int) -> dict[str, str]:
    """What the colours of the greens (0) or the golds (1) become."""
    colours = [palette.inks[ink] for ink in _FAMILIES[family]]
    usual, dry = (bytes.fromhex(c[1:]) for c in (colours[0], palette.inks[f"{_FAMILIES[family][0]}-dry"]))

    def tinted(colour: str) -> str:
        channels = zip(bytes.fromhex(colour[1:]), usual, dry, strict=True)
        return "#" + bytes(max(0, min(255, c + (b - a) * drift // DRIFTS[-1])) for c, a, b in channels).hex()

    return {colour: tinted(colour) for colour in colours}


def laid_art(place: Place, placed: Placed, palette: Palette) -> TileArt:
    base, ground, props, sails, flags = tile_art(placed.tile, placed.rotation, palette)
    x, y = centre(place.cell)
    for family, wave in enumerate((sin(x / 150 + sin(y / 170)), sin(y / 130 - x / 260))):
        for old, new in tints(palette, family, round(wave * DRIFTS[-1])).items():
            ground, props = ground.replace(old, new), props.replace(old, new)
    if closed := [_hedge(side, pair) for side, pair in place.joins if _closes(pair)]:
        bushes, lights = map("".join, zip(*closed, strict=True))
        props = palette.fill("hedge", bushes) + palette.fill("sun", lights) + props
    return TileArt(base if place.coastal else "", ground, props, sails, flags)
