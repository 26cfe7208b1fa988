"""Everything that can be added to a first game, by id."""

from collections.abc import Iterable
from typing import NamedTuple

from game.cards import CARDS
from game.content.tiles import BOX_1, BOX_2
from game.engine.markers import Marker
from game.engine.moves import RED_HEART
from game.engine.tiles import TASK_TYPES, Tile


class Pieces(NamedTuple):
    tiles: tuple[Tile, ...] = ()
    markers: tuple[Marker, ...] = ()
    hearts: tuple[str, ...] = ()
    store: bool = False


#: The red hearts on the Advancement track.
TRACK_HEARTS = ("heart-1", "heart-2", "heart-3")

#: Each id brings its own pieces and implies no other. Saves and links depend on the order: add at the end.
UNLOCKS: dict[str, Pieces] = {
    "box-1": Pieces(BOX_1, tuple(Marker(terrain, 4) for terrain in TASK_TYPES)),
    "box-2": Pieces(BOX_2),
    **dict.fromkeys(TRACK_HEARTS, Pieces(hearts=(RED_HEART,))),
    **{c.id: Pieces((c.tile,) if c.tile else (), c.markers, c.hearts, c.store) for c in CARDS.values()},
}

EVERYTHING = frozenset(UNLOCKS)


def unlock_bits(unlocks: Iterable[str]) -> int:
    """One bit for each unlock, in their permanent order."""
    order = list(UNLOCKS)
    return sum(1 << order.index(id) for id in set(unlocks))


def unlocks_of(bits: int) -> frozenset[str] | None:
    """None if a bit stands for an unlock of a later release."""
    if bits >> len(UNLOCKS):
        return None
    return frozenset(id for place, id in enumerate(UNLOCKS) if bits >> place & 1)
