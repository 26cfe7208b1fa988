"""Where cells lie on the map. Within a tile a point is a complex number, so turning it is one product."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, pi, sin, sqrt

from game.engine.hexes import SIDES, Cell, neighbours

#: From a tile's centre to a corner, and to the middle of a side.
RADIUS = 50
APOTHEM = RADIUS * sqrt(3) / 2

#: Four points: start, two handles, end.
Curve = tuple[complex, complex, complex, complex]


def towards(side: float) -> complex:
    """One step from the centre towards a side. Halves point at corners."""
    return complex(cos(side * pi / 3), sin(side * pi / 3))


def corner(index: int) -> complex:
    return RADIUS * towards(index - 0.5)


@lru_cache(maxsize=4096)
def _tenths(count: int) -> str:
    return f"{count / 10:g}"


def xy(point: complex) -> str:
    """A point as path data, to a tenth: finer than that is never seen."""
    return f"{_tenths(round(point.real * 10))} {_tenths(round(point.imag * 10))}"


def polygon(points: Iterable[complex]) -> str:
    return f"M{' '.join(map(xy, points))}Z"


def rounded(points: list[complex]) -> str:
    """A closed, smooth shape within these corners."""
    bends = (f"{xy(a)} {xy((a + b) / 2)}" for a, b in zip(points, points[1:] + points[:1], strict=True))
    return f"M{xy((points[-1] + points[0]) / 2)}Q{' '.join(bends)}Z"


def disc(spot: complex, radius: float) -> str:
    radius = round(radius, 1)
    arc = f"a{radius:g} {radius:g} 0 1 1 "
    return f"M{xy(spot - radius)}{arc}{2 * radius:g} 0{arc}{-2 * radius:g} 0"


def curve_data(curves: Iterable[Curve]) -> str:
    """Path data that goes on from the start of the first curve."""
    return "".join(f"C{xy(b)} {xy(c)} {xy(d)}" for _, b, c, d in curves)


def points_along(curves: Iterable[Curve], steps: int) -> list[complex]:
    """Points on joined curves, `steps` to each curve, with both ends."""
    points, end = [], 0j
    for a, b, c, end in curves:
        for step in range(steps):
            t = step / steps
            u = 1 - t
            points.append(u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * end))
    return [*points, end]


def nearest(point: complex, others: Iterable[complex]) -> float:
    """The distance to the nearest of the others, or the width of a tile if there is none."""
    return min(map(abs, map(point.__sub__, others)), default=2.0 * RADIUS)


#: Side i runs from corner i to corner i + 1, and side 0 is the east.
HEX_PATH = polygon(map(corner, SIDES))


def centre(cell: Cell) -> tuple[float, float]:
    q, r = cell
    return round(APOTHEM * (2 * q + r), 2), RADIUS * 1.5 * r


def cell_at(x: float, y: float) -> Cell:
    """The cell under a point of the map."""
    r = round(y / (RADIUS * 1.5))
    guess = round((x / APOTHEM - r) / 2), r
    return min((guess, *neighbours(guess)), key=lambda cell: abs(complex(*centre(cell)) - complex(x, y)))


def outline(cells: Iterable[Cell]) -> str:
    """Path data for the border of some cells: one closed loop for each shore, those of holes included."""
    inside = set(cells)
    shore = {(cell, side) for cell in inside for side in SIDES if neighbours(cell)[side] not in inside}
    loops = []
    for cell, side in sorted(shore):
        points = []
        while (cell, side) in shore:
            shore.remove((cell, side))
            points.append(complex(*centre(cell)) + corner(side))
            ahead = neighbours(cell)[(side + 1) % 6]
            cell, side = (ahead, (side - 1) % 6) if ahead in inside else (cell, (side + 1) % 6)
        if points:
            loops.append(polygon(points))
    return "".join(loops)


def bounds(cells: Iterable[Cell], margin: float = 0) -> tuple[float, float, float, float]:
    """The box (x, y, width, height) around some cells, or around the first cell of an empty map."""
    xs, ys = zip(*([centre(cell) for cell in cells] or [(0, 0)]), strict=True)
    wide, high = APOTHEM + margin, RADIUS + margin
    left, top = min(xs) - wide, min(ys) - high
    return round(left, 1), round(top, 1), round(max(xs) + wide - left, 1), round(max(ys) + high - top, 1)
