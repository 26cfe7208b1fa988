"""A daily result to paste. Its words tell how the game went, and nothing of its tiles, tasks or map.

Its link holds the game for the standings, and opens as a challenge, with the map hidden.
"""

from game.editions.registry import DEFAULT
from game.formats.daily import is_short
from game.formats.link import daily_link, game_link
from game.formats.record import Record
from game.storage.day_results import is_stub
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted, help_taken, names, title_of
from game.ui.core.widgets import button, sheet
from game.ui.sharing import sending, signature
from game.ui.sharing.friends_games import standings_button

#: One tree grows for each of this many points, in a row that a very good game fills.
_POINTS_A_TREE, _SHORT_POINTS = 20, 10
_ROW = 8


class ResultSheet(Screen):
    """The text and the name in its link, in view before they are sent."""

    def __init__(self, record: Record) -> None:
        self.record = record

    def draw(self, ui: Ui) -> Node:
        t, text = ui.t, result_text(ui, self.record)
        box = h("textarea", text, readonly=True, rows=6, data_testid="result-text")
        return sheet(
            ui,
            t("Share the result"),
            None if is_stub(self.record) else signature.name_field(ui),
            h("label.field", h("span", t("A result to paste, which spoils nothing")), box),
            standings_button(ui, self.record.setup),
            h("div.actions.pinned", button(t("Send the result"), do(_send, self.record), "share", "primary")),
        )


def result_text(ui: Ui, record: Record) -> str:
    t, score, host = ui.t, record.score or 0, ui.app.host
    short = is_short(record.setup)
    trees = score // (_SHORT_POINTS if short else _POINTS_A_TREE)
    signed = None if is_stub(record) else signature.signed(ui.app, record._replace(rival=None))
    points = t.plural("{n} point", "{n} points", n=score)
    edition = "" if record.edition.id == DEFAULT.id else t(record.edition.name)
    lines = (
        dotted(t("Dorfromantik, daily deal {day}", day=record.day), edition),
        dotted(names(signed.players if signed else ()), points, title_of(t, record.edition, score)),
        "🌳" * trees + "▫️" * (_ROW - trees),
        help_taken(t, record),
        sending.url_of(host, game_link(signed) if signed else daily_link(record.day, short)),
        None if sending.is_hosted(host) else t("(Needs a hosted copy of the game, or its “Open a link”.)"),
    )
    return "\n".join(filter(None, lines))


def share_result(ui: Ui, record: Record) -> Node:
    return button(ui.t("Share the result"), do(_offer, record), "share", "primary")


def _offer(app: App, record: Record) -> None:
    app.show(ResultSheet(record))


def _send(app: App, record: Record) -> None:
    sending.share(app, result_text(Ui.of(app), record))
