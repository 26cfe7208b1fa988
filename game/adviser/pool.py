"""Many tiles in all their rotations as the bits of one number, so that one ``&`` asks about them all."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.engine.contacts import EMPTY
from game.engine.hexes import SIDES
from game.engine.tasks import KINDS
from game.engine.tiles import CLOUD, DOUBLES, LINES, TERRAINS, Terrain, Tile

#: A set of (tile, rotation) pairs of one pool. Each tile has six bits, and a seventh that stays clear.
Ways = int
#: A set of the sides of one cell: side `s` is the bit ``1 << s``.
Sides = int

ALL_SIDES: Sides = 0b111111
_ALL_ROTATIONS, _CARRY, _WIDTH = 0b111111, 0b1000000, 7


@lru_cache(maxsize=4096)
def sides_of(edges: str, terrain: Terrain) -> Sides:
    """The sides that show a terrain."""
    return sum(1 << side for side in SIDES if edges[side] == terrain)


@lru_cache(maxsize=512)
def _rotations(edges: str) -> tuple[tuple[Terrain, Sides, Ways], ...]:
    """For each terrain of a tile and each side, the rotations that turn the terrain to that side."""
    return tuple(
        (terrain, 1 << side, sum(1 << turn for turn in SIDES if edges[side - turn] == terrain))
        for terrain in dict.fromkeys(edges)
        for side in SIDES
    )


class Pool:
    """The tiles that may still come from the Landscape pile and from the Task pile."""

    def __init__(self, landscape: Sequence[Tile], tasks: Sequence[Tile]) -> None:
        self.landscape_tiles = len(landscape)
        self.everything: Ways = 0
        #: By terrain and `Sides`: the ways that show the terrain on at least one of those sides.
        self.showing: dict[Terrain, list[Ways]] = {terrain: [0] * (ALL_SIDES + 1) for terrain in TERRAINS}
        self._carries = dict.fromkeys(("", *TERRAINS, *KINDS), 0)
        for index, tile in enumerate((*landscape, *tasks)):
            shift = index * _WIDTH
            self.everything |= _ALL_ROTATIONS << shift
            self._carries[tile.task] |= _CARRY << shift
            for terrain, side, rotations in _rotations(tile.edges):
                self.showing[terrain][side] |= rotations << shift
        for showing in self.showing.values():
            for sides in range(1, ALL_SIDES + 1):
                showing[sides] = showing[sides & -sides] | showing[sides & sides - 1]
        self._landscape = self._carries[""]
        self._tasks = sum(self._carries.values()) - self._landscape
        for type in DOUBLES:
            for terrain in type:
                self._carries[terrain] |= self._carries[type]
        #: By side and by the edge that it faces: the ways that cut no line there.
        self.allowed = [{edge: self._allowed(side, edge) for edge in (EMPTY, *TERRAINS)} for side in SIDES]

    def fitting(self, facing: str) -> Ways:
        """The ways that cut no line in a cell whose sides face these edges."""
        ways = self.everything
        for allowed, edge in zip(self.allowed, facing, strict=True):
            ways &= allowed[edge]
        return ways

    def count(self, ways: Ways) -> tuple[int, int]:
        """How many tiles of each pile have one of these ways."""
        # Adding six ones to a tile's bits carries into its seventh unless they are all clear.
        carried = ways + self.everything
        return (carried & self._landscape).bit_count(), (carried & self._tasks).bit_count()

    def counter(self, per_task_tile: float) -> Callable[[Ways], float]:
        """`count` as one number. Nothing is called more often, so it has all that it needs at hand."""
        everything, landscape, tasks = self.everything, self._landscape, self._tasks

        def tiles(ways: Ways) -> float:
            carried = ways + everything
            return (carried & landscape).bit_count() + per_task_tile * (carried & tasks).bit_count()

        return tiles

    def any_way(self, ways: Ways) -> Ways:
        """The same tiles, each in its first rotation only, so that ``&`` compares tiles."""
        return (ways + self.everything & (self._landscape | self._tasks)) >> len(SIDES)

    def count_tasks(self, ways: Ways, type: str) -> int:
        """How many Task tiles of one type have one of these ways. A Double counts for both its areas."""
        return (ways + self.everything & self._carries[type]).bit_count()

    def _allowed(self, side: int, edge: str) -> Ways:
        if edge in (EMPTY, CLOUD):
            return self.everything
        if edge in LINES:
            return self.showing[edge][1 << side] | self.showing[CLOUD][1 << side]
        return self.everything - sum(self.showing[line][1 << side] for line in LINES)
