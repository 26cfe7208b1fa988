"""A small card over the map, on which an unlocked piece explains itself when it first turns up."""

from functools import lru_cache

from game.app.actions import do
from game.app.learning.first_sight import SEVEN, first_sight, got_it
from game.app.table import Table
from game.cards import CARDS
from game.engine.game import Hand
from game.text import Text
from game.view import words
from game.view.art.palette import Palette
from game.view.art.tile import tile_svg
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import button, marker_chip, picture


def draw(ui: Ui, table: Table) -> Node:
    # The region is always there: a screen reader announces only what arrives in one that it knows.
    sight, hand = first_sight(ui.app, table), table.game.hand
    card = _card(ui.t, ui.palette, sight, hand) if sight and hand else None
    return h("div.sight-region", card, role="status")


@lru_cache(maxsize=1)
def _card(t: Text, palette: Palette, sight: str, hand: Hand) -> Node:
    card = CARDS.get(sight)
    if card:
        from game.view.art.cards import card_picture

        art = picture(card_picture(sight, palette))
        title, rule = t(f"terms.{sight}"), t(f"cards.{sight}")
    else:
        art = picture(tile_svg(hand.tile, 0, palette), "tile")
        title, rule = t(f"tutorial.{sight}-title"), t(f"tutorial.{sight}")
    chip = (
        marker_chip(hand.marker, words.task_name(t, hand.marker)) if sight == SEVEN and hand.marker else None
    )
    tag = h("span.learn-house", t("app.house")) if card and card.house else None
    return h(
        "div.sight",
        h("div.sight-art", art, chip),
        h("p.sight-title", h("strong", t("tutorial.new", name=title)), " ", tag),
        h("p.sight-rule", rule),
        button(t("tutorial.got-it"), do(got_it, sight), kind="primary", data_testid="got-it"),
        key=sight,
    )
