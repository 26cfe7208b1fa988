"""Finished games with some careless moves, to review."""

from functools import cache

from game.commands.bots import BOTS, play_game
from game.commands.careless import careless_game
from game.editions.registry import named
from game.editions.setup import Setup
from game.formats.record import Record, Seat
from tests.campaigns import NOW, nth_id


@cache
def careless(edition="short", seed="d", unlocks=()):
    setup = Setup(named(edition), seed, frozenset(unlocks))
    record = Record(nth_id(77), "free", setup, time=NOW)
    if record.is_match:
        record = record._replace(players=("Maximiliane", ""), seats=(Seat(), Seat("bot", "casual")))
    record = record._replace(moves=tuple(step.move for step in careless_game(setup.deal(), seed)))
    return record.scored(record.positions()[-1])


def advised(seed):
    record = Record(nth_id(78), "free", Setup(named("classic"), seed), time=NOW)
    end, moves = play_game(BOTS["adviser"], record.setup.deal(), seed)
    return record._replace(moves=moves).scored(end)


def make(player, move):
    player.table.turn.preview(move)
    player.draw()
    player.press("place")
