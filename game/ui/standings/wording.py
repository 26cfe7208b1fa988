"""What to call a deal, and the button that leads to its standings."""

from game.editions.registry import DEFAULT
from game.editions.setup import Setup
from game.formats.record import Record
from game.formats.standings import Games
from game.ui.core.actions import go
from game.ui.core.app import Ui
from game.ui.core.markup import Node
from game.ui.core.names import daily_name, dotted
from game.ui.core.routes import ToStandings
from game.ui.core.widgets import choice
from game.ui.sharing.switching import shown_seed


def deal_name(ui: Ui, setup: Setup, day: str) -> str:
    t = ui.t
    if day:
        return daily_name(ui, Record("", "daily", setup, day=day))
    name = t("Deal “{seed}”", seed=shown_seed(setup.seed))
    return dotted(name, "" if setup.edition.id == DEFAULT.id else t(setup.edition.name))


def deal_button(ui: Ui, games: Games) -> Node | None:
    """None if all of these friends' games are of removed friends."""
    if not (shown := [game for game in games if not ui.app.saves.friends.sender(game).removed]):
        return None
    setup, day = shown[0].setup, max(game.day for game in shown)
    count = ui.t.plural("{n} friend’s game", "{n} friends’ games", n=len(shown))
    return choice(deal_name(ui, setup, day), count, go(ToStandings(setup)), "calendar" if day else "tile")
