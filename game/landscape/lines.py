"""The courses of tracks and streams. Each meets the middle of an edge squarely, to join exactly."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.art.geometry import APOTHEM, Curve, centre, curve_data, points_along, towards, xy
from game.engine.hexes import SIDES, Cell, neighbours, opposite
from game.engine.tiles import STREAM, Terrain

#: How far from the centre a dead end stops.
_DEAD_END = 7
#: By the sides between its ends: how far from the centre a course passes, and the length of its handles.
_BENDS = {1: (25, 8.9), 2: (11.6, 13.2), 3: (0, 14.4)}


class Course(NamedTuple):
    """A line from one side to another or, as a dead end, from one side to the same."""

    terrain: Terrain
    start: int
    end: int

    @property
    def dead_end(self) -> bool:
        return self.start == self.end

    def curves(self, offset: float = 0) -> list[Curve]:
        """The centre line, or one that keeps `offset` to the right of it."""
        out, back = towards(self.start), towards(self.end)
        first = out * (APOTHEM - offset * 1j)
        if self.dead_end:
            last = out * (_DEAD_END - offset * 1j)
            return [(first, first - out * 12, last + out * 12, last)]
        turn = (self.end - self.start) % 6
        apart = min(turn, 6 - turn)
        depth, handle = _BENDS[apart]
        heading = (back - out) / abs(back - out)
        if depth:
            handle *= 1 + (offset if turn < 3 else -offset) / (25 if apart == 1 else 75)
        middle = depth * (out + back) / (abs(out + back) if depth else 1) + heading * offset * 1j
        if self.terrain == STREAM and apart > 1:
            # The same swing from either end and at any rotation, so a boat can follow it.
            heading *= towards(0.62 if apart == 3 else 0.4)
        last = back * (APOTHEM + offset * 1j)
        return [
            (first, first - out * handle, middle - heading * handle, middle),
            (middle, middle + heading * handle, last - back * handle, last),
        ]

    def data(self, offset: float = 0) -> str:
        curves = self.curves(offset)
        return f"M{xy(curves[0][0])}{curve_data(curves)}"


@lru_cache(maxsize=128)
def points_of(course: Course) -> list[complex]:
    """Thirteen points along a course, the seventh in its middle."""
    return points_along(course.curves(), 12 if course.dead_end else 6)


def courses(edges: str, terrain: Terrain) -> list[Course]:
    """The courses that join all of a tile's edges of one terrain. More than two edges make a fork."""
    sides = [side for side in SIDES if edges[side] == terrain]
    return [Course(terrain, sides[0], end) for end in sides[1:] or sides]


def line_path(terrain: Terrain, edges: Mapping[Cell, str]) -> str:
    """Path data along a track or stream in map coordinates: from end to end, or closed round a loop."""
    sides = {cell: [side for side in SIDES if edges[cell][side] == terrain] for cell in sorted(edges)}
    ends = [
        (cell, side)
        for cell, own in sides.items()
        for side in own
        if len(own) == 1 or opposite(side) not in sides.get(neighbours(cell)[side], ())
    ]
    cell, entry = ends[0] if ends else next((cell, own[0]) for cell, own in sides.items())
    route: list[Curve] = []
    while entry in sides.get(cell, ()):
        leave = next((side for side in sides.pop(cell) if side != entry), entry)
        curves = Course(terrain, entry, leave).curves()
        if leave == entry and not route:
            curves = [(d, c, b, a) for a, b, c, d in curves]
        at = complex(*centre(cell))
        route += [(a + at, b + at, c + at, d + at) for a, b, c, d in curves]
        cell, entry = neighbours(cell)[leave], opposite(leave)
    closed = abs(route[0][0] - route[-1][3]) < 1
    return f"M{xy(route[0][0])}{curve_data(route)}{'Z' if closed else ''}"
