"""Judging the moves of a game, each by what could be known when it was made."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.adviser import fitted, placing, rating, search
from game.adviser.ending import ends_game, may_end
from game.adviser.placing import Rated
from game.adviser.prospects import Prospects, Shortfall, dot, has_flags, prospects, shortfall
from game.adviser.tuned import WEIGHTS
from game.engine.game import Game, Pick
from game.engine.match import Match, Position
from game.engine.moves import Move

#: A loss or a lead of fewer points is not worth a word.
NOTABLE = 1.0
COSTLIEST, FINEST = 5, 3


class Verdict(NamedTuple):
    #: The move's place among those of both sides, from 0, and its side.
    number: int
    side: int
    #: That side before the move, and the picks that it was offered.
    game: Game
    offers: tuple[Pick, ...]
    move: Move
    #: The move itself, unless a better one was found.
    best: Move
    #: In points of the final score, to a tenth.
    loss: float
    #: The final score to expect after the move, with good play from there on.
    expected: float
    #: Whether the loss is counted, and not estimated.
    exact: bool = False
    #: If none was better: the best on another cell, and the lead over it that no preview showed.
    runner_up: Move | None = None
    lead: float = 0.0


class Evidence(NamedTuple):
    """What a verdict is made from, and what its factors are fitted to. Where points can be counted, none."""

    shortfall: Shortfall
    prospects: Prospects


def verdicts(position: Position, moves: Iterable[Move]) -> Iterator[Verdict]:
    """On each legal move in turn, for callers that can wait."""
    for number, move in enumerate(moves):
        yield search.answer(judge(position, move, number))
        position = position.play(move)


def judge(position: Position, move: Move, number: int) -> Generator[None, None, Verdict]:
    side, game, offers = mover(position)
    rated = yield from rating.rate(game, offers, WEIGHTS, (move,))
    behind = yield from _behind(game, rated, move)
    evidence = yield from weigh(game, rated, behind)
    if evidence:
        loss = dot(fitted.LOSS, evidence.shortfall)
        expected = game.score() + dot(fitted.TO_COME[has_flags(game)], evidence.prospects) - loss
    else:
        loss, expected = behind, rated[0].worth - behind
    loss = round(loss, 1)
    scored = game.play(move).score() if move.places else game.score()
    verdict = Verdict(
        number, side, game, offers, move, rated[0].move if loss else move, loss, max(expected, scored)
    )
    if loss or not move.places:
        return verdict._replace(exact=not evidence and all(ends_game(game, m) for m in (move, verdict.best)))
    others = (other for other in rated if other.move.places and other.move.cell != move.cell)
    if not (other := next(others, None)):
        return verdict
    hidden = worth_of(rated, move) - other.worth - max(0, scored - game.play(other.move).score())
    return verdict._replace(runner_up=other.move, lead=dot(fitted.LOSS, shortfall(game, hidden)))


def mover(position: Position) -> tuple[int, Game, tuple[Pick, ...]]:
    """The side that is to move, its map, and its picks if one is due."""
    if not isinstance(position, Match):
        return 0, position, ()
    game = position.sides[position.mover]
    return position.mover, game, () if game.hand else position.offers(position.mover)


def weigh(game: Game, rated: Sequence[Rated], behind: float) -> Generator[None, None, Evidence | None]:
    """The evidence on a move whose worth is so far behind the best."""
    if game.hand and may_end(game):
        return None
    worth = rated[0].worth
    if not game.hand:
        # A pick is rated by what it adds.
        worth += (yield from placing.survey_of(game, WEIGHTS)).worth()
    yield
    return Evidence(shortfall(game, behind), prospects(game, worth))


def costliest(found: Iterable[Verdict]) -> list[Verdict]:
    notable = (verdict for verdict in found if verdict.loss >= NOTABLE)
    return sorted(notable, key=lambda verdict: -verdict.loss)[:COSTLIEST]


def finest(found: Iterable[Verdict]) -> list[Verdict]:
    notable = (verdict for verdict in found if verdict.lead >= NOTABLE)
    return sorted(notable, key=lambda verdict: -verdict.lead)[:FINEST]


def lost(found: Iterable[Verdict]) -> float:
    return sum(round(10 * verdict.loss) for verdict in found) / 10


def _behind(game: Game, rated: Sequence[Rated], move: Move) -> Generator[None, None, float]:
    """Whoever follows a hint loses nothing, though the hint looks further ahead than the review."""
    behind = rated[0].worth - worth_of(rated, move)
    return (
        0.0 if behind and game.hand and (yield from search.approves(game, rated, WEIGHTS, move)) else behind
    )


def worth_of(rated: Sequence[Rated], move: Move) -> float:
    return next(worth for worth, other in rated if other == move)
