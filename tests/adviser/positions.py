"""The positions of games that are played well, but for a careless move now and then."""

from functools import cache

from game.adviser.placing import placements, survey_of
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.editions.registry import deal, named
from game.engine.chance import Chance
from game.engine.match import Match, pick_due, start
from tests.games import EVERYTHING, random_move

KINDS_OF_GAME = ("first", "everything", "duel", "short")


def positions(kind, seed):
    """Each as a map and the picks on offer. Of a Duel, only red's."""
    edition = kind if kind in ("duel", "short") else "classic"
    unlocks = {"everything": EVERYTHING, "duel": named("duel").all}.get(kind, ())
    position, chance = start(deal(seed, unlocks, edition)), Chance("positions", seed)
    while not position.finished:
        mover = position.mover if isinstance(position, Match) else 0
        side = position.sides[mover]
        if not mover:
            yield side, position.offers(mover) if pick_due(side) else ()
        if side.hand and chance.below(8):
            move = answer(placements(side, answer(survey_of(side, WEIGHTS))))[0].move
        else:
            move = random_move(position, chance)
        position = position.play(move)


@cache
def sample(kind):
    """Of one game: every sixth position, each pick, and the last."""
    game = list(positions(kind, "sample"))
    return [
        (side, offers) for n, (side, offers) in enumerate(game, 1) if offers or n % 6 == 0 or n == len(game)
    ]
