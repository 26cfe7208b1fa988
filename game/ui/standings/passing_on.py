"""Sending a deal's standings on in one link, with every name in it in view."""

from game.editions.setup import Setup
from game.formats.link import standings_link
from game.formats.link_standings import MAX_GAMES
from game.formats.record import Record
from game.storage.day_results import is_stub
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import names
from game.ui.core.widgets import button, field, sheet
from game.ui.sharing import sending, signature
from game.ui.sharing.friends_games import own_games
from game.ui.standings.entry import is_sound
from game.ui.standings.ranking import Row, ranked


class PassingOn(Screen):
    def __init__(self, rows: list[Row], left_out: int) -> None:
        self.rows, self.left_out = rows, left_out

    def draw(self, ui: Ui) -> Node:
        t, games = ui.t, self.games(ui.app)
        url = sending.url_of(ui.app.host, standings_link(games))
        listed = [h("li", names(game.players) or t("No name"), " ", h("b", game.score)) for game in games]
        return sheet(
            ui,
            t("Pass the standings on"),
            h("p", t("The link holds these games, under the names that they came with.")),
            h("ul.standings-sent", listed),
            h("p.tip", t("A link has room for the best {most}.", most=MAX_GAMES)) if self.left_out else None,
            signature.name_field(ui) if any(row.sender is None for row in self.rows) else None,
            field(t("Link to the standings"), "standings", url, readonly=True, data_testid="standings-link"),
            h("div.actions.pinned", button(t("Send the standings"), do(_send, self), "share", "primary")),
        )

    def games(self, app: App) -> list[Record]:
        """What a friend is called here is nobody else's business."""
        return [row.game if row.sender else signature.signed(app, row.game) for row in self.rows]


def worth_sending(rows: list[Row]) -> list[Row]:
    """The ranked games. Only one of the player's own goes along, since all would bear one name."""
    whole = [row for row in rows if row.place and not is_stub(row.game)]
    own = min((row for row in whole if row.sender is None), key=lambda row: row.game.time, default=None)
    return [row for row in whole if row.sender or row is own]


def offer(app: App, setup: Setup) -> None:
    rows = worth_sending(ranked(app.saves, setup, own_games(app.saves, setup)))
    if sound := [row for row in rows[:MAX_GAMES] if is_sound(app, row)]:
        app.show(PassingOn(sound, len(rows[MAX_GAMES:])))


def _send(app: App, screen: PassingOn) -> None:
    sending.share(app, sending.url_of(app.host, standings_link(screen.games(app))))
