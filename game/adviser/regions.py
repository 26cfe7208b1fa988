"""Open territories as the adviser sees them: by what they hold, and by the cells that they can grow into."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.adviser.pool import ALL_SIDES, Pool, Sides, Ways, sides_of
from game.cards import CARDS
from game.cards.territories import Building, ConstructionSite, Shepherdess, Signalman, Terminus
from game.engine.board import EMPTY, Patch
from game.engine.game import Game
from game.engine.hexes import Cell, neighbours
from game.engine.tiles import AREAS, CLOUD, MEADOW, TRACK, Terrain, Tile


class Gap(NamedTuple):
    """An empty cell beside the map: the ways to fill it, and its sides that face other empty cells."""

    fitting: Ways
    free: Sides


class Assets(NamedTuple):
    """What scores in a territory, apart from markers."""

    #: A station or a harbor counts as one: it too scores the size of its territory, once that is closed.
    flags: int = 0
    #: The points that the sheep or the grade crossings would give to a keeper.
    herd: int = 0
    #: The shepherdess or the signalman.
    keepers: int = 0
    buildings: int = 0
    sites: int = 0

    def plus(self, other: "Assets") -> "Assets":
        if other is NOTHING:
            return self
        return other if self is NOTHING else Assets(*map(int.__add__, self, other))


NOTHING = Assets()


class Region(NamedTuple):
    size: int
    #: Each empty cell beside the territory, with the sides of that cell that face it.
    gaps: dict[Cell, Sides]
    markers: tuple[int, ...]
    assets: Assets


@lru_cache(maxsize=1024)
def assets_of(tile: Tile, terrain: Terrain) -> Assets:
    """What a tile brings to its territory of one terrain."""
    card, chief = CARDS.get(tile.special), terrain == tile.edges[0]
    assets = Assets(
        flags=tile.flags.count(terrain) + (chief and isinstance(card, Terminus)),
        herd={TRACK: 2 * tile.crossings, MEADOW: tile.sheep}.get(terrain, 0),
        keepers=chief and isinstance(card, Signalman | Shepherdess),
        buildings=chief and isinstance(card, Building),
        sites=terrain in AREAS and isinstance(card, ConstructionSite),
    )
    return assets if any(assets) and terrain in tile.edges else NOTHING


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


def regions_of(game: Game) -> dict[Patch, Region]:
    """Every open territory, by its root."""
    board = game.board
    gaps: dict[Patch, dict[Cell, Sides]] = {}
    for cell, facing in board.frontier.items():
        for side, other in enumerate(neighbours(cell)):
            if facing[side] not in (EMPTY, CLOUD):
                own = gaps.setdefault(board.roots[other, facing[side]], {})
                own[cell] = own.get(cell, 0) | 1 << side
    tasks = [(board.roots[cell, marker.terrain], marker.value) for marker, cell in game.active]
    regions = {}
    for root, own in gaps.items():
        territory, assets = board.territories[root], NOTHING
        for cell in territory.cells:
            assets = assets.plus(assets_of(board.tiles[cell].tile, territory.terrain))
        markers = tuple(value for home, value in tasks if home == root)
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
    near = [other for other in others if not own.keys().isdisjoint(other.gaps) and other is not region]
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
