"""Opening a link. What the first move on a ``#seed=`` link does not need is loaded later."""

from game.formats.link import DailyLink, DealLink, GameLink, LinkError, PuzzleLink, StandingsLink, read_link
from game.formats.record import Record
from game.puzzles import catalogue
from game.text import Message, message
from game.ui.core.actions import do, go
from game.ui.core.app import App
from game.ui.core.routes import ToPuzzle, ToSetup, ToStandings
from game.ui.play import moves
from game.ui.sharing import daily, friends_games, spoilers, turns
from game.ui.sharing.switching import afresh, in_progress, shown_seed, switch_game


def open_link(app: App, text: str) -> None:
    """`text` is a fragment, a URL or a pasted message. A bad one changes nothing but the alert."""
    try:
        link = read_link(text)
        puzzle = catalogue.name_in(link) if isinstance(link, PuzzleLink) else ""
    except LinkError as error:
        app.alert = app.link_alert = error.message
        return
    if app.link_failed:
        app.alert = None
    app.close_all()
    if isinstance(link, PuzzleLink):
        app.go(ToPuzzle(puzzle))
    elif isinstance(link, DailyLink):
        daily.open_day(app, link.day, link.short)
    elif isinstance(link, StandingsLink):
        friends_games.keep(app, link.games)
        app.go(ToStandings(link.games[0].setup))
    elif (setup := (link if isinstance(link, DealLink) else link.record).setup).unlocks:
        spoilers.warn_first(app, setup, do(_follow, link))
    else:
        _follow(app, link)


def _follow(app: App, link: DealLink | GameLink) -> None:
    if isinstance(link, GameLink):
        turns.receive(app, link.record)
        return
    anew, mine = do(moves.new_game, link.seed, link.unlocks, link.edition), _begun(app, link)
    start = do(App.resume, mine.id) if mine else anew
    if mine and mine.moves:
        switch_game(
            app,
            start,
            _with_seed(link, message("You had begun this deal, so your game goes on.")),
            afresh(anew),
        )
    else:
        choose = go(ToSetup(link.edition.id, link.seed, link.unlocks))
        switch_game(
            app,
            start,
            _with_seed(
                link, message("Your game in progress is kept under My games.") if in_progress(app) else None
            ),
            *[(message("Choose who plays"), choose)] * (link.edition.sides > 1),
        )


def _with_seed(link: DealLink, news: Message | None) -> Message:
    """A typed link has no checksum, so only the player can tell that its seed came through whole."""
    seed = message("Seed: “{seed}”.", seed=shown_seed(link.seed))
    return message("{seed} {news}", seed=seed, news=news) if news else seed


def _begun(app: App, link: DealLink) -> Record | None:
    """The player's own unfinished free game of this deal. One that came by link is someone else's."""
    games = (r for r in app.saves.games() if r.mode == "free" and r.score is None and not r.received)
    return next(
        (r for r in games if r.setup.tiles_key == link.setup.tiles_key and app.saves.game(r.id)), None
    )
