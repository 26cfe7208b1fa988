"""The question before a link shows cards that the player has not opened. It names none of them."""

from game.app.actions import do
from game.app.app import App
from game.app.sharing.spoilers import Spoiler, go_on
from game.view.art.scenes import box_picture
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import actions, button, picture, sheet


def draw(ui: Ui, screen: Spoiler) -> Node:
    t = ui.t
    return sheet(
        ui,
        t("sharing.spoiler"),
        picture(box_picture(screen.box, False, ui.palette), "share-box"),
        h("p", t("sharing.spoiler-detail")),
        h("p.tip", t("sharing.untouched")),
        actions(
            button(t("sharing.not-now"), do(App.close)),
            button(t("sharing.open-anyway"), do(go_on, screen), "eye", "primary"),
        ),
    )
