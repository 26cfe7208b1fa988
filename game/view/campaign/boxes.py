"""The five boxes on their shelf, and the pieces that come out of one."""

from functools import cache

from game.app.actions import do
from game.app.campaigns.opening import Shown, open_next
from game.app.campaigns.sheet import look_into
from game.campaign.campaign import Campaign
from game.content.boxes import BOXES, OPENS, open_boxes
from game.content.unlocks import UNLOCKS, Pieces
from game.text import Text
from game.view.art.boxes import box_picture
from game.view.art.palette import Palette
from game.view.markup import Child, Node, h
from game.view.ui import Ui
from game.view.widgets import marker_chip, picture, tile_picture
from game.view.words import task_name, tile_in_words


@cache
def box_view(number: int, opened: bool, palette: Palette) -> Node:
    return picture(box_picture(number, opened, palette), "saga-box")


def shelf(ui: Ui, campaign: Campaign, seen: Shown) -> Node:
    t = ui.t

    def place(number: int) -> Node:
        opened = number in seen.boxes
        face = box_view(number, opened, ui.palette), h("strong", t(f"terms.box-{number}"))
        if opened:
            held = sum(card in campaign.unlocks and card in seen.cards for card in BOXES[number])
            note = t("campaign.box-cards", have=held, n=len(BOXES[number]))
            return h(
                "li",
                h("button", face, h("small", note), on=do(look_into, campaign.id, number), type="button"),
            )
        if number in open_boxes(campaign.unlocks):
            note = t("campaign.box-ready")
            return h(
                "li", h("button.ready", face, h("small", note), on=do(open_next, campaign.id), type="button")
            )
        return h("li", h("div.closed", face, h("small", _how_it_opens(t, number, seen))))

    return h("ul.saga-shelf", map(place, BOXES))


def box_pieces(ui: Ui, number: int) -> Child:
    t, pieces = ui.t, UNLOCKS.get(f"box-{number}", Pieces())
    tiles = [
        h("span", tile_picture(ui, tile), role="img", aria_label=tile_in_words(t, tile, 0))
        for tile in pieces.tiles
    ]
    markers = [marker_chip(marker, task_name(t, marker)) for marker in pieces.markers]
    return (
        h("div.saga-pieces", tiles) if tiles else None,
        h("div.saga-pieces.markers", markers) if markers else None,
        h("p", t(f"cards.box-{number}")),
    )


def _how_it_opens(t: Text, number: int, seen: Shown) -> str:
    """The card that opens a box is named only once it is in view."""
    if number <= 3:
        return t("campaign.box-on-map")
    key = next(card for card, box in OPENS.items() if box == number)
    return (
        t("campaign.box-by-card", card=t(f"terms.{key}")) if key in seen.cards else t("campaign.box-closed")
    )
