"""Helpers for the adviser's tests."""

from functools import cache

from game.adviser.rating import rate
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.editions.registry import deal
from game.engine.game import Game


def quick_move(game):
    """A good move by the estimate alone, for a test that only needs a decent game."""
    return answer(rate(game, (), WEIGHTS))[0].move


@cache
def after_quick_moves(count, seed, unlocks=frozenset()):
    if not count:
        return Game.start(deal(seed, unlocks))
    game = after_quick_moves(count - 1, seed, unlocks)
    return game.play(quick_move(game))


def finish(steps):
    """What a generator yields, and what it returns."""
    yielded = []
    try:
        while True:
            yielded.append(next(steps))
    except StopIteration as done:
        return yielded, done.value


def reshuffled(game, chance):
    """The same position for the players, with other tiles put away and every pile in another order."""
    hidden = game.landscape + game.deal.put_away
    plain = chance.shuffled(tile for tile in hidden if tile.plain)
    landscape = chance.shuffled([*plain[3:], *(tile for tile in hidden if not tile.plain)])
    markers = {terrain: chance.shuffled(values) for terrain, values in game.markers.items()}
    dealt = game.deal._replace(landscape=(), tasks=(), markers={}, put_away=plain[:3])
    return game._replace(deal=dealt, landscape=landscape, tasks=chance.shuffled(game.tasks), markers=markers)
