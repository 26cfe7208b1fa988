"""The Duel's pieces, and its one module."""

from game.editions.card import Unlock
from game.editions.duel import hearts, photographer, sights
from game.editions.duel.tiles import DOUBLE_VALUE, LANDSCAPE, MARKER_VALUES, TASKS
from game.editions.edition import Edition
from game.editions.pieces import Pieces
from game.engine.game import Pick
from game.engine.markers import Marker
from game.engine.match import PICKS_AT
from game.engine.tiles import DOUBLES, TASK_TYPES, WRAPAROUND
from game.text import message

_MARKERS = (
    *(Marker(type, value) for type in (*TASK_TYPES, WRAPAROUND) for value in MARKER_VALUES),
    *(Marker(type, DOUBLE_VALUE) for type in DOUBLES),
)
_TILE_CARDS = (*sights.CARDS, photographer.CARD)


class _PointsOfInterest(Unlock):
    id, bit = "points-of-interest", 0
    name = message("Points of Interest")
    rule = message(
        "At {first}, {second} and {third} completed tasks, you pick a reward for your own map.",
        **dict(zip(("first", "second", "third"), PICKS_AT, strict=True)),
    )
    pieces = Pieces(picks=(hearts.PICK, *(Pick(card.id, card, card.tile) for card in _TILE_CARDS)))


VERSIONS = (
    Edition(
        "duel",
        1,
        Pieces(LANDSCAPE + TASKS, _MARKERS),
        (),
        name=message("Duel"),
        about=message(
            "Both sides place the same tile, each on their own map. A Task tile comes whenever either has "
            "fewer than three tasks. The higher score wins."
        ),
        put_away=3,
        sides=2,
        most_players=2,
        extras=(_PointsOfInterest(), hearts.CARD, *_TILE_CARDS),
        all_bits=1,
    ),
)
