"""Another look into a box that is open."""

from game.app.campaigns.opening import shown
from game.app.campaigns.sheet import Box
from game.content.boxes import BOXES
from game.view.campaign.boxes import box_pieces
from game.view.campaign.cards import card_list, card_view
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import section, sheet


def draw(ui: Ui, box: Box) -> Node:
    t, campaign = ui.t, ui.app.library.campaign(box.id)
    title = t(f"terms.box-{box.number}")
    if campaign is None or box.number not in (seen := shown(campaign)).boxes:
        return sheet(ui, title, h("p", t("campaign.box-closed")))
    cards = [card_view(ui, id, earned=id in campaign.unlocks) for id in BOXES[box.number] if id in seen.cards]
    return sheet(
        ui, title, box_pieces(ui, box.number), section(t("campaign.cards"), card_list(cards)), cls="wide"
    )
