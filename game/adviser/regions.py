"""Open territories as the adviser sees them: by what they hold, and by the cells that they can grow into."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.adviser.pool import ALL_SIDES, Pool, Sides, Ways, sides_of
from game.editions.card import Scoring
from game.editions.estimates import NOTHING, Assets
from game.engine.board import Board, Patch
from game.engine.contacts import EMPTY
from game.engine.game import Game
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Task
from game.engine.tiles import CLOUD, TASK_TYPES, Terrain, Tile


class Gap(NamedTuple):
    """An empty cell beside the map: the ways to fill it, and its sides that face other empty cells."""

    fitting: Ways
    free: Sides


class Region(NamedTuple):
    size: int
    #: Each empty cell beside the territory, with the sides of that cell that face it.
    gaps: dict[Cell, Sides]
    markers: tuple[int, ...]
    assets: Assets


#: What a tile brings to its territory of one terrain.
Appraiser = Callable[[Tile, Terrain], Assets]


@lru_cache(maxsize=4)
def appraiser(cards: tuple[Scoring, ...]) -> Appraiser:
    @lru_cache(maxsize=1024)
    def assets_of(tile: Tile, terrain: Terrain) -> Assets:
        assets = Assets(flags=tile.flags.count(terrain))
        for card in cards:
            assets = assets.plus(card.assets(tile, terrain))
        return assets if any(assets) and terrain in tile.edges else NOTHING

    return assets_of


def merged(parts: Iterable[Region], filled: Cell) -> Region:
    """The parts as one region, once the gap `filled` is gone."""
    gaps: dict[Cell, Sides] = {}
    size, assets = 0, NOTHING
    markers: tuple[int, ...] = ()
    for part in parts:
        size += part.size
        markers += part.markers
        assets = assets.plus(part.assets)
        for cell, sides in part.gaps.items():
            gaps[cell] = gaps.get(cell, 0) | sides
    gaps.pop(filled, None)
    return Region(size, gaps, markers, assets)


def gaps_of(game: Game, pool: Pool) -> dict[Cell, Gap]:
    frontier = game.board.frontier
    return {cell: Gap(pool.fitting(facing), sides_of(facing, EMPTY)) for cell, facing in frontier.items()}


def gaps_after(gaps: dict[Cell, Gap], pool: Pool, cell: Cell, edges: str) -> dict[Cell, Gap]:
    """The gaps once a tile lies on `cell`."""
    gaps = gaps.copy()
    free = gaps.pop(cell).free
    for side, other in enumerate(neighbours(cell)):
        if free >> side & 1:
            back = (side + 3) % 6
            fitting, sides = gaps.get(other) or (pool.everything, ALL_SIDES)
            gaps[other] = Gap(fitting & pool.allowed[back][edges[side]], sides ^ 1 << back)
    return gaps


def regions_of(board: Board, tasks: Iterable[Task], assets_of: Appraiser) -> dict[Patch, Region]:
    """Every open territory, by its root, with the markers of those tasks that are about one terrain."""
    gaps: dict[Patch, dict[Cell, Sides]] = {}
    for cell, facing in board.frontier.items():
        for side, other in enumerate(neighbours(cell)):
            if facing[side] not in (EMPTY, CLOUD):
                own = gaps.setdefault(board.roots[other, facing[side]], {})
                own[cell] = own.get(cell, 0) | 1 << side
    homes = [(board.roots[cell, type], value) for (type, value), cell in tasks if type in TASK_TYPES]
    regions = {}
    for root, own in gaps.items():
        territory, assets = board.territories[root], NOTHING
        for cell in territory.cells:
            assets = assets.plus(assets_of(board.tiles[cell].tile, territory.terrain))
        markers = tuple(value for home, value in homes if home == root)
        regions[root] = Region(territory.size, own, markers, assets)
    return regions


def reach(
    region: Region, others: Sequence[Region], gaps: dict[Cell, Gap], showing: Sequence[Ways]
) -> tuple[dict[int, Ways], dict[int, Ways]]:
    """The sizes that one more tile can give a region: all the ways to each, and those that leave it open.

    `others` are the regions of its terrain, which a tile may join to it; `showing` is the pool's for that
    terrain.
    """
    own = region.gaps
    apart = own.keys().isdisjoint
    near = [other for other in others if not apart(other.gaps) and other is not region]
    every: dict[int, Ways] = {}
    onward: dict[int, Ways] = {}
    for cell, sides in own.items():
        fitting, exits = gaps[cell]
        outcomes = [(region.size + 1, fitting & showing[sides])]
        for other in near:
            if cell in other.gaps:
                joining = showing[other.gaps[cell]]
                outcomes = [
                    outcome
                    for size, ways in outcomes
                    for outcome in ((size, ways & ~joining), (size + other.size, ways & joining))
                ]
                if len(other.gaps) > 1:
                    exits |= other.gaps[cell]
        for size, ways in outcomes:
            every[size] = every.get(size, 0) | ways
            if len(own) == 1:
                onward[size] = onward.get(size, 0) | ways & showing[exits]
    return every, onward if len(own) == 1 else every
