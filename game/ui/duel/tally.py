"""The running tally between the same opponents, counted from the Duels that are kept on this device."""

from typing import NamedTuple

from game.formats.record import Record
from game.storage.store import SaveStore


class Tally(NamedTuple):
    #: By the sides of the Duel that was asked about.
    wins: tuple[int, int]
    draws: int


def tally(saves: SaveStore, record: Record) -> Tally:
    """Colours may have changed between games. Practice does not count, nor a Duel that was only looked at."""
    pair, leads = _opponents(record), []
    for game in saves.games():
        counts = game.played_here and game.mode == "free"
        if game.blue_score is not None and counts and (theirs := _opponents(game)) in (pair, pair[::-1]):
            leads.append(((game.score or 0) - game.blue_score) * (1 if theirs == pair else -1))
    return Tally((sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)), leads.count(0))


def _opponents(record: Record) -> list[object]:
    """This device's own side is always the same player. Anyone else is known by seat and name."""
    return [
        None if side == record.own_side else (record.seat_of(side), name.casefold())
        for side, name in enumerate(record.players)
    ]
