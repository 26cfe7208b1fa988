"""The shipped puzzles by name: a number on the ladder, or a date. No name may ever change its puzzle."""

from functools import lru_cache

from game.formats.daily import is_day
from game.formats.link import LinkError, PuzzleLink
from game.puzzles import ladder, pool, puzzle

#: The ladder has so many puzzles for each tip.
RUNGS = 6
#: From each date on, the days go round this stretch of the pool. New puzzles get a new row and a later date.
SEASONS = (("2026-01-01", range(366)),)


def rungs() -> list[str]:
    return [str(number) for number in range(1, len(ladder.CODES) + 1)]


def group_of(name: str) -> int:
    return (int(name) - 1) // RUNGS


def exists(name: str) -> bool:
    return is_day(name) or name in rungs()


@lru_cache(maxsize=2)
def named(name: str) -> "puzzle.Puzzle":
    return puzzle.read_puzzle(pool.CODES[_of_day(name)] if is_day(name) else ladder.CODES[int(name) - 1])


def link_to(name: str) -> PuzzleLink:
    return PuzzleLink(_of_day(name), name) if is_day(name) else PuzzleLink(int(name))


def name_in(link: PuzzleLink) -> str:
    """Raises `LinkError` for a puzzle that a later release has added, or has given to that date."""
    name = link.day or str(link.number)
    if not exists(name) or link_to(name) != link:
        raise LinkError("newer")
    return name


def _of_day(day: str) -> int:
    first, stretch = next((season for season in reversed(SEASONS) if season[0] <= day), SEASONS[0])
    return stretch[(_count(day) - _count(first)) % len(stretch)]


def _count(day: str) -> int:
    """One more for each day. Its years begin in March, so that a leap day comes last."""
    year, month, date = map(int, day.split("-"))
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date
