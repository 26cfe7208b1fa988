"""The ways in which a list of games can be narrowed down and put in order."""

from collections.abc import Callable
from typing import NamedTuple

from game.editions.registry import DEFAULT, named
from game.formats.record import Record
from game.storage.bests import kind_of
from game.storage.day_results import is_practice
from game.storage.facts import own_score
from game.text import Message, message


class Filter(NamedTuple):
    name: Message
    keeps: Callable[[Record], object]


class Order(NamedTuple):
    name: Message
    #: The lowest comes first. Equal ones stay newest first.
    rank: Callable[[Record], float]


def kind_name(kind: tuple[str, bool]) -> Message:
    """Of what `kind_of` gives."""
    edition, unlocks = kind
    if edition != DEFAULT.id:
        return named(edition).name
    return message("With unlocks") if unlocks else message("First game")


def _of_kind(kind: tuple[str, bool]) -> Filter:
    return Filter(kind_name(kind), lambda record: kind_of(record) == kind)


def _under_par(record: Record) -> float:
    return float("inf") if record.par is None else record.par - own_score(record)


_OCCASIONS = {
    "daily": Filter(message("Daily deal"), lambda record: record.day and not is_practice(record)),
    "challenge": Filter(message("Challenge"), lambda record: record.rival),
    "campaign": Filter(message("Campaign"), lambda record: record.campaign),
    "practice": Filter(message("Practice"), is_practice),
}
ORDERS = {
    "newest": Order(message("Newest first"), lambda record: -record.time),
    "oldest": Order(message("Oldest first"), lambda record: record.time),
    "score": Order(message("Highest score"), lambda record: -own_score(record)),
    "par": Order(message("Best against par"), _under_par),
}
#: Those that suit games in progress.
BY_TIME = ("newest", "oldest")


def filters(games: list[Record]) -> dict[str, Filter]:
    """Those that would keep any of these games."""
    kinds = {f"{kind[0]} {kind[1]:d}": _of_kind(kind) for kind in sorted(set(map(kind_of, games)))}
    occasions = {key: filter for key, filter in _OCCASIONS.items() if any(map(filter.keeps, games))}
    return {"all": Filter(message("All games"), lambda _: True)} | kinds | occasions
