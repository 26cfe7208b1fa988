"""What stands where on a tile as printed. It is scattered from the tile's notation, so it never changes."""

from functools import lru_cache
from typing import NamedTuple

from game.art import buildings, nature
from game.art.drawing import Drawing, Prop, put
from game.art.geometry import RADIUS, nearest, towards
from game.editions.registry import card_of
from game.engine.chance import Chance
from game.engine.hexes import SIDES
from game.engine.tiles import AREAS, CLOUD, FOREST, GRAIN, LINES, MEADOW, STREAM, VILLAGE, Terrain, Tile
from game.landscape.areas import runs
from game.landscape.landmarks import landmark
from game.landscape.lines import points_of
from game.landscape.plan import MOST_SHEEP, TUNNEL, plan_of, spot_on, task_spot

#: Spots for things to stand on, spaced so that a wood goes on evenly into the next tile.
_LATTICE = tuple(
    11.8 * (q * towards(0.5) + r * towards(1.5))
    for q in range(-3, 4)
    for r in range(-3, 4)
    if abs(q + r) <= 3
)
#: Half the width of a track or a stream.
_WAY = 8
#: The ink of each area's mound, and what stands on it.
_MOUNDS = {
    FOREST: (
        "hedge",
        put(nature.FIR, -8, -3, 0.8) + put(nature.SPRUCE, 8, -3, 0.8) + put(nature.OAK, 0, 3, 0.9),
    ),
    GRAIN: ("furrow", put(nature.WHEAT, -11, 3) + put(nature.WHEAT, 11, 3) + put(nature.BALE, 0, -1, 1.1)),
    VILLAGE: ("village", put(buildings.HOUSES[3], -6, -3) + put(buildings.HOUSES[1], 6, 3)),
    CLOUD: ("cloud", nature.CLOUD_PUFF),
}


class _Plot(NamedTuple):
    spot: complex
    terrain: Terrain
    #: The distance to another terrain, and to the side of a line.
    room: float
    verge: float


class _Planter:
    """Sets things down, largest first, each clear of those before."""

    def __init__(self, tile: Tile) -> None:
        self.tile, self.plan, self.chance = tile, plan_of(tile), Chance("scenery", str(tile))
        self.props: list[Prop] = []
        self.taken: list[tuple[complex, float]] = []
        self.features: list[complex] = []
        trails = [point for _, points in self.plan.trails for point in points]
        plots = []
        for spot in _LATTICE:
            bits = self.chance.bits()
            spot += complex((bits & 15) - 7.5, (bits >> 4 & 15) - 7.5) * 0.32
            verge = nearest(spot, self.plan.ways) - _WAY if self.plan.ways else RADIUS
            if trails:
                verge = min(verge, nearest(spot, trails) + 1)
            plots.append((bits >> 8, _Plot(spot, *self.plan.ground_at(spot), verge)))
        self.plots = [plot for _, plot in sorted(plots, key=lambda pair: pair[0])]

    def free(self, spot: complex, radius: float) -> bool:
        return all(abs(spot - other) >= radius + size for other, size in self.taken)

    def set(self, drawing: Drawing, spot: complex, radius: float, scale: float = 1) -> None:
        self.props.append(Prop(drawing, spot, scale))
        self.taken.append((spot, radius))

    def feature(self, drawing: Drawing, spot: complex, radius: float) -> None:
        """Something that the trees and houses in front of it must not hide."""
        self.props.append(Prop(drawing, spot, lead=radius + 6))
        self.taken.append((spot, radius))
        self.features.append(spot)

    def sow(
        self,
        terrain: Terrain,
        kinds: tuple[Drawing, ...],
        radius: float,
        most: int = len(_LATTICE),
        sizes: tuple[float, ...] = (1,),
    ) -> None:
        for spot, ground, room, verge in self.plots:
            if ground != terrain or not most:
                continue
            suits = room > radius * 0.4 - 2 * (terrain == FOREST) and verge > radius * 0.8
            overhangs = radius >= 7 and abs(spot) > 28
            if suits and not overhangs and self.free(spot, radius):
                # The smallest size beside a landmark, or where it would lean over a line or a border.
                low = verge < 9 or room < 7 or nearest(spot, self.features) < 24
                low = low or abs(spot) > 30
                self.set(
                    self.chance.choice(kinds), spot, radius, sizes[0] if low else self.chance.choice(sizes)
                )
                most -= 1

    def line_edges(
        self,
        terrain: Terrain,
        kinds: tuple[Drawing, ...],
        radius: float,
        spots: tuple[complex, ...],
        scale: float,
    ) -> None:
        """Set things on the same spots at each edge of a terrain, since players go by the edges."""
        for spot in (
            towards(side) * spot for side in SIDES if self.tile.edges[side] == terrain for spot in spots
        ):
            if self.free(spot, radius) and nearest(spot, self.plan.ways) > _WAY + radius * 0.6:
                self.set(self.chance.choice(kinds), spot + self.chance.between(-1.5, 1.5), radius, scale)

    def landmark_spot(self) -> complex:
        tile = self.tile
        if tile.task in AREAS:
            joined = len(runs(tile.edges, tile.task)) > 1
            return spot_on(tile, tile.task) * (0.6 if joined else 0.8)
        line = task_spot(tile)
        crossings = [site.spot for site in self.plan.crossings]

        def merit(spot: complex) -> float:
            """Clear of the lines, well clear of a crossing, which scores, and else near the task's spot."""
            room = min(nearest(spot, self.plan.ways), 23) + min(nearest(spot, crossings), 32)
            return room - abs(spot - line) * 0.1

        reaches = (14, 26, 31) if crossings else (0, 14, 26)
        return max((towards(step / 2) * reach for step in range(12) for reach in reaches), key=merit)

    def special(self) -> None:
        if (card := card_of(self.tile)) and (feature := card.feature):
            self.feature(feature.drawing, feature.spot, feature.room)

    def tunnel(self) -> None:
        if roof := self.plan.roof:
            self.set(buildings.mound(*_MOUNDS[roof]), 0j, 19)
            for side in SIDES:
                if self.tile.edges[side] in LINES:
                    self.set(buildings.PORTAL, towards(side) * TUNNEL, 7)

    def railway(self) -> None:
        for spot, heading in self.plan.crossings:
            self.set(buildings.BARRIER, spot + heading * (-7 + 11j), 3, -0.7)
            self.set(buildings.BARRIER, spot - heading * (-7 + 11j), 3, 0.7)
        for course in self.plan.courses:
            points = points_of(course)
            if course.terrain == STREAM:
                self.waterside(points, course.dead_end)
            elif course.dead_end:
                self.set(buildings.BUFFER_STOP, points[-1], 6, 0.75)

    def waterside(self, points: list[complex], pond: bool) -> None:
        for kind, index, side in ((nature.REEDS, 3, 9j), (nature.ROCK, 9, -10j), (nature.REEDS, 8, 9j)):
            heading = points[index + 1] - points[index - 1]
            spot = points[index] + heading / abs(heading) * side * (2 if pond and index > 6 else 1)
            if self.chance.below(3) and nearest(spot, self.plan.ways) > 7 and self.free(spot, 3):
                self.set(kind, spot, 2, 0.8)
        if pond and not self.tile.special:
            self.set(nature.LILY, points[-1] * (0.3 + 0.8j), 2)
            self.set(nature.DUCK, points[-1] * (1.2 - 0.6j), 2, 0.7)

    def flock(self) -> None:
        """Sheep score, so each has the most open meadow left, and none is ever left out."""
        plots = list(self.plots)

        def comfort(plot: _Plot) -> float:
            apart = nearest(plot.spot, [spot for spot, _ in self.taken])
            room = min(plot.room, plot.verge, 20) if plot.terrain == MEADOW else -20
            return room + 2 * min(apart, 18) - abs(plot.spot) * 0.3

        for index in range(min(self.tile.sheep, MOST_SHEEP)):
            best = max(plots, key=comfort)
            plots.remove(best)
            self.props.append(Prop(nature.SHEEP, best.spot, -0.8 if index % 2 else 0.8, lead=20))
            self.taken.append((best.spot, 9))

    def village(self) -> None:
        """Every village edge gets a house before any other spot does."""
        edges, built = self.tile.edges, len(self.props)
        self.line_edges(VILLAGE, buildings.HOUSES, 8.4, (26 + 9j,), 1)
        self.sow(VILLAGE, buildings.HOUSES, 8, edges.count(VILLAGE) // 2)
        if len(self.props) == built:
            self.set(buildings.HOUSES[0], towards(edges.index(VILLAGE)) * (33 - 8j), 8)
        self.line_edges(VILLAGE, buildings.GARDENS, 5, (33 - 10j,), 1)
        self.sow(VILLAGE, (nature.POPLAR, nature.LIME), 3.8, edges.count(VILLAGE) // 3, (0.7,))

    def forest(self) -> None:
        wood = self.chance.choice(nature.WOODS)
        if self.tile.edges.count(FOREST) > 2:
            self.sow(FOREST, (nature.MAPLE,), 5, self.chance.below(2), (0.9,))
        self.sow(FOREST, wood, 4.9, sizes=(0.75, 0.9, 1, 1.1))
        self.line_edges(FOREST, wood, 3.6, (33 - 12j, 33, 33 + 12j), 0.7)
        self.props.append(Prop(nature.FIREFLIES, spot_on(self.tile, FOREST), lead=50))

    def grain(self) -> None:
        """Stacks and bales, and ears that stand along the field's margin."""
        self.sow(GRAIN, (nature.HAYSTACK, nature.BALE), 7, self.tile.edges.count(GRAIN) // 3, (0.65,))
        (field,) = (shape for shape in self.plan.areas if shape.terrain == GRAIN)
        for spot in field.rim[1::2]:
            if abs(spot) < 38 and self.free(spot, 1):
                self.props.append(Prop(nature.WHEAT, spot, 0.7, lead=-20))
        self.sow(GRAIN, (nature.WHEAT,), 6, self.tile.edges.count(GRAIN) // 2, (0.7,))

    def plant(self) -> None:
        edges = self.tile.edges
        if VILLAGE in edges:
            self.village()
        if FOREST in edges:
            self.forest()
        if GRAIN in edges:
            self.grain()
        if CLOUD in edges:
            self.sow(CLOUD, (nature.CLOUD_PUFF,), 6.9, 2 * edges.count(CLOUD), sizes=(0.65, -0.75, 0.85))
        self.sow(MEADOW, nature.MEADOW_SIGHTS, 7, self.chance.below(2) + (edges.count(MEADOW) > 3), (0.75,))


@lru_cache(maxsize=256)
def scenery_of(tile: Tile) -> list[Prop]:
    """A landmark or a Special picture comes first."""
    planter = _Planter(tile)
    planter.tunnel()
    if tile.special:
        planter.special()
    elif tile.task:
        planter.feature(put(landmark(tile), 0, 2), planter.landmark_spot(), 11 if tile.task == FOREST else 13)
    planter.taken += [(spot_on(tile, terrain), 1) for terrain in tile.flags]
    planter.railway()
    planter.flock()
    planter.plant()
    return planter.props
