"""The misty water that the land lies in."""

from collections.abc import Collection
from functools import lru_cache
from math import sin

from game.art.geometry import centre, polygon, rounded, shores, xy
from game.art.palette import Palette
from game.engine.hexes import Cell, neighbours
from game.landscape.tile import THICKNESS

_WAVE = "q3 2.4 6 0q3 2.4 6 0q3 2.4 6 0m-8 5q3 2.4 6 0q3 2.4 6 0"


def _swayed(point: complex, reach: float) -> complex:
    x, y = point.real / 61 + reach, point.imag / 53 - reach
    return point + complex(sin(y + sin(x)), sin(x + sin(y))) * reach * 0.17


@lru_cache(maxsize=1024)
def _wave(cell: Cell) -> str:
    luck = sin(cell[0] * 12.9898 + cell[1] * 78.233) * 43758.5453 % 1
    spot = complex(*centre(cell)) + complex(luck * 97 % 1 - 0.6, luck * 31 % 1 - 0.5) * 44
    return f"M{xy(spot)}{_WAVE}" if luck < 0.4 else ""


def water(cells: Collection[Cell], palette: Palette) -> str:
    """Shallows that pale towards the shore, surf, and a few waves: five paths for a map of any size."""
    if not palette.inks["aura"]:
        return ""
    coasts = [[point + THICKNESS * 1j for point in shore] for shore in shores(cells)]
    markup = ""
    for width in (128, 80, 40):
        loops = (rounded([_swayed(point, width) for point in coast[::2]]) for coast in coasts)
        markup += palette.stroke("aura", width, "".join(loops))
    near = {other for cell in cells for other in neighbours(cell)}
    beyond = {other for cell in near.difference(cells) for other in neighbours(cell)}.difference(near, cells)
    markup += palette.stroke("surf", 1.3, "".join(map(_wave, sorted(beyond))))
    return markup + palette.stroke("surf", 7, "".join(map(polygon, coasts)))
