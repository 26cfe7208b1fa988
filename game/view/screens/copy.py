"""Text to copy by hand."""

from game.app.sharing.sending import Copying
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import sheet


def draw(ui: Ui, screen: Copying) -> Node:
    text = h("textarea", screen.text, readonly=True, rows=7, data_focus=True, data_enter="select")
    return sheet(
        ui, ui.t("sharing.by-hand"), h("label.field", h("span", ui.t("sharing.by-hand-detail")), text)
    )
