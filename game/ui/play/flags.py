"""The flags on the map. They float over the land, where the style sheet can keep them large enough to see."""

from functools import lru_cache

from game.art.palette import Palette
from game.art.pieces import flag
from game.engine.board import Board, Territory
from game.engine.events import Events
from game.engine.hexes import neighbours
from game.landscape.tile import flag_spots
from game.ui.core.markup import Node, h, raw
from game.ui.core.turn import Turn
from game.ui.play.land import at

#: Behind the cloth of a flag that has scored.
_GLORY = '<circle cx="9" cy="-24" r="16"/>'
_CELL = '<path class="cell" d="M11-10l8.7 5v10L11 10 2.3 5V-5z"/>'
_TICK = '<circle cx="9" r="8"/><path class="tick" d="M5 0l3 3.5 5-6.5"/>'


@lru_cache(maxsize=2)
def flags(turn: Turn, events: Events, palette: Palette) -> Node:
    """A flag waves when the tile that has just been laid closes its territory.

    Of several flags in one territory, the one in front has the tag.
    """
    board, tiles = turn.game.board, turn.game.board.tiles
    drawn = []
    for cell in sorted((cell for cell in tiles if tiles[cell].tile.flags), key=lambda cell: cell[::-1]):
        for terrain, spot in flag_spots(tiles[cell].tile, tiles[cell].rotation):
            waving = any(closed.terrain == terrain and cell in closed.cells for closed in events.closed_flags)
            cloth = raw("g", flag(terrain, palette), cls="waving" if waving else None)
            territory = board.territories[board.roots[cell, terrain]]
            face = h(
                "g.flag",
                raw("g.glory", _GLORY) if territory.closed else None,
                cloth,
                _tag(board, territory) if cell == max(territory.flags, key=lambda at: at[::-1]) else None,
                cls="closed" * territory.closed,
            )
            drawn.append(h("g", face, transform=at(cell, *spot), key=f"{cell} {terrain}"))
    return h("g", drawn)


def gaps(board: Board, territory: Territory) -> int:
    """How many empty cells must be filled to close it."""
    return len({neighbours(cell)[side] for cell, side in board.open_sides(territory)})


def _tag(board: Board, territory: Territory) -> Node:
    """Its size and beside it, in a little free cell, its gaps. Once it is closed, a tick."""
    size = (
        f'<rect x="-21" y="-8" width="20" height="16" rx="5"/><text x="-11" y="4.6">{territory.size}</text>'
    )
    rest = (
        _TICK
        if territory.closed
        else f'{_CELL}<text class="gaps" x="11" y="4">{gaps(board, territory)}</text>'
    )
    return raw("g.tag", size + rest, transform="translate(6 3)")
