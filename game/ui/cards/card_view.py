"""An Achievement card, with its rule and how near a game is to earning it."""

from game.art.boxes import colour_of
from game.campaign.progress import Attempt
from game.editions.card import Card
from game.engine.score import totals
from game.landscape import card_scenes
from game.landscape.cards import card_picture
from game.text import Message, Text, message, plural
from game.ui.cards.progress import conditions, goal_bar
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h
from game.ui.core.table import Table
from game.ui.core.widgets import picture


def card_view(
    ui: Ui,
    card: Card,
    *,
    earned: bool | None = None,
    condition: Attempt | None = None,
    points: int | None = None,
    final: bool = False,
    small: bool = False,
) -> Node:
    """A card under an h3. `earned` is None outside a campaign, where a card is neither won nor waiting."""
    t = ui.t
    tags = (
        h("span.achievement-tag.won", icon("check"), t("Earned"))
        if earned and card.condition and not small
        else None,
        h(
            "span.achievement-tag.won",
            t(
                plural("{n} point", "{n} points")
                if final
                else plural("{n} point so far", "{n} points so far"),
                n=points,
            ),
        )
        if points is not None
        else None,
        h("span.achievement-tag", t("House rule")) if card.house else None,
    )
    name, rule = h("h3", t(card.name)), h("p", t(card.rule))
    diagram = picture(card_picture(card, ui.palette))
    words = h(
        "div.achievement-words",
        (name, rule) if small else h("div.achievement-rule", diagram, rule),
        h("p.achievement-tags", tags) if any(tags) else None,
        _condition(t, card.condition.words, condition) if card.condition and not earned else None,
    )
    looks = " ".join(("small",) * small + ("waiting",) * (earned is False))
    head = (
        diagram
        if small
        else h("div.achievement-head", picture(card_scenes.card_scene(card, ui.palette)), name)
    )
    return h("div.achievement", head, words, cls=looks, key=card.id, data_ink=colour_of(card.box))


def card_list(cards: Child) -> Node:
    return h("div.achievements", cards)


def cards_in_play(ui: Ui, table: Table) -> Child:
    """The cards of this game with their points and, in a campaign, those that it could earn."""
    t, record = ui.t, table.record
    points, cards = totals(table.turn.lines), record.edition.cards
    held = [
        card_view(ui, card, earned=True, points=points.get(id), final=table.finished, small=True)
        for id, card in cards.items()
        if id in record.unlocks and not card.opens
    ]
    waiting = [
        card_view(ui, cards[condition.card], earned=False, condition=condition, small=True)
        for condition in (conditions(ui.app, table) if record.campaign else ())
    ]
    return [
        h("section.card", h("h2", t(title)), card_list(listed)) if listed else None
        for title, listed in ((message("Cards to earn"), waiting), (message("Cards in this game"), held))
    ]


def _condition(t: Text, words: Message, condition: Attempt | None) -> Node:
    met = condition is not None and condition.met
    return h(
        "div.achievement-condition",
        h("b", icon("check" if met else "lock"), (t("Condition met") if met else t("To earn it"))),
        h("p", t(words)),
        [goal_bar(t, goal) for goal in condition.goals] if condition else None,
        cls="met" if met else None,
    )
