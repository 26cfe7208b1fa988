"""Games with a share of careless moves, to which the review is fitted and on which it is measured."""

from collections.abc import Iterator
from typing import NamedTuple

from game.adviser import rating
from game.adviser.placing import Rated
from game.adviser.review import mover
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.commands.bots import greedy, random
from game.engine.chance import Chance
from game.engine.game import Deal
from game.engine.match import Position, start
from game.engine.moves import Move

MOST_CARELESS = 0.45


class Step(NamedTuple):
    before: Position
    rated: list[Rated]
    move: Move


def careless_game(deal: Deal, seed: str) -> Iterator[Step]:
    """The seed sets the share. A careless move is any legal one or, in a third of games, as often greedy's.

    A careful one is the best by one move ahead.
    """
    chance = Chance("careless", seed)
    share, ways = chance.between(0, MOST_CARELESS), chance.choice(([random], [random], [random, greedy]))
    position = start(deal)
    while not position.finished:
        _, game, offers = mover(position)
        slips = [chance.choice(ways)(game, chance)] if game.hand and chance.between(0, 1) < share else []
        rated = answer(rating.rate(game, offers, WEIGHTS, slips))
        move = slips[0] if slips else rated[0].move
        yield Step(position, rated, move)
        position = position.play(move)
