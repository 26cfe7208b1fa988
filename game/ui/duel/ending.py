"""The end of a Duel: the winner, the tally, both sheets, and what to do next."""

from game.formats.record import Record, Seat
from game.text import Text
from game.ui.core.actions import do, go
from game.ui.core.app import Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import side_label, winner
from game.ui.core.portraits import portrait, result_art
from game.ui.core.routes import ToBuilding, ToSetup
from game.ui.core.sides import emblem
from game.ui.core.table import Table
from game.ui.core.widgets import button, choice, icon_button
from game.ui.duel.by_link import send_button
from game.ui.duel.scores import two_sheets
from game.ui.duel.setup import rematch
from game.ui.duel.tally import Tally, tally
from game.ui.play.hand import undo_button
from game.ui.play.moment import ending_panel
from game.ui.sharing import afterwards, fair_play, replay


def ending(ui: Ui, table: Table) -> Node:
    t, record = ui.t, table.record
    so_far = tally(ui.app.saves, record)
    result = h(
        "div.result",
        portrait(result_art(record)),
        h(
            "div",
            h("h2", winner(t, record), tabindex=-1, data_focus=True),
            h("p", _wins(t, record, so_far), data_testid="tally")
            if sum(so_far.wins) + so_far.draws > 1
            else None,
        ),
    )
    # Whoever makes the last move by link is the only one who knows how it ended.
    owes_link = Seat("link") in record.seats and record.played_here and record.seat(table.games[-2]) == Seat()
    again = (
        icon_button(t("Rematch"), do(rematch, record), "duel", caption=t("Rematch")) if owes_link else None
    )
    watch = icon_button(t("Watch the replay"), do(replay.watch, record), "play")
    more = [
        choice(t("Build on"), t("Map: {name}", name=side_label(t, record, n)), go(ToBuilding(n)), "tile")
        for n in range(len(table.turns))
    ]
    more.append(choice(t("New game"), None, go(ToSetup(record.edition.id)), "plus"))
    step = (
        send_button(ui, record) if owes_link else button(t("Rematch"), do(rematch, record), "duel", "primary")
    )
    details = (
        h("p.tip", t("It is a draw (house rule).")) if record.score == record.blue_score else None,
        h("p.tip", fair_play.stamp(t)) if table.fair else None,
        two_sheets(t, table),
        h("p.tip", t("Choose a figure to light up its tiles.")),
        h("div.choices", afterwards.review_button(ui, record), more),
    )
    undo = undo_button(t, True) if table.can_undo else None
    return ending_panel(ui, table, result, details, undo, (watch, again, step))


def _wins(t: Text, record: Record, so_far: Tally) -> Child:
    red, blue = (
        h("b", emblem(side), h("span.unseen", side_label(t, record, side)), " ", wins)
        for side, wins in enumerate(so_far.wins)
    )
    draws = (" · ", t.plural("{n} draw", "{n} draws", n=so_far.draws)) if so_far.draws else None
    return t("Wins so far:"), " ", red, " · ", blue, draws
