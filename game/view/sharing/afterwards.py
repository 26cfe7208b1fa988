"""What is offered under the score sheet of any game."""

from game.app.actions import do
from game.app.sharing import par, replay
from game.app.sharing.sending import open_sheet
from game.app.table import Table
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import choice


def afterwards(ui: Ui, table: Table) -> Node:
    """Par, the replay and the share sheet."""
    t, record = ui.t, table.record
    watch = choice(t("replay.watch"), t("replay.watch-detail"), do(replay.watch, record), "play")
    kind = "reply" if record.rival else "challenge"
    send = choice(t(f"sharing.{kind}"), None, do(open_sheet, record), "share")
    return h("div.choices", par_button(ui, table), watch, send)


def par_button(ui: Ui, table: Table) -> Node:
    t, record = ui.t, table.record
    label = t("compare.par") if record.par is None else t("compare.par-is", score=record.par)
    detail = t("compare.par-working" if par.working(ui.app, record) else "compare.par-detail")
    return choice(label, detail, do(par.show_par, record), "hint", data_testid="par")
