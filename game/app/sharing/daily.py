"""The daily deal. The first game of a date to be finished is its result, and any later one is practice."""

from game.app.actions import do
from game.app.app import App, Screen
from game.app.saves.library import Library
from game.app.sharing.seating import take_seat
from game.content.daily import daily_seed
from game.formats.record import Record, new_id

#: The history grows by this many days at a time.
DAYS_AT_ONCE = 14


class Daily(Screen):
    def __init__(self, days: int) -> None:
        super().__init__("daily")
        #: How many results the history shows.
        self.days = days


def today(app: App) -> str:
    return app.host.day(app.host.now())


def results(library: Library) -> list[Record]:
    """The result of each date that has one, the latest date first."""
    # The library lists the newest first, so the first to be finished is the last to be put under its date.
    by_day = {record.day: record for record in _dailies(library) if record.score is not None}
    return [by_day[day] for day in sorted(by_day, reverse=True)]


def result_of(library: Library, day: str) -> Record | None:
    return next((record for record in results(library) if record.day == day), None)


def game_of(library: Library, day: str) -> Record | None:
    """That date's result, or else its game in progress."""
    return result_of(library, day) or next((r for r in _dailies(library) if r.day == day), None)


def play_day(app: App, day: str) -> None:
    library = app.library
    if (record := game_of(library, day)) and library.game(record.id):
        take_seat(app, do(App.resume, record.id))
    else:
        players = library.settings.players
        record = Record(
            new_id(), "daily", daily_seed(day), frozenset(), players, app.first_of(players), day=day
        )
        take_seat(app, do(App.begin, record))


def show_more(app: App, days: int) -> None:
    app.show(Daily(days + DAYS_AT_ONCE))


def _dailies(library: Library) -> list[Record]:
    return [record for record in library.games() if record.day and record.mode in ("daily", "challenge")]
