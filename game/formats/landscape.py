"""A landscape that is built on with no tasks and no score, and its saved entry."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.editions.registry import card_of
from game.engine.board import Placed
from game.engine.free_map import is_sound
from game.engine.hexes import Cell
from game.engine.moves import Move
from game.engine.tiles import NotationError, Tile
from game.formats.export import checksum
from game.formats.save import MAX_TIME, Document, Fields, Unreadable, entry, filled, open_entry, require

MAX_TILES = 500
#: How many changes Undo can take back.
MAX_CHANGES = 100
_MAX_KINDS = 1000
_MAX_WORD = 100
#: No map gets so far from its first tile, even by taking tiles away behind it.
_FURTHEST = 99_999

Laid = tuple[Cell, Placed]


class Landscape(NamedTuple):
    id: str
    #: The tile that is to be placed next.
    hand: Tile
    tiles: tuple[Laid, ...] = ()
    #: The tiles that were last placed or taken away, the latest last. The map tells which of the two.
    changes: tuple[Laid, ...] = ()
    #: The tiles of the game that it began as, and the `mark` of that game's map.
    shown: tuple[Tile, ...] = ()
    origin: str = ""
    #: When it was last changed, in seconds since 1970.
    time: int = 0

    @property
    def mark(self) -> str:
        """Equal for equal maps."""
        return checksum(sorted((cell, str(p.tile), p.rotation, p.heart) for cell, p in self.tiles))


def write_landscape(landscape: Landscape) -> Document:
    laid = (placed.tile for _, placed in landscape.tiles + landscape.changes)
    kinds = {tile: n for n, tile in enumerate(dict.fromkeys((*landscape.shown, *laid, landscape.hand)))}

    def words(tiles: Sequence[Laid]) -> str:
        return ";".join([f"{kinds[p.tile]}@{Move(cell, p.rotation, p.heart)}" for cell, p in tiles])

    fields = filled(
        id=landscape.id,
        shown=len(set(landscape.shown)),
        hand=kinds[landscape.hand],
        map=words(landscape.tiles),
        changes=words(landscape.changes),
        origin=landscape.origin,
        time=landscape.time,
    )
    return entry("landscape", fields, {"tiles": list(map(str, kinds))})


def read_landscape(value: object) -> Landscape:
    """Raises `Unreadable`."""
    fields = open_entry(value, "landscape")
    try:
        kinds = tuple(map(_tile, fields.texts("tiles", _MAX_KINDS)))
        require(kinds, "tiles")
        tiles, changes = _laid(fields, "map", kinds, MAX_TILES), _laid(fields, "changes", kinds, MAX_CHANGES)
    except NotationError as error:
        raise Unreadable("damaged", str(error)) from None
    require(len(dict(tiles)) == len(tiles) and is_sound(dict(tiles)), "map")
    return Landscape(
        fields.id("id"),
        kinds[fields.number("hand", len(kinds) - 1)],
        tiles,
        changes,
        kinds[: fields.number("shown", len(kinds))],
        fields.text("origin", _MAX_WORD),
        fields.number("time", MAX_TIME),
    )


@lru_cache(maxsize=256)
def _tile(text: str) -> Tile:
    require(len(text) <= _MAX_WORD, "tiles")
    tile = Tile.parse(text)
    if tile.special:
        if (card := card_of(tile)) is None:
            raise Unreadable("newer")
        require(card.id == tile.special and card.tile, "special")
    return tile


def _laid(fields: Fields, name: str, kinds: Sequence[Tile], most: int) -> tuple[Laid, ...]:
    text = fields.text(name, most * _MAX_WORD)
    words = text.split(";") if text else []
    require(len(words) <= most, name)
    laid = []
    for kind, (cell, rotation, heart, *_) in map(_word, words):
        require(kind < len(kinds), name)
        laid.append((cell, Placed(kinds[kind], rotation, kinds[kind].turned(rotation), heart)))
    return tuple(laid)


@lru_cache(maxsize=2 * MAX_TILES)
def _word(word: str) -> tuple[int, Move]:
    """Every save is read back, and nearly all its words are those of the save before."""
    kind, _, notation = word.partition("@")
    require(len(word) <= _MAX_WORD and kind.isascii() and kind.isdigit(), "tile")
    move = Move.parse(notation)
    require(move.places and max(map(abs, move.cell)) <= _FURTHEST, "cell")
    return int(kind), move
