"""A tile where it does not lie."""

from game.art.geometry import HEX_PATH
from game.art.palette import Palette
from game.art.pieces import heart
from game.engine.moves import Move
from game.engine.tiles import Tile
from game.landscape.tile import tile_art
from game.ui.core.markup import Node, h, raw
from game.ui.play.land import at


def ghost_tile(tile: Tile, move: Move, palette: Palette) -> Node:
    art = tile_art(tile, move.rotation, palette)
    face = art.base + art.ground + art.props + art.flags + (heart(move.heart, palette) if move.heart else "")
    ring = h("path.ring.under", d=HEX_PATH), h("path.ring", d=HEX_PATH)
    return h("g.ghost", raw("g", face), ring, transform=at(move.cell))
