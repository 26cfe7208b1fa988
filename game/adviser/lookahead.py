"""Settling a close call by trying a sample of the next tiles after both moves."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from game.adviser import placing
from game.adviser.critic import Critic, shortlist
from game.adviser.placing import Rated
from game.adviser.unseen import unseen
from game.engine.game import Game

T = TypeVar("T")

#: A move on another cell gets a second look if it is at most so far behind.
CLOSE = 0.25
#: The samples, in two batches. The second is tried only if the first leaves a doubt.
SAMPLES, _BATCHES = 8, ((1, 3, 4, 6), (0, 2, 5, 7))
#: The part of what they show that counts, and the part of their variance within which there is a doubt.
_TRUST, _DOUBT = 0.5, 0.09
#: A first batch that tries more placements than this has no second.
_EFFORT = 360
#: A reply gets less care than a move: the cells that are tried in every rotation, and the placements judged.
_REPLY_CELLS, _REPLY_JUDGED = 2, 3


def settled(critic: Critic, ranked: Sequence[Rated]) -> Generator[None, None, list[Rated]]:
    """The critic's ranking, but with the best move on another cell first if the next tiles favour that."""
    game, best = critic.game, ranked[0]
    rival = next((each for each in ranked if each.move.cell != best.move.cell), None)
    # A warehouse would double the replies, and the last tile's are no matter for estimates.
    if not rival or best.worth - rival.worth > CLOSE or game.deal.store or len(game.landscape) < 2:
        return list(ranked)
    foreseen = critic.value(rival.move) - critic.value(best.move)
    surprises: list[float] = []
    for batch in _BATCHES:
        effort = 0
        for number in batch:
            yield
            world = sample(game, number)
            ours, tried = yield from _reply(world.play(best.move), critic)
            theirs, more = yield from _reply(world.play(rival.move), critic)
            surprises.append(theirs - ours - foreseen)
            effort += tried + more
        mean = _mean(surprises)
        lead = rival.worth + _TRUST * mean - best.worth
        if effort > _EFFORT or lead * lead >= _DOUBT * _mean([(s - mean) * (s - mean) for s in surprises]):
            break
    if lead <= 0:
        return list(ranked)
    return [Rated(best.worth + lead, rival.move), *(each for each in ranked if each is not rival)]


def sample(game: Game, number: int) -> Game:
    """The game with its piles in one of `SAMPLES` orders, which follow from what a player knows.

    Each cuts the sorted piles at another place, so together they cover the kinds of tile evenly.
    """
    rest = unseen(game)
    landscape, tasks = (
        _cut(pile, (2 * number + 1) * len(pile) // (2 * SAMPLES)) for pile in (rest.landscape, rest.tasks)
    )
    away = [index for index, tile in enumerate(landscape) if tile.plain][::-1][: rest.put_away]
    return game._replace(
        deal=game.deal._replace(put_away=tuple(landscape[index] for index in away)),
        landscape=tuple(tile for index, tile in enumerate(landscape) if index not in away),
        tasks=tasks,
        markers={type: _cut(sorted(left), number % (len(left) or 1)) for type, left in game.markers.items()},
    )


def _reply(game: Game, before: Critic) -> Generator[None, None, tuple[float, int]]:
    """The value of the best placement of the tile in hand, and how many were tried."""
    yield
    if game.finished:
        return game.score(), 0
    survey = yield from placing.survey_of(game, before.survey.forecast.weights)
    critic, rated = (
        Critic(game, survey, before.network),
        (yield from placing.placements(game, survey, _REPLY_CELLS)),
    )
    best = (yield from critic.ranked(shortlist(rated)[:_REPLY_JUDGED]))[0]
    return critic.value(best.move), len(rated)


def _cut(pile: Sequence[T], at: int) -> tuple[T, ...]:
    return (*pile[at:], *pile[:at])


def _mean(numbers: Sequence[float]) -> float:
    total = 0.0
    for number in numbers:
        total += number
    return total / len(numbers)
