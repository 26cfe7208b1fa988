"""The base game and its campaign."""

from game.editions.card import Card
from game.editions.classic.boxes import boxes
from game.editions.classic.cards import CARDS, OF_RULES_1
from game.editions.classic.ranks import RANKS
from game.editions.classic.tiles import LANDSCAPE, MARKER_VALUES, TASKS
from game.editions.classic.track import TRACK
from game.editions.edition import Edition
from game.editions.pieces import Pieces
from game.engine.markers import Marker
from game.engine.tiles import TASK_TYPES
from game.text import message

_MARKERS = tuple(Marker(terrain, value) for terrain in TASK_TYPES for value in MARKER_VALUES)
#: The unlocks of the first release.
_ALL = (1 << 31) - 1


def _edition(rules: int, *older: Card) -> Edition:
    cards = {card.id: card for card in (*CARDS, *older)}.values()
    return Edition(
        "classic",
        rules,
        Pieces(LANDSCAPE + TASKS, _MARKERS),
        RANKS,
        name=message("Base game"),
        put_away=3,
        extras=(*boxes(cards), *cards),
        track=TRACK,
        all_bits=_ALL,
    )


VERSIONS = (_edition(1, *OF_RULES_1), _edition(2))
