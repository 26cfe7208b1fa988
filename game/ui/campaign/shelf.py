"""The boxes on their shelf, and another look into one that is open."""

from game.campaign.campaign import Campaign
from game.editions.edition import Edition
from game.editions.registry import name_of
from game.text import Text
from game.ui.campaign.boxes import Shown, box_pieces, box_view, shown
from game.ui.campaign.opening import open_next
from game.ui.cards.card_view import card_list, card_view
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.widgets import section, sheet


class OpenBox(Screen):
    def __init__(self, id: str, number: int) -> None:
        self.id, self.number = id, number

    def draw(self, ui: Ui) -> Node:
        t, campaign = ui.t, ui.app.saves.campaign(self.id)
        title = t(name_of(f"box-{self.number}"))
        if campaign is None or self.number not in (seen := shown(campaign)).boxes:
            return sheet(ui, title, h("p", t("Still closed")))
        edition = campaign.edition
        held = (edition.cards[id] for id in edition.cards_in(self.number) if id in seen.cards)
        cards = [card_view(ui, card, earned=card.id in campaign.unlocks) for card in held]
        return sheet(
            ui,
            title,
            box_pieces(ui, edition.boxes[self.number]),
            section(t("Cards"), card_list(cards)),
            cls="wide",
        )


def _look_into(app: App, id: str, number: int) -> None:
    app.show(OpenBox(id, number))


def shelf(ui: Ui, campaign: Campaign, seen: Shown) -> Node:
    t, edition = ui.t, campaign.edition

    def place(number: int) -> Node:
        opened = number in seen.boxes
        face = box_view(edition.boxes[number], opened, ui.palette), h("strong", t(edition.boxes[number].name))
        if opened:
            held = sum(card in campaign.unlocks and card in seen.cards for card in edition.cards_in(number))
            note = t.plural(
                "{have} of {n} card", "{have} of {n} cards", have=held, n=len(edition.cards_in(number))
            )
            return h(
                "li",
                h("button", face, h("small", note), on=do(_look_into, campaign.id, number), type="button"),
            )
        if number in edition.open_boxes(campaign.unlocks):
            note = t("Ready to open")
            return h(
                "li", h("button.ready", face, h("small", note), on=do(open_next, campaign.id), type="button")
            )
        return h("li", h("div.closed", face, h("small", _how_it_opens(t, edition, number, seen))))

    return h("ul.campaign-shelf", map(place, edition.boxes))


def _how_it_opens(t: Text, edition: Edition, number: int, seen: Shown) -> str:
    """The card that opens a box is named only once it is in view."""
    key = next((id for id, card in edition.cards.items() if card.opens == number), None)
    if key is None:
        return t("Find it on the map")
    return t("Earn {card}", card=t(name_of(key))) if key in seen.cards else t("Still closed")
