"""The misty water that the land lies in."""

from collections.abc import Collection
from functools import lru_cache
from math import sin

from game.art.geometry import centre, polygon, rounded, shores, xy
from game.art.palette import Palette
from game.engine.hexes import Cell, neighbours
from game.landscape.tile import THICKNESS

_WAVES = (
    "q5 3 10 0q5 3 10 0",
    "q4 2.4 8 0q4 2.4 8 0q4 2.4 8 0m-9 6q4 2.4 8 0q4 2.4 8 0",
    "q9 2 22 0m-6 5h14",
)


def _eased(shore: list[complex], out: float) -> str:
    """A shore without its corners, so far out to sea."""
    for _ in range(2):
        around = zip(shore[-1:] + shore[:-1], shore, shore[1:] + shore[:1], strict=True)
        shore = [(a + b + b + c) / 4 + (a - c) / (abs(a - c) or 1) * out * 0.5j for a, b, c in around]
    return rounded([point + THICKNESS * 1j for point in shore])


@lru_cache(maxsize=1024)
def _wave(cell: Cell) -> str:
    luck = sin(cell[0] * 12.9898 + cell[1] * 78.233) * 43758.5453 % 1
    spot = complex(*centre(cell)) + complex(luck * 97 % 1 - 0.6, luck * 31 % 1 - 0.5) * 44
    return f"M{xy(spot)}{_WAVES[int(luck * 100) % 3]}" if luck < 0.6 else ""


def water(cells: Collection[Cell], palette: Palette) -> str:
    """Shallows that pale towards the shore, surf, and a few waves: five paths for a map of any size."""
    if not palette.inks["aura"]:
        return ""
    near = {other for cell in cells for other in neighbours(cell)}.union(cells)
    beyond = {other for cell in near.difference(cells) for other in neighbours(cell)} - near
    coasts, shoals = shores(cells), shores(near)
    shoal, shallows = "".join(_eased(s, -14) for s in shoals), "".join(_eased(s, 32) for s in coasts)
    surf = "".join(polygon(point + THICKNESS * 1j for point in coast) for coast in coasts)
    return (
        palette.fill("aura", shoal)
        + palette.fill("aura", shallows)
        + palette.stroke("surf", 1.5, shallows, "90 40 30 60 150 50")
        + palette.stroke("surf", 1.2, "".join(map(_wave, sorted(beyond))))
        + palette.stroke("surf", 7, surf)
    )
