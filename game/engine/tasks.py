"""The kinds of task. Each answers for several rotations at once, and without placing the tile."""

from collections.abc import Hashable, Sequence
from typing import Protocol, TypeVar

from game.engine.board import Board
from game.engine.contacts import EMPTY, turned_sides
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Fate, Marker, Progress, Standing, Task
from game.engine.tiles import DOUBLES, TASK_TYPES, WRAPAROUND, Terrain, Tile

_Part = TypeVar("_Part", Standing, Progress)


class Kind(Protocol):
    #: The terrains whose territories count for it.
    terrains: tuple[Terrain, ...]

    def standing(self, board: Board, task: Task) -> Standing:
        """How a task that is on the map stands."""

    def starting(self, board: Board, tile: Tile, task: Task, rotations: Sequence[int]) -> list[Progress]:
        """How a Task tile would leave its own task."""

    def progress(
        self, board: Board, tile: Tile, task: Task, cell: Cell, rotations: Sequence[int]
    ) -> list[Progress]:
        """What a tile on `cell` would do to a task on the map. Empty if it would not touch the task."""

    def surroundings(self, board: Board, cell: Cell) -> Hashable:
        """Equal for any two cells on which a Task tile of this kind has the same legal rotations."""


def fate_of(value: int, size: int, open_edges: int) -> Fate:
    """The exact size completes a marker, even if the territory has just closed."""
    if size == value:
        return Fate.COMPLETED
    if size > value:
        return Fate.TOO_LARGE
    return Fate.WAITING if open_edges else Fate.CLOSED_SHORT


class ExactSize:
    """The Task tile's territory of one terrain must have exactly the marker's number of tiles."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self.terrains: tuple[Terrain, ...] = (terrain,)

    def standing(self, board: Board, task: Task) -> Standing:
        _, cells, open_edges, _ = board.territories[board.roots[task.cell, self._terrain]]
        return Standing(cells, open_edges, fate_of(task.marker.value, len(cells), open_edges))

    def starting(self, board: Board, tile: Tile, task: Task, rotations: Sequence[int]) -> list[Progress]:
        contacts, _ = board.contacts(self._terrain, task.cell)
        sides, value, outcomes = turned_sides(self._terrain, tile.edges), task.marker.value, []
        for rotation in rotations:
            size, open_edges = contacts.joined(sides[rotation])
            outcomes.append(Progress(task, 0, size, open_edges, fate_of(value, size, open_edges)))
        return outcomes

    def progress(
        self, board: Board, tile: Tile, task: Task, cell: Cell, rotations: Sequence[int]
    ) -> list[Progress]:
        terrain, value = self._terrain, task.marker.value
        if terrain not in board.frontier[cell]:
            return []
        root = board.roots[task.cell, terrain]
        if board.territories[root].cells.isdisjoint(neighbours(cell)):
            return []
        contacts, roots = board.contacts(terrain, cell)
        if root not in roots:
            return []
        faced, before, still_open = contacts.parts[roots.index(root)]
        hemmed_in = Progress(task, before, before, still_open, fate_of(value, before, still_open))
        sides, outcomes = turned_sides(terrain, tile.edges), []
        for rotation in rotations:
            if sides[rotation] & faced:
                size, open_edges = contacts.joined(sides[rotation])
                outcomes.append(Progress(task, before, size, open_edges, fate_of(value, size, open_edges)))
            else:
                outcomes.append(hemmed_in)
        return outcomes

    def surroundings(self, board: Board, cell: Cell) -> Hashable:
        facing = board.frontier[cell]
        return (facing, board.contacts(self._terrain, cell)[0]) if self._terrain in facing else facing


class Wraparound:
    """The Task tile must have exactly the marker's number of neighbours. They come one at a time."""

    terrains: tuple[Terrain, ...] = ()

    def standing(self, board: Board, task: Task) -> Standing:
        cells = frozenset(cell for cell in neighbours(task.cell) if cell in board.tiles)
        return Standing(cells, *self._progress(task, 0, len(cells))[3:])

    def starting(self, board: Board, tile: Tile, task: Task, rotations: Sequence[int]) -> list[Progress]:
        return [self._progress(task, 0, 6 - board.frontier[task.cell].count(EMPTY))] * len(rotations)

    def progress(
        self, board: Board, tile: Tile, task: Task, cell: Cell, rotations: Sequence[int]
    ) -> list[Progress]:
        if cell not in neighbours(task.cell):
            return []
        before = self.standing(board, task).size
        return [self._progress(task, before, before + 1)] * len(rotations)

    def surroundings(self, board: Board, cell: Cell) -> Hashable:
        return board.frontier[cell]

    def _progress(self, task: Task, before: int, size: int) -> Progress:
        """It is never closed short, even by six neighbours under a higher marker."""
        return Progress(task, before, size, 6 - size, fate_of(task.marker.value, size, open_edges=1))


class Double:
    """Either of two territories will do. It stands as the one that is nearer to completing it."""

    def __init__(self, terrains: str) -> None:
        self.terrains = tuple(terrains)

    def standing(self, board: Board, task: Task) -> Standing:
        return _leading([KINDS[part.marker.type].standing(board, part) for part in parts(task)])

    def starting(self, board: Board, tile: Tile, task: Task, rotations: Sequence[int]) -> list[Progress]:
        each = [KINDS[part.marker.type].starting(board, tile, part, rotations) for part in parts(task)]
        return [_leading(pair)._replace(task=task) for pair in zip(*each, strict=True)]

    def progress(
        self, board: Board, tile: Tile, task: Task, cell: Cell, rotations: Sequence[int]
    ) -> list[Progress]:
        each = {
            part: KINDS[part.marker.type].progress(board, tile, part, cell, rotations) for part in parts(task)
        }
        if not any(each.values()):
            return []
        pairs = zip(
            *(found or [at_rest(board, part)] * len(rotations) for part, found in each.items()), strict=True
        )
        before = self.standing(board, task).size
        return [_leading(pair)._replace(task=task, before=before) for pair in pairs]

    def surroundings(self, board: Board, cell: Cell) -> Hashable:
        return tuple(KINDS[terrain].surroundings(board, cell) for terrain in self.terrains)


def _leading(both: Sequence[_Part]) -> _Part:
    order = (Fate.CLOSED_SHORT, Fate.TOO_LARGE, Fate.WAITING, Fate.COMPLETED)
    return max(both, key=lambda part: (order.index(part.fate), part.size))


def parts(task: Task) -> tuple[Task, ...]:
    """The simple tasks of which any one completes this one: the two of a Double, or else itself."""
    type, value = task.marker
    return tuple(Task(Marker(part, value), task.cell) for part in type) if type in DOUBLES else (task,)


def at_rest(board: Board, task: Task) -> Progress:
    """A task on the map, after a placement that does not touch it."""
    standing = KINDS[task.marker.type].standing(board, task)
    return Progress(task, standing.size, standing.size, standing.open_edges, standing.fate)


#: By the type of a marker, which is what follows ``task=`` on its tile.
KINDS: dict[str, Kind] = {
    **{terrain: ExactSize(terrain) for terrain in TASK_TYPES},
    WRAPAROUND: Wraparound(),
    **{terrains: Double(terrains) for terrains in DOUBLES},
}
