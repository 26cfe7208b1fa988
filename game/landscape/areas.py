"""The outlines of forests, fields and villages on one tile."""

from typing import NamedTuple

from game.art.geometry import RADIUS, Curve, corner, curve_data, nearest, points_along, towards, xy
from game.engine.hexes import SIDES
from game.engine.tiles import AREAS, CLOUD, FOREST, GRAIN, MEADOW, Terrain

#: The terrains that cover ground. Meadow is what they leave.
COVERS = (*AREAS, CLOUD)
#: By the sides that an area leaves out: how far from the centre, towards them, its shore passes.
_REACH = {1: 19, 2: 11, 3: 8, 4: -5, 5: -13}
#: The same for an area in several parts, which must keep the centre to be seen as one.
_REACH_JOINED = {1: 21, 2: 15, 3: 11}


class Area(NamedTuple):
    """An area ends within the tile at its shores. `rim` is points on them; `fringe` lies along them."""

    terrain: Terrain
    data: str
    fringe: str
    border: list[complex]
    rim: list[complex]
    inwards: list[complex]

    def depth(self, point: complex) -> float:
        """How far a point of the tile is from a shore: positive within the area, negative without."""
        if not self.rim:
            return RADIUS
        distances = list(map(abs, map(point.__sub__, self.rim)))
        distance = min(distances)
        index = distances.index(distance)
        return distance if ((point - self.rim[index]) / self.inwards[index]).real > 0 else -distance


def runs(edges: str, terrain: Terrain) -> list[tuple[int, int]]:
    """Each unbroken run of a terrain's edges, as its first side and its width."""
    if edges == terrain * 6:
        return [(0, 6)]
    starts = [side for side in SIDES if edges[side] == terrain != edges[side - 1]]
    return [(side, 6 - len((edges[side:] + edges[:side]).lstrip(terrain))) for side in starts]


def _shore(edges: str, first: int, gap: int, reach: float, sway: float) -> list[Curve]:
    """The shore that cuts off `gap` sides, from corner `first` on."""
    start, end, axis = corner(first), corner(first + gap), towards(first + (gap - 1) / 2)
    apex, heading = axis * reach, axis * 1j * towards(sway)

    def lean(side: int) -> float:
        # Leaving an edge nearly at a right angle lets the shore run on smoothly into the next tile.
        return (0.36 if gap > 2 else 0.14) if edges[side % 6] == MEADOW else -0.04

    leave = -start / RADIUS * towards(-lean(first))
    arrive = -end / RADIUS * towards(lean(first + gap - 1))
    # Fields are ploughed to corners, where woods and villages are round.
    handle = abs(apex - start) * (0.66 if edges[(first - 1) % 6] == GRAIN and gap > 3 else 0.38)
    return [
        (start, start + leave * handle, apex - heading * handle, apex),
        (apex, apex + heading * handle, end + arrive * handle, end),
    ]


def area(edges: str, terrain: Terrain, lines: list[complex], sway: float) -> Area:
    """The one shape that holds all edges of a terrain, and gives way to the points on `lines`."""
    parts = runs(edges, terrain)
    crowded = sum(cover in edges for cover in COVERS) > 1
    data, fringe, border, rim, inwards = f"M{xy(corner(parts[0][0]))}", "", [], [], []
    for (first, width), (following, _) in zip(parts, parts[1:] + parts[:1], strict=True):
        corners = [corner(first + step) for step in range(width + 1)]
        data += "L" + " ".join(map(xy, corners[1:]))
        border += corners
        if gap := (following - first - width) % 6:
            if len(parts) > 1:
                reach = _REACH_JOINED[gap]
            else:
                reach = _REACH[gap] - (8 - 4 * (gap - 3) if crowded and gap in (3, 4) else 0)
                axis = towards(first + width + (gap - 1) / 2)
                reach = next((r - 1 for r in range(-26, reach) if nearest(axis * r, lines) < 11), reach)
            if terrain == FOREST and gap == 1 and edges[(first + width) % 6] == MEADOW:
                reach -= 6  # or the trees in front would hide so small a bay
            curves = _shore(edges, first + width, gap, reach, sway * (0.3 if lines or gap in (1, 5) else 1))
            data += curve_data(curves)
            (a, b, c, apex), (_, d, e, end) = curves
            out = (c - apex) / abs(c - apex) * 2.4j
            wider = [(a, b + out / 2, c + out, apex + out), (apex, d + out, e + out / 2, end)]
            back = [(end, e, d, apex), (apex, c, b, a)]
            fringe += f"M{xy(a)}{curve_data(wider + back)}"
            points = points_along(curves, 6)
            border += points[1:-1]
            rim += points[1:-1]
            inwards += [(after - before) * 1j for before, after in zip(points, points[2:], strict=False)]
    return Area(terrain, data + "Z", fringe, border, rim, inwards)
