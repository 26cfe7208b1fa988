"""A map outside any game, from which tiles may also be taken away."""

from collections.abc import Collection, Mapping

from game.engine.board import Board, Placed, lines_fit
from game.engine.contacts import EMPTY
from game.engine.hexes import Cell, neighbours


def reached(cells: Collection[Cell]) -> list[Cell]:
    """Those that hang together with the first, each after one of its neighbours."""
    found = [*cells][:1]
    left = set(cells).difference(found)
    for cell in found:
        for other in neighbours(cell):
            if other in left:
                left.remove(other)
                found.append(other)
    return found


def holds_together(cells: Collection[Cell]) -> bool:
    return len(reached(cells)) == len(cells)


def is_sound(tiles: dict[Cell, Placed]) -> bool:
    """Whether the tiles hold together, and no track or stream is cut off."""
    board = Board()
    board.tiles = tiles
    return holds_together(tiles) and all(
        lines_fit(placed.edges, board.facing(cell)) for cell, placed in tiles.items()
    )


def board_of(tiles: Mapping[Cell, Placed]) -> Board:
    """The tiles must hold together. They need not have done so in their order, which is kept."""
    board = Board()
    for cell in reached(tiles):
        if not board.tiles:
            board.frontier = {cell: EMPTY * 6}
        tile, rotation, _, heart = tiles[cell]
        board = board.with_tile(cell, tile, rotation, heart)
    board.tiles = dict(tiles)
    return board
