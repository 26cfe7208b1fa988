"""What is offered under the score sheet of any game."""

from game.formats.record import Record
from game.ui.core.actions import do, go
from game.ui.core.app import Ui
from game.ui.core.markup import Node, h
from game.ui.core.routes import ToBuilding, ToReview
from game.ui.core.table import Table
from game.ui.core.widgets import choice
from game.ui.sharing import par, replay
from game.ui.sharing.friends_games import standings_button
from game.ui.sharing.share import open_sheet


def offers(ui: Ui, table: Table) -> Node:
    """The standings, the review, building on, par, the replay and the share sheet."""
    t, record = ui.t, table.record
    watch = choice(
        t("Watch the replay"), t("Move by move, and try another way"), do(replay.watch, record), "play"
    )
    send = choice(
        (t("Send your reply") if record.rival else t("Challenge a friend")),
        None,
        do(open_sheet, record.at_one_table()),
        "share",
    )
    build = choice(t("Build on"), t("No tasks and no score"), go(ToBuilding()), "tile")
    standings = standings_button(ui, record.setup)
    return h("div.choices", standings, review_button(ui, record), build, par_button(ui, table), watch, send)


def review_button(ui: Ui, record: Record) -> Node:
    detail = ui.t("See where the points went")
    return choice(ui.t("Review the game"), detail, go(ToReview(record)), "graph", data_testid="review")


def par_button(ui: Ui, table: Table) -> Node:
    t, record = ui.t, table.record
    label = t("Par") if record.par is None else t("Par: {score}", score=record.par)
    detail = (
        t("The adviser is playing…")
        if par.working(ui.app, record)
        else t("What the adviser scores with the same tiles")
    )
    return choice(label, detail, do(par.show_par, record), "hint", data_testid="par")
