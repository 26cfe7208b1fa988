"""Whose game this is, and what this edition is."""

from game.ui.core.app import Screen, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.status import status
from game.ui.core.widgets import actions, sheet


class About(Screen):
    def draw(self, ui: Ui) -> Node:
        t, host = ui.t, ui.app.host
        one_file = h(
            "a.button",
            icon("download"),
            h("span", t("Download the whole game as one file")),
            href="dorfromantik.html",
            download=True,
        )
        licences = h("a.button", t("Licences"), href=host.licences, target="_blank", rel="noopener")
        paragraphs = (
            h(
                "p",
                t(
                    "This is an unofficial fan edition with its own art, tiles and words. It is not made or "
                    "endorsed by the game’s designers or publishers."
                ),
            ),
            h(
                "p",
                t(
                    "Dorfromantik: The Board Game was designed by Lukas Zach and Michael Palm and is "
                    "published by Pegasus Spiele, after the video game by Toukana Interactive. If you "
                    "like it here, the printed box is lovelier still."
                ),
            ),
            h(
                "p",
                t(
                    "There is no account and no server. Your games stay in this browser. The translations "
                    "are model-written."
                ),
            ),
        )
        return sheet(
            ui, t("About"), paragraphs, actions(None if host.single_file else one_file, licences), status(ui)
        )
