"""What the moves of any position are worth, one move ahead: placements, the store, picks and the end."""

from collections.abc import Generator, Iterable

from game.adviser import ending, placing
from game.adviser.placing import Rated
from game.adviser.weights import Weights
from game.engine.game import Game, Pick
from game.engine.match import pick_due, step
from game.engine.moves import SWAP, Move, picking

#: A pick tries up to four tiles, so each gets less.
_PICK_SHORTLIST = 3


def rate(
    side: Game, offers: tuple[Pick, ...], weights: Weights, also: Iterable[Move] = ()
) -> Generator[None, None, list[Rated]]:
    """The promising moves, best first. The legal moves of `also` are among them, just as they are given."""
    if side.hand is None:
        return [Rated(worth, moves[0]) for worth, moves in (yield from picks(side, offers, weights))]
    wanted = [move for move in also if move.places]
    if ending.may_end(side):
        return (yield from ending.rate_at_the_end(side, wanted))
    survey = yield from placing.survey_of(side, weights)
    rated = yield from placing.placements(side, survey)
    # Among equals the adviser's own come first, so that `also` never changes its choice for nothing.
    known = {move for _, move in rated}
    rated += (placing.on_cell(side, survey, *move[:3]) for move in wanted if move not in known)
    if not side.why_not(SWAP):
        if side.stored is None:
            worth = survey.worth() + weights.cards.store_first
        else:
            # With a tile in the store, swapping reveals nothing.
            other = side.play(SWAP)
            swapped = yield from placing.survey_of(other, weights)
            worth = (yield from placing.placements(other, swapped))[0].worth
            worth += placing.in_store(other.stored, swapped.forecast)
            worth -= placing.in_store(side.stored, survey.forecast)
        rated.append(Rated(worth, SWAP))
    return sorted(rated, key=lambda choice: -choice.worth)


def picks(
    side: Game, offers: tuple[Pick, ...], weights: Weights
) -> Generator[None, None, list[tuple[float, tuple[Move, ...]]]]:
    """What each pick adds to the worth of a side, best first, with the place of any tile that it brings."""
    if not pick_due(side):
        raise ValueError("no pick is due")
    ranked: list[tuple[float, tuple[Move, ...]]] = []
    for pick in offers:
        move = picking(pick.id)
        holding = step(side, move, offers)
        if holding.hand is None:
            ranked.append((_hearts(len(pick.hearts), len(side.landscape), weights), (move,)))
        elif ending.may_end(holding):
            placement = (yield from ending.rate_at_the_end(holding))[0].move
            ranked.append((holding.play(placement).score() - side.score(), (move, placement)))
        else:
            survey = yield from placing.survey_of(holding, weights)
            worth, placement = (yield from placing.placements(holding, survey, _PICK_SHORTLIST))[0]
            ranked.append((worth - survey.worth(), (move, placement)))
    return sorted(ranked, reverse=True)


def _hearts(hearts: int, tiles: int, weights: Weights) -> float:
    """What so many hearts are likely to score, with so many Landscape tiles to come."""
    chances = tiles / (hearts or 1)
    return min(hearts, tiles) * weights.match.heart * chances / (chances + weights.match.heart_soon)
