"""The end of the tutorial: how its score came about, and where to go from here."""

from game.app import doors
from game.app.actions import do
from game.app.learning.tutorial import Tutorial, leave_tutorial
from game.view.markup import Node, h
from game.view.score_sheet import score_sheet
from game.view.table.hand import undo_button
from game.view.ui import Ui
from game.view.widgets import actions, button, icon_button


def draw(ui: Ui, table: Tutorial) -> Node:
    t = ui.t
    praise = h("h2", t("tutorial.well-done"), tabindex=-1, data_focus=True)
    score = h("strong", table.turn.score, data_testid="final-score", data_enter=None if ui.still else "count")
    return h(
        "div.ending.guide-ending",
        h("div.result", score, praise, icon_button(t("app.close"), do(leave_tutorial), "close", "quiet")),
        h(
            "div.details",
            h("p", t(table.says)),
            score_sheet(t, table.turn),
            h("p.tip", t("play.light-tip")),
            h("p", t("tutorial.real-game"), " ", t("tutorial.stuck")),
            actions(undo_button(t, True), button(t("home.rules"), do(doors.rules), "book")),
        ),
        h(
            "div.controls",
            button(t("home.free"), do(doors.free_play)),
            button(t("home.start-campaign"), do(doors.campaigns), kind="primary"),
        ),
    )
