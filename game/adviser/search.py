"""Choosing a move. The generators yield after each position tried, so that a page can draw in between."""

from collections.abc import Generator, Iterable, Sequence
from typing import TypeVar

from game.adviser import ending, lookahead, placing, rating
from game.adviser.critic import Critic, knows, network_for, shortlist
from game.adviser.placing import Rated
from game.adviser.tuned import WEIGHTS
from game.adviser.weights import Weights
from game.engine.game import Game, Pick
from game.engine.moves import Move

T = TypeVar("T")


def play_out(game: Game) -> Generator[Game, None, tuple[Move, ...]]:
    """The adviser's moves from here to the end. It yields the position that it has come to."""
    moves = []
    while not game.finished:
        thinking = choose(game, WEIGHTS)
        try:
            while True:
                next(thinking)
                yield game
        except StopIteration as done:
            moves.append(done.value)
        game = game.play(moves[-1])
        yield game
    return tuple(moves)


def best_move(game: Game, weights: Weights = WEIGHTS) -> Move:
    """The move of `choose`, for callers that can wait."""
    return answer(choose(game, weights))


def answer(thinking: Generator[None, None, T]) -> T:
    """What a generator returns, once it has run without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        found: T = done.value
        return found


def choose_pick(
    side: Game, offers: tuple[Pick, ...], weights: Weights
) -> Generator[None, None, tuple[Move, ...]]:
    """The pick that adds most to the worth of a side and, if it brings a tile that fits, its place."""
    return (yield from rating.picks(side, offers, weights))[0][1]


def choose(game: Game, weights: Weights) -> Generator[None, None, Move]:
    """The move to make in an unfinished game."""
    if game.hand is None:
        raise ValueError("the game is over")
    return (yield from decide(game, (yield from rating.rate(game, (), weights)), weights))


def decide(game: Game, rated: Sequence[Rated], weights: Weights) -> Generator[None, None, Move]:
    """The adviser's choice among the moves that `rating.rate` has found."""
    return (yield from judged(game, rated, weights))[0].move


def judged(game: Game, rated: Sequence[Rated], weights: Weights) -> Generator[None, None, list[Rated]]:
    """The moves in the running, best first by a closer look. These worths compare only with each other."""
    yield
    close = _contenders(game, rated)
    if len(close) == 1:
        return close
    critic = yield from _critic(game, weights)
    return (yield from lookahead.settled(critic, (yield from critic.ranked(close))))


def approves(game: Game, rated: Sequence[Rated], weights: Weights, move: Move) -> Generator[None, None, bool]:
    """Whether a move is the choice of `decide`, or too close to call without its costly look-ahead."""
    close = _contenders(game, rated)
    if all(other != move for _, other in close):
        return False
    ranked = (yield from (yield from _critic(game, weights)).ranked(close)) if close[1:] else close
    return any(other == move and ranked[0].worth - worth <= lookahead.CLOSE for worth, other in ranked)


def _critic(game: Game, weights: Weights) -> Generator[None, None, Critic]:
    # The network was fitted to play for points. What the aims add is in each move's worth.
    survey = yield from placing.survey_of(game, weights._replace(aims=()))
    return Critic(game, survey, network_for(game))


def _contenders(game: Game, rated: Sequence[Rated]) -> list[Rated]:
    open_to_doubt = rated[0].move.places and knows(game) and not ending.may_end(game)
    return shortlist(rated) if open_to_doubt else [rated[0]]


def best_of(game: Game, moves: Iterable[Move]) -> Generator[None, None, Move]:
    """The best of some legal placements, with a heart if that is better."""
    survey, tried = (yield from placing.survey_of(game, WEIGHTS)), []
    for move in moves:
        tried.append(placing.on_cell(game, survey, move.cell, move.rotation))
        yield
    return max(tried).move
