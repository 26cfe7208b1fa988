"""Maps of whole games, kept so that a redraw does not make them again."""

from functools import lru_cache

from game.art.palette import Palette
from game.editions.card import scoring_cards
from game.engine.board import Board
from game.engine.game import Game
from game.engine.match import Position
from game.engine.moves import IllegalMove
from game.formats.record import Record
from game.landscape.map import map_svg, mini_map
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.widgets import picture


@lru_cache(maxsize=2)
def landscape(record: Record, palette: Palette) -> Node:
    game = ending_of(record)
    return picture(map_svg(game.board, palette, scoring_cards(game), background=False), "share-map")


def sketch(board: Board, palette: Palette) -> Node:
    return picture(mini_map(board, palette), "share-map") if board.tiles else _blank("tile")


@lru_cache(maxsize=24)
def thumbnail(record: Record, palette: Palette) -> Node:
    """A listed game has not been checked yet, and may turn out to be damaged."""
    try:
        return sketch(ending_of(record).board, palette)
    except IllegalMove:
        return _blank("warning")


def _blank(symbol: str) -> Node:
    return h("span.share-map.share-blank", icon(symbol))


@lru_cache(maxsize=8)
def position_of(record: Record) -> Position:
    return record.positions()[-1]


def ending_of(record: Record) -> Game:
    """Of a match, the map that is played here, or else red's."""
    return position_of(record).sides[record.own_side or 0]
