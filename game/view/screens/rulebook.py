"""The rulebook's table of contents."""

from game.app import doors
from game.app.actions import do
from game.app.app import Screen
from game.app.learning.rulebook import open_chapter, unlocked
from game.engine.tiles import Tile
from game.view.learning.chapters import CHAPTERS, contents
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import actions, button, page, tile_picture


def draw(ui: Ui, _: Screen) -> Node:
    t = ui.t
    entries = [_entry(ui, id) for id in contents(unlocked(ui.app))]
    return page(
        ui,
        t("home.rules"),
        h("nav", h("ol.rule-contents", entries), aria_label=t("rules.contents")),
        h("p.tip", t("rules.about-house")),
        actions(button(t("home.learn"), do(doors.tutorial), "learn")),
        cls="rulebook",
    )


def _entry(ui: Ui, id: str) -> Node:
    emblem = tile_picture(ui, Tile.parse(CHAPTERS[id].emblem))
    label = h("span.words", h("strong", ui.t(f"rules.{id}-title")), " ", h("small", ui.t(f"rules.{id}")))
    entry = h(
        "button.choice", emblem, label, on=do(open_chapter, id), type="button", data_testid=f"chapter-{id}"
    )
    return h("li", entry, key=id)
