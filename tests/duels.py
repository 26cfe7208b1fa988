"""Duels for the tests of the screens."""

from functools import cache

from game.adviser.levels import turn
from game.editions.registry import named
from game.editions.setup import Setup
from game.engine.chance import Chance
from game.engine.match import pick_due
from game.formats.record import Record, Seat

DUEL = named("duel")
HOT_SEAT, BY_LINK = (), (Seat(), Seat("link"))


def against(level):
    return Seat(), Seat("bot", level)


def first_move(level, match):
    side = match.mover
    thinking = turn(level, match.sides[side], match.offers(side), Chance("test", str(match.round)))
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value[0]


@cache
def whole_duel(seed, seats=HOT_SEAT, levels=("adviser", "casual")):
    """The record of a game between two bots, with Points of Interest, and its positions."""
    setup = Setup(DUEL, seed, DUEL.all)
    record = Record("0123456789ab", "free", setup, ("", ""), seats=seats)
    positions, moves = record.positions(), []
    while not (match := positions[-1]).finished:
        moves.append(first_move(levels[match.mover], match))
        positions.append(match.play(moves[-1]))
    return record._replace(moves=tuple(moves)).scored(match), positions


def duel_until(condition, seed="duel", seats=HOT_SEAT, players=("", "")):
    """That game, up to the first position that meets a condition."""
    record, positions = whole_duel(seed, seats)
    count = next(n for n, match in enumerate(positions) if condition(match))
    return record._replace(moves=record.moves[:count], players=players).scored(positions[count])


def is_over(match):
    return match.finished


def red_picks(match):
    return match.mover == 0 and pick_due(match.sides[0])


def red_places(round):
    return lambda match: match.round >= round and match.mover == 0 and match.sides[0] is match.opening[0]


def red_holds(*types):
    """Red is to place a Task tile of one of these types."""
    return lambda match: red_places(0)(match) and match.sides[0].hand.tile.task in types
