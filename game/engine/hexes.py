"""Cells of the pointy-top hex grid, in axial coordinates."""

from functools import lru_cache

Cell = tuple[int, int]

ORIGIN: Cell = (0, 0)
SIDES = range(6)
#: The step across each side, clockwise from east.
STEPS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def opposite(side: int) -> int:
    return (side + 3) % 6


@lru_cache(maxsize=4096)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six cells around this one, indexed by side."""
    q, r = cell
    return tuple((q + dq, r + dr) for dq, dr in STEPS)


def distance(a: Cell, b: Cell) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


@lru_cache(maxsize=256)
def within(centre: Cell, steps: int) -> tuple[Cell, ...]:
    """The other cells that are at most so many steps away."""
    span = range(-steps, steps + 1)
    cells = ((centre[0] + q, centre[1] + r) for q in span for r in span)
    return tuple(cell for cell in cells if 0 < distance(centre, cell) <= steps)


def turned(cell: Cell, sixths: int) -> Cell:
    """Where a cell lies once the map is turned clockwise about the origin."""
    q, r = cell
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return q, r
