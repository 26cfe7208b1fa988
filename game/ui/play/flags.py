"""The flags on the map. They float over the land, where the style sheet can keep them large enough to see."""

from functools import lru_cache

from game.art.palette import Palette
from game.art.pieces import flag
from game.engine.events import Events
from game.landscape.tile import flag_spots
from game.ui.core.markup import Node, h, raw
from game.ui.core.turn import Turn
from game.ui.play.land import at


@lru_cache(maxsize=2)
def flags(turn: Turn, events: Events, palette: Palette) -> Node:
    """A flag waves when the tile that has just been laid closes its territory."""
    tiles = turn.game.board.tiles

    drawn = []
    for cell in sorted((cell for cell in tiles if tiles[cell].tile.flags), key=lambda cell: cell[::-1]):
        for terrain, spot in flag_spots(tiles[cell].tile, tiles[cell].rotation):
            waving = any(closed.terrain == terrain and cell in closed.cells for closed in events.closed_flags)
            cloth = raw("g", flag(terrain, palette), cls="waving" if waving else None)
            drawn.append(h("g", h("g.flag", cloth), transform=at(cell, *spot), key=f"{cell} {terrain}"))
    return h("g", drawn)
