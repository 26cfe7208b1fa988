"""Landscapes that have been built on, and storage that holds one."""

from functools import cache

from game.editions.registry import DEFAULT
from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.contacts import rotations_that_fit
from game.engine.hexes import ORIGIN, distance
from game.engine.tiles import Tile
from game.formats.landscape import Landscape
from tests.campaigns import stocked

LANDSCAPE = "1a0d5ca9e001"


@cache
def grown(size, seed="grown"):
    """A roundish map of a first game's tiles."""
    board, chance = Board(), Chance(seed)
    while len(board.tiles) < size:
        tile = chance.choice(DEFAULT.first_game.tiles)
        cells = [cell for cell, facing in board.frontier.items() if rotations_that_fit(tile.edges, facing)]
        if cells:
            cell = min(cells, key=lambda cell: distance(cell, ORIGIN))
            board = board.with_tile(
                cell, tile, chance.choice(rotations_that_fit(tile.edges, board.frontier[cell]))
            )
    return Landscape(LANDSCAPE, Tile("FFFFFM"), tuple(board.tiles.items()), time=1_700_000_000)


def row(*tiles):
    """From the centre eastwards."""
    board = Board()
    for q, tile in enumerate(tiles):
        board = board.with_tile((q, 0), Tile.parse(tile), 0)
    return Landscape(LANDSCAPE, Tile("FFFFFM"), tuple(board.tiles.items()))


def building(landscape, *others):
    """Storage in which this landscape is in progress."""
    storage, saves = stocked(*others)
    saves.landscapes.put(landscape)
    saves.set_current(landscape.id)
    return storage
