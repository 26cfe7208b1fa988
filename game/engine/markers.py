"""Task markers, and what becomes of them."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.hexes import Cell


class Marker(NamedTuple):
    """Asks for `value` tiles, in the way of its `type`: a key of `game.engine.tasks.KINDS`."""

    type: str
    value: int

    def __str__(self) -> str:
        return f"{self.type}{self.value}"


class Task(NamedTuple):
    """A marker on the map, standing on its Task tile."""

    marker: Marker
    cell: Cell


class Fate(StrEnum):
    WAITING = "waiting"
    COMPLETED = "completed"
    TOO_LARGE = "too-large"
    CLOSED_SHORT = "closed-short"


class Standing(NamedTuple):
    """How a task stands on a map: the tiles that count for it, and the ways in which they can still grow."""

    cells: frozenset[Cell]
    open_edges: int
    fate: Fate

    @property
    def size(self) -> int:
        return len(self.cells)


class Settled(NamedTuple):
    """A marker that has left the map, with the `cells` that its territory had at that moment."""

    marker: Marker
    cell: Cell
    fate: Fate
    cells: frozenset[Cell]

    @property
    def completed(self) -> bool:
        return self.fate is Fate.COMPLETED


class Progress(NamedTuple):
    """What a placement would do to one task. The marker in hand has the move's cell, and 0 `before`."""

    task: Task
    before: int
    size: int
    open_edges: int
    fate: Fate
