"""Every edition, under every version of its rules. Nothing else outside its folder names one."""

from collections.abc import Callable, Iterable, Iterator

from game.editions import classic
from game.editions.card import Card
from game.editions.duel import edition as duel
from game.editions.edition import Edition
from game.editions.setup import Setup
from game.editions.short import edition as short
from game.engine.game import Deal
from game.engine.tiles import Tile
from game.text import Message
from game.text.terms import LINE_NAMES

#: By id, the oldest rules first. In the browser, an edition is loaded when its function is first called.
EDITIONS: dict[str, Callable[[], tuple[Edition, ...]]] = {
    "classic": lambda: classic.VERSIONS,
    "duel": lambda: duel.VERSIONS,
    "short": lambda: short.VERSIONS,
}

#: What a game is unless it says otherwise, and what data from before there were editions means.
DEFAULT, ORIGINAL = classic.VERSIONS[-1], classic.VERSIONS[0]


def deal(seed: str, unlocks: Iterable[str] = (), edition: str = DEFAULT.id) -> Deal:
    """The piles that a seed gives. Raises `ValueError` for an unknown unlock or edition."""
    return Setup(named(edition), seed, frozenset(unlocks)).deal()


def named(id: str) -> Edition:
    """Under its newest rules. Raises `ValueError`."""
    if id not in EDITIONS:
        raise ValueError(f"unknown edition {id!r}; choose from {', '.join(EDITIONS)}")
    return EDITIONS[id]()[-1]


def find(id: str, rules: int) -> Edition | None:
    """None for an edition or for rules of a later release."""
    return next((edition for edition in EDITIONS.get(id, tuple)() if edition.rules == rules), None)


def newest(edition: Edition) -> Edition:
    return named(edition.id)


def modernised(setup: Setup) -> Setup:
    """Under the newest rules, unless they would play it differently."""
    modern = setup._replace(edition=newest(setup.edition))
    return modern if modern.rules == setup.rules else setup


def name_of(id: str) -> Message:
    """Of a score line, a card or a box. No id means two things, in any edition."""
    return LINE_NAMES.get(id) or next(edition.things[id].name for edition in _all() if id in edition.things)


def card_of(tile: Tile) -> Card | None:
    """The card that brings a Special tile, whatever its edges, or exactly this Task tile."""
    cards = (card for edition in _all() for card in edition.cards.values())
    return next((card for card in cards if card.id == tile.special or card.tile == tile), None)


def _all() -> Iterator[Edition]:
    return map(named, EDITIONS)
