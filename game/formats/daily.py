"""The daily deal: for each calendar date one seed with first-game pieces, and one for the short game."""

import re
import time

from game.editions.registry import ORIGINAL, named, newest
from game.editions.setup import Setup

#: The id of the edition that has the second deal of each date.
SHORT = "short"

_DAY = 24 * 60 * 60
#: A date begins first on the Line Islands, this many seconds before it does in UTC.
_EARLIEST_ZONE = 14 * 60 * 60


def is_day(text: str) -> bool:
    """Whether this is a date of the calendar, written as YYYY-MM-DD. `datetime` would slow the start."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        return False
    year, month, day = map(int, text.split("-"))
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    days = (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    return year >= 1 and 1 <= month <= 12 and 1 <= day <= days[month - 1]


def has_begun(day: str, now: int) -> bool:
    """Whether it is that date, or a later one, anywhere on Earth."""
    return day <= time.strftime("%Y-%m-%d", time.gmtime(now + _EARLIEST_ZONE))


def daily_seed(day: str, short: bool = False) -> str:
    """The date alone decides, so a day has the same deal in every time zone."""
    if not is_day(day):
        raise ValueError(f"{day!r} is no date of the form YYYY-MM-DD")
    return f"daily-{SHORT}-{day}" if short else f"daily-{day}"


def daily_setup(day: str, short: bool = False) -> Setup:
    """A first game of the original edition, whose rules for it have never changed, or a short game."""
    return Setup(named(SHORT) if short else newest(ORIGINAL), daily_seed(day, short))


def is_short(setup: Setup) -> bool:
    """Which of a date's two deals this is."""
    return setup.edition.id == SHORT


def day_number(day: str) -> int:
    """Days since 1970. Years are counted from March here, which puts a leap day last."""
    year, month = divmod(12 * int(day[:4]) + int(day[5:7]) - 3, 12)
    leaps = year // 4 - year // 100 + year // 400
    return 365 * year + leaps + (153 * month + 2) // 5 + int(day[8:]) - 719_469


def numbered_day(number: int) -> str:
    return "{:04}-{:02}-{:02}".format(*time.gmtime(number * _DAY))
