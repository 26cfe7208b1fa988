"""How a card tells the adviser what it is likely to score, and what it takes to earn it."""

import operator
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.engine.board import Board
from game.engine.hexes import Cell
from game.engine.tiles import Terrain, Tile


class Assets(NamedTuple):
    """What scores in a territory, apart from markers."""

    #: How often it scores its size once it is closed.
    flags: int = 0
    #: The points that it would give to each of its keepers.
    herd: int = 0
    keepers: int = 0
    #: How often a completed marker scores again.
    repeats: int = 0
    #: Each a size to reach, and the points for that.
    prizes: tuple[tuple[int, int], ...] = ()

    def plus(self, other: "Assets") -> "Assets":
        if other is NOTHING:
            return self
        return other if self is NOTHING else Assets(*map(operator.add, self, other))


NOTHING = Assets()


class Aim(NamedTuple):
    """What is worth more than its points while the players try to earn a card."""

    #: The terrains that the next four are about.
    terrains: tuple[Terrain, ...] = ()
    #: The extra worth of each point of a marker.
    markers: float = 0.0
    #: The same for each tile of the longest line.
    line: float = 0.0
    #: The same for each point from flags, times their number in one territory; and how many that must have.
    gathered_flags: float = 0.0
    least_flags: int = 0
    #: A kind of heart, the extra worth of each side that matches, and that of matching all round.
    heart: str = ""
    heart_side: float = 0.0
    perfect_heart: float = 0.0


class Prospect(Protocol):
    """The map as it is, or as a tile that the adviser is trying would leave it, and what is still to come."""

    #: Without the tile that is being tried.
    board: Board
    tried: tuple[Cell, Tile] | None
    #: The turns that are left for building, and the Task tiles that are still to come.
    turns: float
    task_tiles: int

    def board_after(self) -> Board:
        """With the tile that is being tried. This is the slow way to look."""

    def tile(self, cell: Cell) -> Tile | None: ...

    def fillable(self, cell: Cell) -> bool:
        """Whether the cell is empty, lies beside the map, and takes some tile that is still to come."""

    def filling(self, cells: Sequence[Cell]) -> tuple[float, float]:
        """The chance that these empty cells are all filled in time, and the turns that are lost on it."""
