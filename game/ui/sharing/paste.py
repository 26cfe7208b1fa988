"""Pasting a link."""

from game.formats.chat import is_chat
from game.ui.core.actions import send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.routes import ToChat
from game.ui.core.widgets import actions, button, sheet
from game.ui.sharing.links import open_link


class Paste(Screen):
    """A field for a link, as the installed app and the single file have no address bar to put it in."""

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        text = h("textarea", name="link", rows=4, spellcheck="false", autocapitalize="off", data_focus=True)
        form = h(
            "form",
            h("label.field", h("span", t("Paste the link here")), text),
            h(
                "p.tip",
                t("A deal, a game or a challenge. The whole message will do."),
                " ",
                t("So will a whole group chat."),
            ),
            actions(button(t("Open"), None, "link", "primary")),
            on=send(_open),
        )
        return sheet(ui, t("Open a link"), form)


def _open(app: App, form: dict[str, str]) -> None:
    if is_chat(text := form["link"]):
        app.close()
        app.go(ToChat(text))
    else:
        open_link(app, text)
