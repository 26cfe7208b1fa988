"""A Duel with a friend far away, once there is nothing left to do but send it."""

from game.formats.record import Record
from game.ui.core.actions import go
from game.ui.core.app import Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import side_name
from game.ui.core.routes import Route
from game.ui.core.table import Table
from game.ui.core.widgets import icon_button
from game.ui.core.words import Remark
from game.ui.play.hand import remark_list, undo_button
from game.ui.play.preview import discards
from game.ui.play.rivalry import last_deeds
from game.ui.sharing import turns_mode


def waiting(ui: Ui, table: Table) -> Node:
    t, other = ui.t, 1 - table.side
    said = [Remark(text, "bad") for text in discards(t, table, table.side)] + last_deeds(t, table, other)
    said.append(Remark(t("Send the link, and open the one that comes back."), "idle"))
    paste = icon_button(t("Open a link"), go(Route.OPEN_LINK), "link", caption=t("Open"))
    return h(
        "div.duel-waiting",
        h("h2", t("Waiting for {name}", name=side_name(t, table.record, other))),
        remark_list(t, said),
        h("div.controls", undo_button(t, table.can_undo), paste, send_button(ui, table.record)),
    )


def send_button(ui: Ui, record: Record) -> Node:
    return turns_mode.send_button(ui.t, record, side_name(ui.t, record, 1 - (record.own_side or 0)))
