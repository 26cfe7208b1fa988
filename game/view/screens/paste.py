"""A field for a link, as the installed app and the single file have no address bar to put it in."""

from game.app.actions import send
from game.app.app import Screen
from game.app.sharing import links
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import actions, button, sheet


def draw(ui: Ui, _: Screen) -> Node:
    t = ui.t
    text = h("textarea", name="link", rows=4, spellcheck="false", autocapitalize="off", data_focus=True)
    form = h(
        "form",
        h("label.field", h("span", t("sharing.paste")), text),
        h("p.tip", t("sharing.paste-detail")),
        actions(button(t("sharing.open"), None, "link", "primary")),
        on=send(links.paste),
    )
    return sheet(ui, t("home.paste"), form)
