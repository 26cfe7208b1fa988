"""The map: placed tiles and their territories, kept up to date one tile at a time."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.hexes import ORIGIN, SIDES, Cell, neighbours, opposite
from game.engine.tiles import CLOUD, STREAM, TRACK, Terrain, Tile

#: What a side faces while no tile lies across it.
EMPTY = "."
_NOTHING_AROUND = EMPTY * 6

#: One terrain of one tile. A territory is known by one of its patches, its root.
Patch = tuple[Cell, Terrain]


class Placed(NamedTuple):
    """A tile on the map, with its `edges` by side as it lies."""

    tile: Tile
    rotation: int
    edges: str
    heart: str = ""


class Territory(NamedTuple):
    """Tiles joined by facing edges of one terrain. `flags` names a cell once for each flag on it."""

    terrain: Terrain
    cells: frozenset[Cell]
    open_edges: int
    flags: tuple[Cell, ...] = ()

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def closed(self) -> bool:
        return not self.open_edges


class Change(NamedTuple):
    """A territory as a placement would leave it.

    `roots` are the present territories that it is made of. If `joined`, the new tile is part of it;
    otherwise the tile only closes some of its edges.
    """

    terrain: Terrain
    size: int
    open_edges: int
    roots: list[Patch]
    joined: bool


@lru_cache(maxsize=16384)
def _sides_with(letter: str, edges: str) -> int:
    """One bit for each side that shows the letter."""
    return sum(1 << side for side in SIDES if edges[side] == letter)


@lru_cache(maxsize=16384)
def _line_bits(edges: str) -> tuple[int, int]:
    """Two bits for each side: which line it shows, and whether it matters what it faces."""
    lines = strict = 0
    for edge in edges:
        lines = lines << 2 | (edge == TRACK) | (edge == STREAM) << 1
        strict = strict << 2 | (0 if edge in (EMPTY, CLOUD) else 3)
    return lines, strict


@lru_cache(maxsize=1024)
def _turned_line_bits(edges: str) -> tuple[tuple[int, int, int], ...]:
    return tuple((rotation, *_line_bits(Tile(edges).turned(rotation))) for rotation in SIDES)


def rotations_that_fit(edges: str, facing: str) -> list[int]:
    """Track faces only track, and stream only stream. An empty cell or a cloud takes anything."""
    theirs, matter = _line_bits(facing)
    return [turn for turn, mine, strict in _turned_line_bits(edges) if not (mine ^ theirs) & strict & matter]


@lru_cache(maxsize=16384)
def lines_fit(edges: str, facing: str) -> bool:
    """Whether the edges fit as they lie."""
    return 0 in rotations_that_fit(edges, facing)


class Board:
    """An immutable map. Treat its dictionaries as read-only."""

    __slots__ = ("frontier", "roots", "specials", "territories", "tiles")

    def __init__(self) -> None:
        #: In the order in which they were placed.
        self.tiles: dict[Cell, Placed] = {}
        #: Each cell that could take a tile, with the edge that each of its sides faces.
        self.frontier: dict[Cell, str] = {ORIGIN: _NOTHING_AROUND}
        self.roots: dict[Patch, Patch] = {}
        self.territories: dict[Patch, Territory] = {}
        #: Where the Special tiles lie, by the id on them.
        self.specials: dict[str, tuple[Cell, ...]] = {}

    def territory(self, cell: Cell, terrain: Terrain) -> Territory | None:
        """The territory that this terrain of the tile on `cell` belongs to."""
        root = self.roots.get((cell, terrain))
        return self.territories[root] if root else None

    def facing(self, cell: Cell) -> str:
        """The edge that each side of any cell faces."""
        return "".join(
            placed.edges[opposite(side)] if (placed := self.tiles.get(other)) else EMPTY
            for side, other in enumerate(neighbours(cell))
        )

    def surroundings(self, cell: Cell, terrain: Terrain) -> Hashable:
        """Equal for frontier cells where any one tile would fit alike and leave this terrain alike."""
        facing = self.frontier[cell]
        if terrain not in facing:
            return facing
        around = neighbours(cell)
        roots = [self.roots[around[side], terrain] for side in SIDES if facing[side] == terrain]
        parts = [(roots.index(root), self.territories[root]) for root in roots]
        return facing, *[(number, len(part.cells), part.open_edges) for number, part in parts]

    def open_sides(self, territory: Territory) -> Iterator[tuple[Cell, int]]:
        """Where the territory's open edges are, as (cell, side)."""
        for cell in sorted(territory.cells):
            edges = self.tiles[cell].edges
            for side, other in enumerate(neighbours(cell)):
                if edges[side] == territory.terrain and other not in self.tiles:
                    yield cell, side

    def changes(self, cell: Cell, edges: str) -> list[Change]:
        """Every territory that a tile on this frontier cell would make, grow or hem in."""
        terrains = dict.fromkeys((edges + self.frontier[cell]).replace(EMPTY, "").replace(CLOUD, ""))
        return [change for terrain in terrains for change in self.changes_to(terrain, cell, edges)]

    def changes_to(self, terrain: Terrain, cell: Cell, edges: str) -> list[Change]:
        """The changes to the territories of one terrain; first the tile's own, if it has one.

        It looks at six neighbours and copies nothing, so its cost does not grow with the map.
        """
        closing: dict[Patch, int] = {}
        joining: list[Patch] = []
        size, open_edges = 1, 0
        for side, theirs in enumerate(self.frontier[cell]):
            if theirs == terrain:
                root = self.roots[neighbours(cell)[side], terrain]
                closing[root] = closing.get(root, 0) + 1
                if edges[side] == terrain and root not in joining:
                    joining.append(root)
            elif theirs == EMPTY and edges[side] == terrain:
                open_edges += 1
        for root in joining:
            old = self.territories[root]
            size += len(old.cells)
            open_edges += old.open_edges - closing.pop(root)
        changes = [Change(terrain, size, open_edges, joining, True)] if terrain in edges else []
        for root, closed in closing.items():
            old = self.territories[root]
            changes.append(Change(terrain, len(old.cells), old.open_edges - closed, [root], False))
        return changes

    def extent(self, terrain: Terrain, cell: Cell, edges: str) -> tuple[int, int]:
        """The size and the open edges that a tile on this frontier cell would give its own territory."""
        facing = self.frontier[cell]
        if terrain not in facing:
            return 1, (_sides_with(terrain, edges) & _sides_with(EMPTY, facing)).bit_count()
        own = self.changes_to(terrain, cell, edges)[0]
        return own.size, own.open_edges

    def with_tile(self, cell: Cell, tile: Tile, rotation: int, heart: str = "") -> "Board":
        """This map with one more tile, on a frontier cell."""
        edges = tile.turned(rotation)
        board = Board()
        board.tiles = {**self.tiles, cell: Placed(tile, rotation, edges, heart)}
        board.specials = self.specials
        if tile.special:
            board.specials = {**self.specials, tile.special: (*self.specials.get(tile.special, ()), cell)}
        board.roots = self.roots.copy()
        board.territories = self.territories.copy()
        board.frontier = self.frontier.copy()
        del board.frontier[cell]
        for side, other in enumerate(neighbours(cell)):
            if other not in self.tiles:
                facing, back = board.frontier.get(other, _NOTHING_AROUND), opposite(side)
                board.frontier[other] = facing[:back] + edges[side] + facing[back + 1 :]
        for change in self.changes(cell, edges):
            if change.joined:
                board._join(cell, tile, change)
            else:
                old = self.territories[change.roots[0]]
                board.territories[change.roots[0]] = old._replace(open_edges=change.open_edges)
        return board

    def _join(self, cell: Cell, tile: Tile, change: Change) -> None:
        """Union by size: the largest part keeps its root, and the others point straight at it."""
        terrain = change.terrain
        root = max(change.roots, key=lambda part: self.territories[part].size, default=(cell, terrain))
        self.roots[cell, terrain] = root
        cells, flags = frozenset((cell,)), (cell,) * tile.flags.count(terrain)
        for part in change.roots:
            old = self.territories.pop(part)
            cells, flags = old.cells | cells, old.flags + flags
            if part != root:
                self.roots.update(((member, terrain), root) for member in old.cells)
        self.territories[root] = Territory(terrain, cells, change.open_edges, flags)
