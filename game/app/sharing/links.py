"""Opening a link. What the first move on a ``#seed=`` link does not need is loaded later."""

from game.app import play
from game.app.actions import do
from game.app.app import App
from game.app.message import message
from game.app.sharing.seating import same_deal, take_seat
from game.formats.link import DailyLink, DealLink, GameLink, LinkError, read_link


def open_link(app: App, text: str) -> None:
    """`text` is a fragment, a URL or a pasted message. A bad one changes nothing but the alert."""
    try:
        link = read_link(text)
    except LinkError as error:
        app.alert = message(f"links.{error.cause}")
        return
    if app.link_failed:
        app.alert = None
    app.screens = []
    if isinstance(link, DailyLink):
        from game.app.sharing.daily import play_day

        play_day(app, link.day)
    elif unlocks := (link if isinstance(link, DealLink) else link.record).unlocks:
        from game.app.sharing.spoilers import warn_first

        warn_first(app, unlocks, do(_follow, link))
    else:
        _follow(app, link)


def paste(app: App, form: dict[str, str]) -> None:
    open_link(app, form["link"])


def _follow(app: App, link: DealLink | GameLink) -> None:
    if isinstance(link, GameLink):
        from game.app.sharing.turns import receive

        receive(app, link.record)
        return
    afresh = do(play.new_game, link.seed, link.unlocks)
    for record in app.library.games():
        unfinished = record.mode == "free" and record.score is None
        if unfinished and same_deal(record, *link) and app.library.game(record.id):
            news = message("sharing.resumed") if record.moves else None
            take_seat(app, do(App.resume, record.id), news, afresh)
            return
    take_seat(app, afresh)
