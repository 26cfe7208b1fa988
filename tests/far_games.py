"""Games by turns, for tests."""

from game.editions.registry import named
from game.editions.setup import Setup
from game.formats.record import Record, Seat
from tests.games import random_moves

HERE, AWAY = Seat(), Seat("link")


def far_game(moves=0, players=("Ann", "Jo"), stint=3, edition="short", id="0123456789ab", **more):
    """As the first player's device has it. With `moves` of None it is over."""
    setup = Setup(named(edition), "far", more.pop("unlocks", frozenset()))
    seats = (HERE, *[AWAY] * len(players[1:]))
    record = Record(
        id, "free", setup, players, moves=random_moves(setup.deal())[:moves], seats=seats, stint=stint
    )
    record = record._replace(**more)
    return record.scored(record.positions()[-1])
