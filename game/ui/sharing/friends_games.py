"""Keeping the finished games that arrive by link, and looking at one before playing its deal."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from game.editions.setup import Setup
from game.engine.chance import normal_seed
from game.formats.friends import by_game
from game.formats.record import WATCHED, Record
from game.formats.standings import identity
from game.storage.day_results import is_stub
from game.storage.store import SaveStore
from game.text import message
from game.ui.core.actions import go
from game.ui.core.app import App, Ui
from game.ui.core.markup import Action, Node
from game.ui.core.routes import ToStandings
from game.ui.core.widgets import choice

#: What has become of a game that arrived. A deal that has all the games that it may have is ``crowded``.
Fate = Literal["new", "known", "own", "removed", "crowded"]

NOT_STORED = message("There is no room to save all of your friends’ games. Some stay only for this visit.")


def with_rival(record: Record) -> list[Record]:
    """The finished games in a link, the earlier first."""
    return [game for game in (record.rival, record) if game and game.score is not None and not game.is_match]


def keep(app: App, games: Iterable[Record]) -> Counter[Fate]:
    """Keep those that are not the player's own. They must be finished and legal."""
    friends, arrivals = app.saves.friends, list(games)
    theirs = not_own(app.saves, app.saves.games(), arrivals)
    known = {identity(other) for game in theirs for other in friends.of(game.setup)}
    friends.keep(theirs, app.host.now())
    if not friends.all_stored:
        app.note(NOT_STORED)

    def fate(game: Record) -> Fate:
        if friends.sender(game).removed:
            return "removed"
        if identity(game) in known:
            return "known"
        return "new" if identity(game) in map(identity, friends.of(game.setup)) else "crowded"

    fates = Counter(map(fate, theirs))
    fates["own"] = len(arrivals) - len(theirs)
    return fates


def not_own(saves: SaveStore, mine: list[Record], games: Iterable[Record]) -> list[Record]:
    """One's own game is known by its id or, once it is deleted, by all that its day's result still tells."""
    ids = {by_game(game.id) for game in mine if game.played_here}
    stubs = {(game.setup.key, game.result, game.undos, game.hints) for game in mine if is_stub(game)}
    signed = (saves.settings.name,) if saves.settings.name else ()
    return [
        game
        for game in games
        if by_game(game.id) not in ids
        if not (game.players == signed and (game.setup.key, game.score, game.undos, game.hints) in stubs)
    ]


def own_games(saves: SaveStore, setup: Setup) -> list[Record]:
    """All that are stored of this deal, the newest first."""
    seed, key = normal_seed(setup.seed), setup.key
    return [game for game in saves.games() if normal_seed(game.seed) == seed and game.setup.key == key]


def others(saves: SaveStore, setup: Setup, mine: list[Record]) -> list[Record]:
    """The games of this deal that friends have sent. One's own may have come here before its import did."""
    shown = (game for game in saves.friends.of(setup) if not saves.friends.sender(game).removed)
    return not_own(saves, mine, shown)


def has_played(mine: list[Record]) -> bool:
    return any(is_stub(game) or (game.score is not None and game.played_here) for game in mine)


def look(app: App, setup: Setup, showing: Action) -> None:
    """Show someone else's game. Before the player has finished the deal, that goes on their result."""
    saves = app.saves
    if not has_played(mine := own_games(saves, setup)):
        saves.friends.look(setup, app.host.now())
        for game in mine:
            if game.score is None and WATCHED not in game.remarks and saves.game(game.id):
                saves.put_game(game._replace(remarks=game.remarks | {WATCHED}))
        app.catch_up()
    showing(app)


def standings_button(ui: Ui, setup: Setup, at_least: int = 1) -> Node | None:
    """The way to a deal's standings, once that many games of friends are in them."""
    saves = ui.app.saves
    if (
        not saves.friends.of(setup)
        or (count := len(others(saves, setup, own_games(saves, setup)))) < at_least
    ):
        return None
    detail = ui.t.plural("{n} friend’s game", "{n} friends’ games", n=count)
    return choice(ui.t("Standings"), detail, go(ToStandings(setup)), "trophy", data_testid="standings")
