"""Special tiles that score for what lies around them."""

from collections.abc import Sequence

from game.cards.card import Special
from game.engine.board import Board
from game.engine.hexes import Cell, distance, neighbours
from game.engine.markers import Settled


class Circus(Special):
    """10 once all six neighbouring cells hold a tile."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        around = [other for other in neighbours(cell) if other in board.tiles]
        return (10 if len(around) == 6 else 0), around


class Hill(Special):
    """2 for each Task tile exactly two steps away."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        seen = [at for at, placed in board.tiles.items() if placed.tile.task and distance(cell, at) == 2]
        return 2 * len(seen), seen


class LaunchSite(Special):
    """2 for each step that the balloon has drifted from its site, up to `MOST`."""

    MOST = 24

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        path = flight(board, cell)
        return min(self.MOST, 2 * distance(cell, path[-1])), path


def flight(board: Board, site: Cell) -> list[Cell]:
    """The balloon's path: onto each later tile that is laid next to it and farther from the site."""
    order = list(board.tiles)
    path = [site]
    for cell in order[order.index(site) + 1 :]:
        if cell in neighbours(path[-1]) and distance(site, cell) > distance(site, path[-1]):
            path.append(cell)
    return path


def balloon_cells(board: Board) -> list[Cell]:
    """Where a balloon floats now."""
    return [flight(board, site)[-1] for site in board.specials.get("balloon-launch-site", ())]
