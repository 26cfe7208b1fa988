"""A small card over the map, on which a new piece explains itself when it first turns up."""

from collections.abc import Iterator
from functools import lru_cache

from game.art.palette import Palette
from game.editions.card import Card, Heart, Novelty, scoring_cards
from game.editions.setup import Setup
from game.engine.game import Game, Hand
from game.engine.moves import SWAP
from game.engine.tiles import DOUBLES, WRAPAROUND
from game.landscape import cards
from game.landscape.tile import tile_svg
from game.text import Text, message
from game.ui.core import words
from game.ui.core.actions import do
from game.ui.core.app import App, Ui
from game.ui.core.markup import Node, h
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.widgets import button, marker_chip, picture

_DOUBLE = Novelty(
    "double",
    message("Double task"),
    message(
        "Either of its two territories will do: grow one to exactly this number. It is lost only when "
        "neither can get there (house rule)."
    ),
    marker=True,
)
_KINDS = dict.fromkeys(DOUBLES, _DOUBLE) | {
    WRAPAROUND: Novelty(
        "wraparound",
        message("Wraparound task"),
        message(
            "Surround this tile with exactly this many tiles. Their terrain does not matter, and it is "
            "never lost."
        ),
        marker=True,
    )
}


def sights(setup: Setup, game: Game) -> Iterator[Card | Novelty]:
    """The new pieces that matter on this turn. Those that will not come again are first."""
    if not (hand := game.hand):
        return
    edition = setup.edition
    if hand.tile.task in _KINDS:
        yield _KINDS[hand.tile.task]
    # Whoever has picked a tile has just read its card.
    yield from (
        card for card in edition.cards.values() if card.tile == hand.tile and card.id not in game.picked
    )
    yield from (
        novelty
        for id, unlock in edition.unlocks.items()
        if id in setup.unlocks and (novelty := unlock.novelty(hand))
    )
    if hand.tile.plain:
        yield from (
            card for card in scoring_cards(game) if isinstance(card, Heart) and card.heart in game.hearts
        )
    if game.deal.store and not game.why_not(SWAP):
        yield from (card for card in edition.cards.values() if card.pieces.store)
    if edition.about:
        yield Novelty(edition.id, edition.name, edition.about)


def first_sight(app: App, table: Table) -> Card | Novelty | None:
    """The one piece to explain now, if any."""
    return _first_unseen(table.record.setup, table.turn, app.saves.settings.seen)


@lru_cache(maxsize=2)
def _first_unseen(setup: Setup, turn: Turn, seen: frozenset[str]) -> Card | Novelty | None:
    return next((sight for sight in sights(setup, turn.game) if f"sight-{sight.id}" not in seen), None)


def got_it(app: App, sight: str) -> None:
    app.saves.change_settings(seen=app.saves.settings.seen | {f"sight-{sight}"})


def play_past(app: App, table: Table) -> None:
    """A move is about to be made, so whatever was being explained has been seen."""
    if sight := first_sight(app, table):
        got_it(app, sight.id)


def explanation(ui: Ui, table: Table) -> Node:
    # The region is always there: a screen reader announces only what arrives in one that it knows.
    sight, hand = first_sight(ui.app, table), table.game.hand
    card = _card(ui.t, ui.palette, sight, hand) if sight and hand else None
    return h("div.sight-region", card, role="status")


@lru_cache(maxsize=2)
def _card(t: Text, palette: Palette, sight: Card | Novelty, hand: Hand) -> Node:
    chip = tag = None
    if isinstance(sight, Card):
        art = picture(cards.card_picture(sight, palette))
        title, rule = t(sight.name), t(sight.rule)
        tag = h("span.learn-house", t("House rule")) if sight.house else None
    else:
        art = picture(tile_svg(hand.tile, 0, palette), "tile")
        title, rule = t(sight.title), t(sight.text)
        if sight.marker and hand.marker:
            chip = marker_chip(hand.marker, words.task_name(t, hand.marker))
    return h(
        "div.sight",
        h("div.sight-art", art, chip),
        h("p.sight-title", h("strong", t("New: {name}", name=title)), " ", tag),
        h("p.sight-rule", rule),
        button(t("Got it"), do(got_it, sight.id), kind="primary", data_testid="got-it"),
        key=sight.id,
    )
