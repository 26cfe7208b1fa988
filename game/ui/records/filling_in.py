"""Older games, and those that ended in a link, get their facts here, between frames."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.engine.match import Position
from game.engine.moves import IllegalMove
from game.formats.record import Record
from game.storage.bests import own_games
from game.storage.facts import facts_of
from game.ui.core.actions import do
from game.ui.core.app import App

JOB = "facts"
#: The page is drawn again after this many games.
_SHOWN_EVERY = 25


def lacks_facts(record: Record) -> bool:
    return not record.facts and bool(record.moves)


def filling_in(app: App, wanted: Callable[[], bool]) -> Iterator[bool]:
    """The newest game first, for as long as it is `wanted` and storage has room."""
    yield False
    for count, record in enumerate(filter(lacks_facts, reversed(own_games(app.saves))), 1):
        if not wanted() or app.saves.status != "saved":
            break
        end = record._replace(moves=()).positions()[0]
        with suppress(IllegalMove):
            for move in record.moves:
                end = end.play(move)
                yield False
            app.run(do(_keep, record, end))
        yield count % _SHOWN_EVERY == 0
    yield True


def _keep(app: App, record: Record, end: Position) -> None:
    """Unless the game has been changed or deleted meanwhile."""
    if end.finished and app.saves.holds(record):
        app.amend(record._replace(facts=facts_of(record, end)))
