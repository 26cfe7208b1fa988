"""The worth of a position, and of each position that one tile can make of it."""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from game.adviser.forecast import Forecast, Supply
from game.adviser.landmarks import Landmarks
from game.adviser.outlook import Outlook, outlook
from game.adviser.regions import Appraiser, Gap, Region, gaps_after, gaps_of, merged, regions_of
from game.adviser.terrain import promise
from game.adviser.wraparounds import Wraparounds
from game.engine.game import Game, Hand
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Fate, Task
from game.engine.tasks import fate_of, parts
from game.engine.tiles import AREAS, DOUBLES, MEADOW, TERRAINS, WRAPAROUND, Terrain

#: Enough for three Doubles at once.
_MOST_READINGS = 8
#: For each terrain, a table that blanks out the edges that make no difference to it.
_BLANKING = {own: {ord(edge): "-" for edge in (*AREAS, MEADOW) if edge != own} for own in TERRAINS}


class Stand(NamedTuple):
    """How one terrain stands: its open regions, its longest closed line, and the points that they promise."""

    supply: Supply
    outlooks: list[Outlook]
    longest_closed: int
    points: float


class Sketch(NamedTuple):
    """The map as a placement would leave it. A `Stand` that it does not change is the survey's own object."""

    gaps: dict[Cell, Gap]
    stands: list[Stand]
    #: How many landmarks lie on it, and their expected points.
    landmarks: int
    landmark_points: float


class _Terrain(NamedTuple):
    stand: Stand
    #: The regions beside each gap, and the gaps of those whose worth turns on which tiles fit there.
    beside: dict[Cell, list[Region]]
    watched: set[Cell]
    #: What each trial has made of it. Rotations that differ only in other areas share one.
    tried: dict[tuple[Hand, Cell, str], tuple[float, Stand]]


class Survey:
    """Worths are points still to be made, so they compare only within one position.

    A Double is read as a plain task of either of its areas, and the better reading counts.
    """

    def __init__(self, game: Game, forecast: Forecast) -> None:
        self._game, self.forecast = game, forecast
        self.gaps = gaps_of(game, forecast.pool)
        self._terrains: list[_Terrain] = []
        #: While a Double is on the map or in hand, the areas are here instead: once for each reading.
        self._readings: list[list[_Terrain]] = []
        self.landmarks = Landmarks(game, forecast)
        self._wraparounds = Wraparounds.of(game, forecast, self.gaps)
        #: The gaps beside a territory with a marker.
        self.urgent: set[Cell] = set()

    def look_around(self) -> Iterator[None]:
        """Appraise the map as it is, a step at a time. Run this to its end before asking for a worth."""
        game, forecast = self._game, self.forecast
        readings = _readings(game)
        doubles = len(readings) > 1 or bool(game.hand and game.hand.tile.task in DOUBLES)
        known: dict[tuple[object, ...], _Terrain] = {}
        for tasks in readings:
            regions, areas = regions_of(game.board, tasks, forecast.assets_of), []
            for terrain, supply in forecast.supplies.items():
                if terrain == MEADOW and terrain not in forecast.herded:
                    continue
                key = (terrain, *(task for task in tasks if task.marker.type == terrain))
                if key not in known:
                    yield
                    own = [region for (_, kind), region in regions.items() if kind == terrain]
                    known[key] = self._appraised(supply, own)
                    if not (doubles and terrain in AREAS):
                        self._terrains.append(known[key])
                if terrain in AREAS:
                    areas.append(known[key])
            if doubles:
                self._readings.append(areas)

    def worth(self) -> float:
        points = self.landmarks.standing(self.gaps)
        for terrain in self._terrains:
            points += terrain.stand.points
        if self._readings:
            points += max(a.stand.points + b.stand.points + c.stand.points for a, b, c in self._readings)
        return points + self._wraparounds.standing() if self._wraparounds else points

    def worth_after(self, hand: Hand, cell: Cell, edges: str) -> float:
        """The points that a legal placement scores, and the worth of the position that it leaves."""
        gaps = gaps_after(self.gaps, self.forecast.pool, cell, edges)
        around = [other for other in neighbours(cell) if other in gaps]
        points = self.landmarks.after(hand.tile, cell, edges, gaps)
        for terrain in self._terrains:
            won, stand = self._terrain_after(terrain, hand, cell, edges, gaps, around)
            points += won + stand.points
        if self._readings:
            points += self._best_reading(hand, cell, edges, gaps, around)
        return points + self._wraparounds.after(hand, cell, gaps, around) if self._wraparounds else points

    def parts_after(self, hand: Hand, cell: Cell, edges: str) -> dict[str, float]:
        """The terms of `worth_after`: by terrain, by `WRAPAROUND`, and under "" those of the landmarks.

        While there is a Double, the areas are one term, under all their letters.
        """
        gaps = gaps_after(self.gaps, self.forecast.pool, cell, edges)
        tried = hand, cell, edges, gaps, [other for other in neighbours(cell) if other in gaps]
        after = (self._terrain_after(own, *tried) for own in self._terrains)
        terms = {stand.supply.terrain: won + stand.points for won, stand in after}
        terms[""] = self.landmarks.after(hand.tile, cell, edges, gaps)
        if self._readings:
            terms["".join(AREAS)] = self._best_reading(*tried)
        if self._wraparounds:
            terms[WRAPAROUND] = self._wraparounds.after(hand, cell, gaps, tried[-1])
        return terms

    @property
    def stands(self) -> list[Stand]:
        return [terrain.stand for terrain in self._terrains]

    def sketch(self, hand: Hand, cell: Cell, edges: str) -> Sketch:
        """Only for a game without Doubles."""
        gaps = gaps_after(self.gaps, self.forecast.pool, cell, edges)
        around = [other for other in neighbours(cell) if other in gaps]
        stands = [self._terrain_after(each, hand, cell, edges, gaps, around)[1] for each in self._terrains]
        return Sketch(gaps, stands, *self.landmarks.laid_after(hand.tile, cell, edges, gaps))

    def _appraised(self, supply: Supply, own: list[Region]) -> _Terrain:
        forecast, gaps, territories = self.forecast, self.gaps, self._game.board.territories
        self.urgent.update(cell for region in own if region.markers for cell in region.gaps)
        outlooks = [outlook(region, own, gaps, supply, forecast) for region in own]
        closed = (t.size for t in territories.values() if t.terrain == supply.terrain and t.closed)
        longest = max(closed, default=0) if supply.line else 0
        points = promise(outlooks, longest, gaps, supply, forecast)
        beside: dict[Cell, list[Region]] = {}
        for region in own:
            for cell in region.gaps:
                beside.setdefault(cell, []).append(region)
        watched = {cell for r in own if r.markers or r.assets.flags or supply.line for cell in r.gaps}
        return _Terrain(Stand(supply, outlooks, longest, points), beside, watched, {})

    def _best_reading(
        self, hand: Hand, cell: Cell, edges: str, gaps: dict[Cell, Gap], around: list[Cell]
    ) -> float:
        markers = [part.marker for part in parts(Task(hand.marker, cell))] if hand.marker else [None]
        known: dict[tuple[int, bool], float] = {}
        worths = []
        for marker, reading in product(markers, self._readings):
            points, read = 0.0, Hand(hand.tile, marker)
            for area in reading:
                key = id(area), bool(marker and marker.type == area.stand.supply.terrain)
                if key not in known:
                    won, stand = self._terrain_after(area, read, cell, edges, gaps, around)
                    known[key] = won + stand.points
                points += known[key]
            worths.append(points)
        return max(worths)

    def _terrain_after(
        self, terrain: _Terrain, hand: Hand, cell: Cell, edges: str, gaps: dict[Cell, Gap], around: list[Cell]
    ) -> tuple[float, Stand]:
        """The points that a tile wins for good in one terrain, and how that stands then."""
        stand, beside, watched, tried = terrain
        own = stand.supply.terrain
        if cell not in beside and own not in edges and watched.isdisjoint(around):
            return 0.0, stand
        key = hand, cell, edges.translate(_BLANKING[own])
        if not (found := tried.get(key)):
            found = tried[key] = self._revised(stand, beside.get(cell, []), hand, cell, edges, gaps, around)
        return found

    def _revised(
        self,
        stand: Stand,
        touched: list[Region],
        hand: Hand,
        cell: Cell,
        edges: str,
        gaps: dict[Cell, Gap],
        around: list[Cell],
    ) -> tuple[float, Stand]:
        """Only the regions that the tile touches, and the important ones next to it, are appraised anew."""
        supply, forecast = stand.supply, self.forecast
        changed, grown = _changed(touched, hand, cell, edges, gaps, supply.terrain, forecast.assets_of)
        kept, stale = [], []
        for old in stand.outlooks:
            _, own, markers, assets = old.region
            if cell in own:
                continue
            if (markers or assets.flags or supply.line) and (
                not own.keys().isdisjoint(around) or (markers and not own.keys().isdisjoint(grown))
            ):
                stale.append(old.region)
            else:
                kept.append(old)

        points, longest = 0.0, stand.longest_closed
        for region in changed:
            if region.markers:
                region, scored = self._settled(region, supply)
                points += scored
            if region.gaps:
                stale.append(region)
            else:
                flags, herd, keepers, _, prizes = region.assets
                extra = flags * supply.aim.gathered_flags * (flags >= supply.aim.least_flags)
                points += (
                    flags * region.size * (1 + extra)
                    + keepers * herd
                    + sum(prize for need, prize in prizes if region.size >= need)
                )
                longest = max(longest, region.size * supply.line)
        regions = [old.region for old in kept] + stale
        kept += [outlook(region, regions, gaps, supply, forecast) for region in stale]
        return points, Stand(supply, kept, longest, promise(kept, longest, gaps, supply, forecast))

    def _settled(self, region: Region, supply: Supply) -> tuple[Region, float]:
        """The region with only the markers that go on waiting, and the points for the others."""
        points, waiting = 0.0, []
        for value in region.markers:
            fate = fate_of(value, region.size, len(region.gaps))
            if fate is Fate.WAITING:
                waiting.append(value)
            elif fate is Fate.COMPLETED:
                points += value * (1 + supply.aim.markers + region.assets.repeats)
            else:
                points -= self.forecast.weights.pace.cancel
        return Region(region.size, region.gaps, tuple(waiting), region.assets), points


def _readings(game: Game) -> list[tuple[Task, ...]]:
    """The ways to take each task on the map as one of its parts that is still waiting."""
    waiting = (
        [part for part in parts(task) if game.standing(part).fate is Fate.WAITING]
        if task.marker.type in DOUBLES
        else [task]
        for task in game.active
    )
    return list(islice(product(*waiting), _MOST_READINGS))


def _changed(
    touched: list[Region],
    hand: Hand,
    cell: Cell,
    edges: str,
    gaps: dict[Cell, Gap],
    terrain: Terrain,
    assets_of: Appraiser,
) -> tuple[list[Region], list[Cell]]:
    """What a tile makes of the regions that it touches, and the gaps of the one that it is part of."""
    if terrain not in edges:
        return [merged([region], cell) for region in touched], []
    sides, own = 0, {}
    for side, other in enumerate(neighbours(cell)):
        if edges[side] == terrain:
            sides |= 1 << side
            if other in gaps:
                own[other] = 1 << (side + 3) % 6
    markers = (hand.marker.value,) if hand.marker and hand.marker.type == terrain else ()
    patch = Region(1, own, markers, assets_of(hand.tile, terrain))
    joined = [region for region in touched if region.gaps[cell] & sides]
    grown = merged([*joined, patch], cell) if joined else patch
    hemmed_in = [merged([region], cell) for region in touched if not region.gaps[cell] & sides]
    return [*hemmed_in, grown], list(grown.gaps)
