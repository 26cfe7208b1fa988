"""Whose game this is, and what this edition is."""

from game.app.app import Screen
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.status import status
from game.view.ui import Ui
from game.view.widgets import actions, sheet


def draw(ui: Ui, _: Screen) -> Node:
    t, host = ui.t, ui.app.host
    one_file = h(
        "a.button",
        icon("download"),
        h("span", t("home.single-file")),
        href="dorfromantik.html",
        download=True,
    )
    licences = h("a.button", t("home.licences"), href=host.licences, target="_blank", rel="noopener")
    paragraphs = [h("p", t(f"home.{key}")) for key in ("fan", "credits", "privacy")]
    return sheet(
        ui, t("home.about"), paragraphs, actions(None if host.single_file else one_file, licences), status(ui)
    )
