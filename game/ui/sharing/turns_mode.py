"""A game by turns at the table: what has arrived, the wait for someone far away, and sending it on."""

from game.formats.link import game_link
from game.formats.record import Record, Seat
from game.text import Text, message
from game.ui.core.actions import do, go
from game.ui.core.app import App, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import names
from game.ui.core.question import Question
from game.ui.core.routes import Route
from game.ui.core.table import Table
from game.ui.core.widgets import button, choice, icon_button
from game.ui.core.words import Remark
from game.ui.play import by_turns, moves
from game.ui.play.hand import remark_list, undo_button
from game.ui.sharing import sending, share
from game.ui.sharing.modes import FreeMode


class TurnsMode(FreeMode):
    def during(self, ui: Ui, table: Table) -> Child:
        return by_turns.strip(ui.t, table)

    def waiting(self, ui: Ui, table: Table) -> Child:
        t, record, name = ui.t, table.record, names([table.player])
        stand_in = icon_button(
            t("Play for {name}", name=name), do(_ask_to_stand_in, table), "players", caption=t("Stand in")
        )
        if _owes_link(record):
            said = [t("Send the link, and open the one that comes back."), _names_in_link(t, record)]
            paste = icon_button(t("Open a link"), go(Route.OPEN_LINK), "link", caption=t("Open"))
            controls = [undo_button(t, table.can_undo), stand_in, paste, send_button(t, record, name)]
        else:
            said = [t("It is not your turn yet. Open the next link when it comes.")]
            controls = [stand_in, button(t("Open a link"), go(Route.OPEN_LINK), "link", "primary")]
        return h(
            "div.turns-waiting",
            h("h2", t("Waiting for {name}", name=name), tabindex=-1, data_focus=True),
            remark_list(t, [Remark(text, "idle") for text in said]),
            h("div.controls", controls),
        )

    def next_step(self, ui: Ui, table: Table) -> Child:
        """Whoever makes the last move is the only one who knows how it ended."""
        t, record = ui.t, table.record
        if not _owes_link(record):
            return button(t("Play again"), do(play_again, record), "play", "primary")
        away = [player for player, seat in zip(record.players, record.seats, strict=True) if seat != Seat()]
        return send_button(t, record, "" if away[1:] else names(away))

    def afterwards(self, ui: Ui, table: Table) -> Child:
        t, record = ui.t, table.record
        owed = (
            h("p.tip", _names_in_link(t, record)),
            choice(t("Play again"), names(record.players), do(play_again, record), "play"),
        )
        return owed if _owes_link(record) else None, super().afterwards(ui, table)


def send_button(t: Text, record: Record, name: str) -> Node:
    """Without a name, it is for all who are far away."""
    label = t("Send to {name}", name=name) if name else t("Send to the others")
    return button(label, do(_send, record), "share", "primary", data_testid="send")


def play_again(app: App, last: Record) -> None:
    """A new deal for the same group. Someone here begins, so that there is something to send."""
    record = moves.dealt(app, None, last.unlocks, last.edition)
    first = last.seats.index(Seat()) if Seat() in last.seats else 0
    app.begin(record._replace(players=last.players, seats=last.seats, stint=last.stint, first=first))


def _owes_link(record: Record) -> bool:
    return Seat("link") in record.seats and len(record.moves) > record.arrived[1]


def _names_in_link(t: Text, record: Record) -> str:
    return t("Names in the link: {names}", names=names(record.players))


def _send(app: App, record: Record) -> None:
    """The share sheet says what a friend can do with a link that is not on the web."""
    # An ending may have the names out of view, and the sheet shows them.
    if sending.is_hosted(app.host) and (record.is_match or record.score is None):
        sending.share(app, sending.url_of(app.host, game_link(record)))
    else:
        share.open_sheet(app, record)


def _ask_to_stand_in(app: App, table: Table) -> None:
    name = names([table.player])
    app.show(
        Question(
            message("Play for {name}", name=name),
            message(
                "This is for one turn only. Tell {name}, so that the turn is not played twice.", name=name
            ),
            message("Play this turn"),
            do(_stand_in, table, table.turn_number(table.position)),
            symbol="play",
        )
    )


def _stand_in(app: App, table: Table, turn: int) -> None:
    table.borrowed = turn
    app.news.append("hand")
