"""Opening a box, or turning up a card or a heart.

A thing leaves the campaign's queue only once it has been seen or skipped, so a reload wraps it up again.
"""

from game.art import drawing, pieces
from game.art.boxes import card_back
from game.campaign.campaign import Reveal
from game.editions.card import Card, Unlock
from game.editions.edition import Box, Edition
from game.text import message, plural
from game.ui.campaign.boxes import box_pieces, box_view
from game.ui.campaign.stored import stored
from game.ui.cards.card_view import card_view
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h
from game.ui.core.widgets import button, icon_button, page, picture

_OPEN = {"box": message("Open the box"), "card": message("Turn it over"), "heart": message("Pick it up")}
_SPARKS = h("span.unwrap-sparks", [h("i")] * 6, aria_hidden=True)


class Opening(Screen):
    def __init__(self, id: str) -> None:

        self.id = id
        #: How many steps each thing has been taken past its wrapping.
        self.steps: dict[Reveal, int] = {}

    def draw(self, ui: Ui) -> Node:
        t, campaign = ui.t, ui.app.saves.campaign(self.id)
        if campaign is None or campaign.deleted or not campaign.reveals:
            back = button(t("To the campaign"), do(App.close), "map", "primary", data_focus=True)
            return page(
                ui, t("Something new"), h("div.unwrap", h("p", t("There is nothing left to open.")), back)
            )
        reveal = campaign.reveals[0]
        step = self.steps.get(reveal, 0)
        scene = (
            _unwrapped(ui, self, campaign.edition, reveal, step)
            if step
            else _wrapped(ui, self, campaign.edition, reveal)
        )
        heading = h("h2", _heading(ui, campaign.edition, reveal, step))
        return page(
            ui,
            t("Something new"),
            h("div.unwrap", heading, scene, key=f"{reveal.id} {step}"),
            cls="unwrap-page",
        )


def contents(edition: Edition, reveal: Reveal) -> list[Unlock]:
    """What is seen at each step. Cards with a hex wait for it."""
    if reveal.kind != "box":
        return [edition.things[reveal.id]]
    cards = (edition.cards[id] for id in edition.cards_in(int(reveal.id)) if id not in edition.track.hexes)
    return [edition.boxes[int(reveal.id)], *cards]


def open_next(app: App, id: str) -> None:
    if stored(app, id).reveals:
        app.show(Opening(id))


def turn_to(app: App, opening: Opening, reveal: Reveal, step: int) -> None:
    """Show this step of a thing or, after its last, put the thing away."""
    campaign = stored(app, opening.id)
    things = contents(campaign.edition, reveal)
    if step <= len(things):
        app.sound("turn" if opening.steps.get(reveal) else "open")
        opening.steps[reveal] = step
        thing = things[step - 1]
        app.news.append(message("{name}: {rule}", name=thing.name, rule=thing.rule))
        if step == 1 and things[1:]:
            app.news.append(plural("{n} card lies in it.", "{n} cards lie in it.", n=len(things) - 1))
        if isinstance(thing, Card) and thing.condition and reveal.kind == "box":
            app.news.append(message("{name}: {rule}", name=message("To earn it"), rule=thing.condition.words))
        return
    campaign = campaign.revealed(reveal)
    app.saves.put_campaign(campaign)
    if not campaign.reveals:
        app.close(opening)


def _heading(ui: Ui, edition: Edition, reveal: Reveal, step: int) -> str:
    t = ui.t
    if reveal.kind == "box":
        return t(
            message("Inside {box}") if step else message("{box} is yours!"),
            box=t(edition.boxes[int(reveal.id)].name),
        )
    if reveal.kind == "heart":
        return t("You have found a heart!")
    return t("You have earned a card!") if reveal.id in edition.conditions else t("You have found a card!")


def _back(ui: Ui, card: Card) -> Node:
    art = drawing.picture(card_back(card.box, ui.palette), (-30, -42, 60, 84))
    return picture(art, "unwrap-back")


def _wrapped(ui: Ui, opening: Opening, edition: Edition, reveal: Reveal) -> Child:
    if reveal.kind == "box":
        face = box_view(edition.boxes[int(reveal.id)], False, ui.palette)
    elif reveal.kind == "card":
        face = _back(ui, edition.cards[reveal.id])
    else:
        face = h("span.unwrap-token", icon("heart"))
    label = h("span.button.primary", ui.t(_OPEN[reveal.kind]))
    on = do(turn_to, opening, reveal, 1)
    return h("button.unwrap-gift", face, label, on=on, type="button", data_focus=True, data_testid="unwrap")


def _unwrapped(ui: Ui, opening: Opening, edition: Edition, reveal: Reveal, step: int) -> Child:
    t, things = ui.t, contents(edition, reveal)
    thing = things[step - 1]
    scene: Child
    if reveal.kind == "heart":
        heart = picture(
            drawing.picture(pieces.heart(thing.pieces.hearts[0], ui.palette), (-16, -16, 32, 32)),
            "unwrap-heart",
        )
        scene = h("div.unwrap-prize", _SPARKS, heart), h("p", t(thing.rule))
    elif isinstance(thing, Box):
        scene = (
            h("div.unwrap-prize.box", _SPARKS, box_view(thing, True, ui.palette)),
            box_pieces(ui, thing),
        )
    else:
        card = edition.cards[thing.id]
        earned = reveal.kind == "card" or thing.id not in edition.conditions
        scene = (
            h(
                "div.unwrap-prize",
                _SPARKS if earned else None,
                h("div.unwrap-card", card_view(ui, card, earned=earned), _back(ui, card)),
            ),
            h("p", t("In play from your next game.")) if earned and not thing.opens else None,
        )
    last = step == len(things)
    onward = button(
        (t("Continue") if last else t("Next card")),
        do(turn_to, opening, reveal, step + 1),
        "check" if last else "cards",
        "primary",
        data_focus=True,
        data_testid="unwrap",
    )
    earlier = (
        icon_button(t("One step back"), do(turn_to, opening, reveal, step - 1), "back") if step > 1 else None
    )
    skip = button(t("Skip"), do(turn_to, opening, reveal, len(things) + 1)) if things[step + 1 :] else None
    dots = [h("i", cls="lit" if n < step else None) for n in range(len(things))]
    return scene, h(
        "div.unwrap-foot",
        h("span.unwrap-dots", dots, aria_hidden=True) if dots[1:] else None,
        earlier,
        skip,
        onward,
    )
