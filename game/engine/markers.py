"""Task markers, and what becomes of them."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.hexes import Cell
from game.engine.tiles import Terrain


class Marker(NamedTuple):
    """Asks for a territory of `terrain` with exactly `value` tiles."""

    terrain: Terrain
    value: int

    def __str__(self) -> str:
        return f"{self.terrain}{self.value}"


class Task(NamedTuple):
    """A marker on the map, standing on its Task tile."""

    marker: Marker
    cell: Cell


class Fate(StrEnum):
    WAITING = "waiting"
    COMPLETED = "completed"
    TOO_LARGE = "too-large"
    CLOSED_SHORT = "closed-short"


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
    """What a placement would do to one task. `before` is 0 for the marker in hand."""

    task: Task
    before: int
    size: int
    open_edges: int
    fate: Fate


def fate_of(marker: Marker, size: int, open_edges: int) -> Fate:
    """The exact size completes a marker, even if the territory has just closed."""
    if size == marker.value:
        return Fate.COMPLETED
    if size > marker.value:
        return Fate.TOO_LARGE
    return Fate.WAITING if open_edges else Fate.CLOSED_SHORT
