"""What a puzzle asks for. A goal is one or more aims, and any way that meets them all solves it."""

from typing import Literal, NamedTuple

from game.engine.board import Board, Territory
from game.engine.game import Game
from game.engine.hexes import Cell, neighbours
from game.engine.tiles import Terrain

Kind = Literal["task", "flag", "line"]
State = Literal["open", "met", "missed"]


class Aim(NamedTuple):
    """Complete a task of this `size`, close a flag at that size or more, or make a line that long."""

    kind: Kind
    terrain: Terrain
    size: int
    #: Its territory is on the tile with this index, in the order of placing. That tile may be yet to come.
    tile: int

    def cell(self, board: Board) -> Cell | None:
        return [*board.tiles][self.tile] if self.tile < len(board.tiles) else None

    def territory(self, board: Board) -> Territory | None:
        cell = self.cell(board)
        return None if cell is None else board.territory(cell, self.terrain)

    def reached(self, board: Board) -> int:
        territory = self.territory(board)
        return territory.size if territory else 0

    def met_at(self, size: int, open_edges: int) -> bool:
        if self.kind == "task":
            return size == self.size
        return size >= self.size and not (self.kind == "flag" and open_edges)

    def state(self, game: Game) -> State:
        if self.kind == "task":
            cell = self.cell(game.board)
            if settled := next((marker for marker in game.settled if marker.cell == cell), None):
                return "met" if settled.completed else "missed"
        elif territory := self.territory(game.board):
            if self.met_at(territory.size, territory.open_edges):
                return "met"
            if territory.closed:
                return "missed"
        return "open"


Goal = tuple[Aim, ...]


def state_of(goal: Goal, game: Game) -> State:
    states = {aim.state(game) for aim in goal}
    if states == {"met"}:
        return "met"
    return "missed" if "missed" in states or game.finished else "open"


def helped(goal: Goal, before: Game, after: Game) -> list[Aim]:
    """The open aims whose territory a move has made larger or, for a flag, has closed in."""
    cell = after.events.placed
    return [
        aim
        for aim in goal
        if aim.state(before) == "open"
        and (
            aim.reached(after.board) > aim.reached(before.board)
            or (aim.kind == "flag" and cell in gaps(before.board, aim.territory(before.board)))
        )
    ]


def gaps(board: Board, territory: Territory | None) -> set[Cell]:
    """The empty cells that its open edges face."""
    return {neighbours(cell)[side] for cell, side in board.open_sides(territory)} if territory else set()
