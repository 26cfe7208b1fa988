"""The result of a date: the first of its games to be finished. The short deal has results of its own.

Nothing changes it afterwards. Its game is locked, every other game of the date becomes practice, and
deleting the game leaves a stub with the score.
"""

from typing import NamedTuple

from game.formats.daily import day_number, has_begun, is_short
from game.formats.record import LATE, Record, new_id
from game.storage.store import SaveStore


class Streak(NamedTuple):
    """Dates in a row whose results were not late."""

    current: int
    longest: int


def results(saves: SaveStore, short: bool = False) -> list[Record]:
    """The result of each date that has one, the latest date first. One from a stub has no moves."""
    return _results(saves.games(), short)


def result_of(saves: SaveStore, day: str, short: bool = False) -> Record | None:
    return next(iter(_results([record for record in saves.games() if record.day == day], short)), None)


def _results(among: list[Record], short: bool) -> list[Record]:
    games = [record for record in among if record.day and is_short(record.setup) == short]
    stubs = [record._replace(score=record.result) for record in games if is_stub(record)]
    finished = [record for record in games if record.score is not None and competes(record)]
    # Of a date's games the earliest is put in last, and a game that is back goes in after its own stub.
    latest_first = sorted(stubs + finished, key=lambda record: record.time, reverse=True)
    by_day = {record.day: record for record in latest_first}
    return [by_day[day] for day in sorted(by_day, reverse=True)]


def streak(past: list[Record], today: str) -> Streak:
    """Of some `results`. The current one lasts until a whole day has gone by without a result."""
    runs: dict[int, int] = {}
    for number in (day_number(record.day) for record in reversed(past) if LATE not in record.remarks):
        runs[number] = runs.get(number - 1, 0) + 1
    now = day_number(today)
    # A date counts from when it begins anywhere, so tomorrow's may have been played.
    return Streak(max(runs.get(now + days, 0) for days in (-1, 0, 1)), max(runs.values(), default=0))


def marked_if_late(record: Record, today: str) -> Record:
    """A game that is being played. It must be begun by the end of its date, and finished a day later."""
    under_way = len(record.moves) > 1 or record.undos > 0
    if competes(record) and day_number(today) - day_number(record.day) > int(under_way):
        return record._replace(remarks=record.remarks | {LATE})
    return record


def competes(record: Record) -> bool:
    """Whether a game is played for its date's result. Once it is `judged` and finished, it is that result."""
    return bool(record.day) and record.mode in ("daily", "challenge")


def judged(saves: SaveStore, record: Record, now: int) -> Record:
    """The game, which stops competing if its date has another result or has begun nowhere."""
    if not competes(record):
        return record
    result = result_of(saves, record.day, is_short(record.setup))
    if result.id == record.id if result else has_begun(record.day, now):
        return record
    # A challenge stays one, and its rival still tells the date.
    return record._replace(day="") if record.mode == "challenge" else record._replace(mode="practice")


def date_of(record: Record) -> str:
    """The date whose deal this is, whether or not the game counts for it."""
    return record.day or (record.rival.day if record.rival else "")


def is_practice(record: Record) -> bool:
    """Whether a `judged` game counts for nothing."""
    return record.mode == "practice" or (bool(date_of(record)) and not record.day)


def is_stub(record: Record) -> bool:
    return record.result is not None


def leave_stub(saves: SaveStore, record: Record) -> bool:
    """Keep the result of a game that is about to be deleted, and tell whether it has one.

    The stub has an id of its own, so that no tab and no import takes it for a state of the game.
    """
    if not (competes(record) and result_of(saves, record.day, is_short(record.setup)) == record):
        return False
    alike = (stub for stub in saves.games() if is_stub(stub) and stub.edition.id == record.edition.id)
    if not any((stub.day, stub.time) == (record.day, record.time) for stub in alike):
        stub = Record(new_id(), "practice", record.setup, day=record.day, time=record.time, par=record.par)
        stub = stub._replace(undos=record.undos, hints=record.hints, remarks=record.remarks)
        saves.put_game(stub._replace(result=record.score, facts=record.facts))
    return True
