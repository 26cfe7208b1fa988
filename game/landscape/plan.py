"""The ground plan of a tile as printed: its areas, its lines, and what is built where they meet."""

from functools import lru_cache
from typing import NamedTuple

from game.art.geometry import APOTHEM, nearest, points_along, towards
from game.editions.registry import card_of
from game.engine.chance import Chance
from game.engine.tiles import LINES, MEADOW, STREAM, TASK_TYPES, TRACK, Terrain, Tile
from game.landscape.areas import COVERS, Area, area, runs
from game.landscape.lines import Course, courses, points_of

#: The most sheep, and the most grade crossings, that a tile has room to show.
MOST_SHEEP, MOST_CROSSINGS = 24, 6
_POND, _LAKE = 14, 26
#: A tunnel's mouths are this far from the centre.
TUNNEL = 21


class Site(NamedTuple):
    """A point on a line, and one step along the line from there."""

    spot: complex
    heading: complex


class Pond(NamedTuple):
    spot: complex
    radius: float


class Plan(NamedTuple):
    """Later `areas` lie on earlier ones. `ways` are points on all lines, ponds, roads and trails."""

    areas: list[Area]
    courses: list[Course]
    #: A narrow way, by its points, for each terrain whose edges another area would seem to part.
    trails: list[tuple[Terrain, list[complex]]]
    #: The area that lies across a line and so lets it pass underneath.
    roof: Terrain
    crossings: list[Site]
    bridges: list[Site]
    pond: Pond | None
    ways: list[complex]

    def ground_at(self, point: complex) -> tuple[Terrain, float]:
        """The terrain at a point, leaving lines aside, and how far it is to any other."""
        room = APOTHEM
        for shape in reversed(self.areas):
            depth = shape.depth(point)
            if depth > 0:
                return shape.terrain, min(room, depth)
            room = min(room, -depth)
        return MEADOW, room


def _site(course: Course, along: float) -> Site:
    points = points_of(course)
    index = min(int(along * 12), 11)
    step = points[index + 1] - points[index]
    heading = points[index + 1] - points[max(index - 1, 0)]
    return Site(points[index] + step * (along * 12 - index), heading / abs(heading))


def _parts(edges: str, terrain: Terrain, other: Terrain) -> bool:
    """Whether two terrains take turns round the tile, so that they cannot both be joined side by side."""
    order = [edge for edge in edges if edge in (terrain, other)]
    return sum(edge != order[index - 1] for index, edge in enumerate(order)) > 2


def _trail(edges: str, terrain: Terrain) -> list[list[complex]]:
    first, *others = (towards(side + (width - 1) / 2) for side, width in runs(edges, terrain))
    bend = first * 7j
    return [points_along([(first * 26, first * 8 + bend, end * 6 - bend, end * 24)], 8) for end in others]


@lru_cache(maxsize=256)
def plan_of(tile: Tile) -> Plan:
    edges, chance = tile.edges, Chance("plan", tile.edges)
    lines = [course for terrain in (STREAM, TRACK) for course in courses(edges, terrain)]
    ways = [point for course in lines for point in points_of(course)]
    card = card_of(tile) if tile.special else None
    pond = Pond(0j, _LAKE) if card and card.feature and card.feature.lake and STREAM in edges else None
    if not pond and edges.count(STREAM) == 1:
        pond = Pond(points_of(lines[0])[-1], _POND)
    if pond:
        ways += [pond.spot + towards(side) * (pond.radius - 6) for side in range(6)]
    covers = [terrain for terrain in COVERS if terrain in edges]
    covers.sort(key=lambda terrain: (len(runs(edges, terrain)) == 1, -edges.count(terrain)))
    areas = [
        area(edges, terrain, ways, chance.between(0.15, 0.5) * chance.choice((-1, 1))) for terrain in covers
    ]
    roof = next((cover for cover in covers for line in LINES if _parts(edges, cover, line)), "")
    if roof:
        ways = [point for point in ways if abs(point) > TUNNEL - 3]
    trails = [
        (terrain, points)
        for index, terrain in enumerate((MEADOW, *covers))
        if any(_parts(edges, terrain, cover) for cover in covers[index:])
        for points in _trail(edges, terrain)
    ]

    tracks = [course for course in lines if course.terrain == TRACK]
    bridges = []
    for track in tracks:
        for stream in courses(edges, STREAM):
            gap, index = min((nearest(p, points_of(stream)), i) for i, p in enumerate(points_of(track)))
            if gap < (_POND if stream.dead_end else 8):
                bridges.append(_site(track, index / 12))
    # A made-up tile may have crossings and no track. They then lie where a straight track would.
    count, crossed = min(tile.crossings, MOST_CROSSINGS), tracks[0] if tracks else Course(TRACK, 0, 3)
    share = 0.36 if bridges or roof else 1
    crossings = [_site(crossed, share * (index + 1) / (count + 1)) for index in range(count)]
    ways += [spot + heading * across for spot, heading in crossings for across in (-14j, -7j, 7j, 14j)]
    return Plan(areas, lines, trails, roof, crossings, bridges, pond, ways)


def spot_on(tile: Tile, terrain: Terrain) -> complex:
    """A spot well within a terrain that the tile shows."""
    plan = plan_of(tile)
    for course in plan.courses:
        if course.terrain == terrain:
            return points_of(course)[6]
    side, width = max(runs(tile.edges, terrain), key=lambda run: run[1])
    reach = TUNNEL if terrain == plan.roof else (31, 28, 20, 10, 4, 0)[width - 1]
    return towards(side + (width - 1) / 2) * reach


def task_spot(tile: Tile) -> complex:
    """On the terrain of the tile's task, or at the centre if that is about no single terrain."""
    return spot_on(tile, tile.task) if tile.task in TASK_TYPES else 0j
