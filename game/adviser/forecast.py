"""What the rest of the game is likely to bring, worked out once for each decision."""

from functools import lru_cache
from typing import NamedTuple

from game.adviser.pool import ALL_SIDES, Pool, Ways
from game.adviser.regions import appraiser
from game.adviser.unseen import Unseen
from game.adviser.weights import TerrainWeights, Weights
from game.editions.card import Scoring
from game.editions.estimates import NOTHING, Aim
from game.engine.tiles import LINES, MEADOW, TASK_TYPES, Terrain, Tile

#: Keeps a divisor from being zero.
TINY = 1e-9
#: One decision surveys several maps with the same tiles to come.
_pool = lru_cache(maxsize=2)(Pool)


class Wanted(NamedTuple):
    """The `markers` of one value that are still to come, and how much it matters to be ready for them."""

    value: int
    markers: int
    weight: float


class Supply(NamedTuple):
    """What is still to come of one terrain."""

    terrain: Terrain
    line: bool
    weights: TerrainWeights
    showing: list[Ways]
    #: The chance that a tile shows the terrain.
    share: float
    flags: float
    herd: int
    keepers: int
    repeats: int
    task_tiles: int
    wanted: tuple[Wanted, ...]
    #: All that is aimed for in this terrain.
    aim: Aim


class Forecast:
    def __init__(
        self, unseen: Unseen, stored: Tile | None, cards: tuple[Scoring, ...], weights: Weights
    ) -> None:
        self.weights, self.markers = weights, unseen.markers
        pace = weights.pace
        coming = unseen.coming(stored)
        landscape, tasks = unseen.pile + (stored is not None), len(unseen.tasks)
        self.pool = _pool(coming, unseen.tasks)
        self.landscape_tiles, self.task_tiles = landscape, tasks
        self.assets_of = appraiser(cards)
        #: The terrains whose herds can score in this game.
        self.herded = {
            edge
            for card in cards
            if (tile := card.tile)
            for edge in tile.edges
            if self.assets_of(tile, edge).keepers
        }
        #: The tiles to come that could take a heart.
        self.plain_tiles = landscape - sum(not tile.plain for tile in coming)
        #: The turns that are left for building.
        self.turns = landscape + pace.task_turns * min(tasks, landscape + 2) + 0.001
        #: Falls from nearly 1 to 0 as the game runs out. It scales whatever pays only later.
        self.future = self.turns / (self.turns + pace.fade)
        #: Falls from nearly 1 to 0 as the Task tiles run out: only they wait for a marker to leave.
        self.queue = tasks / (tasks + pace.few_tasks)
        #: The cost of one turn that a marker waits.
        self.hurry = self.queue * (pace.hurry + pace.hurry_pace * min(tasks / (landscape + 1), pace.pace_cap))
        #: How many tiles have one of some ways. A Task tile counts for less: it has a task of its own.
        self.tiles = self.pool.counter(pace.task_share)
        #: The chance of one tile to be the next.
        self.each = 1 / (len(coming) + pace.task_share * tasks + TINY)
        drawn = landscape / (len(coming) or 1)
        self.supplies = {
            terrain: self._supply(terrain, unseen, coming, drawn) for terrain in (*TASK_TYPES, MEADOW)
        }

    def _supply(self, terrain: Terrain, unseen: Unseen, coming: tuple[Tile, ...], drawn: float) -> Supply:
        weights = self.weights.line if terrain in LINES else self.weights.area
        showing = self.pool.showing[terrain]
        assets = NOTHING
        for tile in (*coming, *unseen.tasks):
            assets = assets.plus(self.assets_of(tile, terrain))
        task_tiles = self.pool.count_tasks(self.pool.everything, terrain)
        values = sorted(marker.value for marker in unseen.markers if terrain in marker.type and task_tiles)
        aim = self._aim(terrain)
        need = (self.weights.pace.ready_base + self.weights.pace.ready_hurry * self.hurry) * (1 + aim.markers)
        need *= (1 + weights.more * (task_tiles - 1)) / (len(values) or 1)
        wanted = tuple(Wanted(v, values.count(v), need * values.count(v)) for v in dict.fromkeys(values))
        share = self.tiles(showing[ALL_SIDES]) * self.each
        return Supply(
            terrain, terrain in LINES, weights, showing, share, assets.flags * drawn, assets.herd,
            assets.keepers, assets.repeats, task_tiles, wanted, aim,
        )  # fmt: skip

    def _aim(self, terrain: Terrain) -> Aim:
        """Where two cards want the same, the keener one counts."""
        aims = [Aim(), *(aim for _, aim in self.weights.aims if terrain in aim.terrains)]
        return Aim._make(map(max, zip(*aims, strict=True)))
