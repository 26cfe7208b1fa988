"""One row of the standings, opened: its map, and the ways to its replay, review and comparison."""

from game.formats.record import Record
from game.formats.save import Unreadable
from game.formats.save_game import replay as replayed
from game.text import message
from game.ui.core.actions import do, go
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import help_taken, result_in_words
from game.ui.core.pictures import thumbnail
from game.ui.core.routes import ToReview
from game.ui.core.widgets import button, choice, sheet
from game.ui.sharing import comparison, replay, spoilers
from game.ui.sharing.friends_games import has_played, look, own_games
from game.ui.standings import friends
from game.ui.standings.ranking import Row, own_result, ranked


class Entry(Screen):
    def __init__(self, row: Row) -> None:
        self.row = row

    def draw(self, ui: Ui) -> Node:
        t, saves, game = ui.t, ui.app.saves, self.row.game
        # The friend may have been renamed since.
        row = self.row._replace(sender=self.row.sender and saves.friends.sender(game))
        mine = own_games(saves, game.setup)
        if has_played(mine) or saves.has_looked(game.setup):
            body = _shown(ui, row, own_result(ranked(saves, game.setup, mine)))
        else:
            looking = do(spoilers.warn_first, game.setup, do(look, game.setup, do(App.show, self)))
            body = (
                h(
                    "p.callout",
                    t("The maps stay hidden until you have played this deal."),
                    " ",
                    t("If you look first, your result will say so."),
                ),
                button(t("Look anyway"), looking, "eye"),
            )
        return sheet(
            ui,
            row.name(t),
            h("p.words", h("b", result_in_words(t, game)), " ", h("small", help_taken(t, game))),
            body,
            button(t("Who played this?"), do(_ask_who, self), "edit", "quiet") if row.sender else None,
            cls="standings-entry",
        )


def open_row(app: App, row: Row) -> None:
    if is_sound(app, row):
        app.show(Entry(row))


def is_sound(app: App, row: Row) -> bool:
    """A list takes a stored score on trust. Before a game is shown, its moves must bear it out."""
    try:
        sound = row.sender is None or row.game.scored(replayed(row.game)[-1]) == row.game
    except Unreadable:
        sound = False
    if not sound or (row.sender is None and not app.saves.game(row.game.id)):
        app.alert = message("This game is damaged, so it cannot be opened.")
        return False
    return True


def _shown(ui: Ui, row: Row, mine: Record | None) -> Child:
    t, game = ui.t, row.game
    named = game._replace(players=(row.sender.name,), first=0) if row.sender and row.sender.name else game
    ways = (
        choice(t("Compare with my game"), None, do(comparison.compare, mine, game, name=row.name(t)), "map")
        if mine and row.sender
        else None,
        choice(t("Watch the replay"), None, do(replay.watch, game if game.players[1:] else named), "play"),
        choice(t("Review the game"), None, go(ToReview(game)), "graph"),
    )
    return thumbnail(ui, game), h("div.choices", ways)


def _ask_who(app: App, entry: Entry) -> None:
    app.close(entry)
    friends.ask_who(app, entry.row.game)
