"""Choosing a move. The generators yield after each position tried, so that a page can draw in between."""

from collections.abc import Generator, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.adviser.ending import best_at_the_end, may_end
from game.adviser.forecast import Forecast
from game.adviser.reasons import Advice, reasons_for, reasons_for_pick
from game.adviser.survey import Survey
from game.adviser.tuned import WEIGHTS
from game.adviser.unseen import unseen
from game.adviser.weights import Weights
from game.editions.card import scoring_cards
from game.engine.board import lines_fit
from game.engine.game import Game, Hand, Pick
from game.engine.hexes import SIDES, Cell
from game.engine.match import pick_due, step
from game.engine.moves import SWAP, Move, picking
from game.engine.tiles import AREAS, LINES, MEADOW, Tile

#: Away from the tasks a cell is tried in one rotation, and only this many of the best in the others.
SHORTLIST = 8
#: A pick tries up to four tiles, so each gets less.
_PICK_SHORTLIST = 3

T = TypeVar("T")


class _Choice(NamedTuple):
    move: Move
    worth: float
    #: How much the move adds to the worth of the position.
    gain: float


def advise(game: Game) -> Generator[None, None, Advice]:
    """The move to make in an unfinished game, and why."""
    move = yield from choose(game, WEIGHTS)
    yield
    return Advice(move, reasons_for(game, move))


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
    """The move of `advise`, for callers that can wait."""
    return answer(choose(game, weights))


def answer(thinking: Generator[None, None, T]) -> T:
    """What a generator returns, once it has run without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        found: T = done.value
        return found


def advise_pick(side: Game, offers: tuple[Pick, ...]) -> Generator[None, None, Advice]:
    """The pick to make while one is due, and why."""
    pick, *placement = yield from choose_pick(side, offers, WEIGHTS)
    yield
    return Advice(pick, reasons_for_pick(side, offers, pick, *placement))


def choose_pick(
    side: Game, offers: tuple[Pick, ...], weights: Weights
) -> Generator[None, None, tuple[Move, ...]]:
    """The pick that adds most to the worth of a side and, if it brings a tile that fits, its place."""
    if not pick_due(side):
        raise ValueError("no pick is due")
    ranked: list[tuple[float, tuple[Move, ...]]] = []
    for pick in offers:
        move = picking(pick.id)
        holding = step(side, move, offers)
        if holding.hand is None:
            ranked.append((_hearts(len(pick.hearts), len(side.landscape), weights), (move,)))
        elif may_end(holding):
            placement = yield from best_at_the_end(holding)
            ranked.append((holding.play(placement).score() - side.score(), (move, placement)))
        else:
            choice = yield from _best_placement(holding, weights, _PICK_SHORTLIST)
            ranked.append((choice.gain, (move, choice.move)))
    return max(ranked)[1]


def _hearts(hearts: int, tiles: int, weights: Weights) -> float:
    """What so many hearts are likely to score, with so many Landscape tiles to come."""
    chances = tiles / (hearts or 1)
    return min(hearts, tiles) * weights.match.heart * chances / (chances + weights.match.heart_soon)


def choose(game: Game, weights: Weights) -> Generator[None, None, Move]:
    """The move of `advise`, without its reasons."""
    if game.hand is None:
        raise ValueError("the game is over")
    if may_end(game):
        return (yield from best_at_the_end(game))
    choice = yield from _best_placement(game, weights)
    if game.why_not(SWAP):
        return choice.move
    if game.stored is None:
        return SWAP if choice.gain < weights.cards.store_first else choice.move
    # With a tile in the store, swapping reveals nothing.
    other = yield from _best_placement(game.play(SWAP), weights)
    return SWAP if other.worth > choice.worth else choice.move


def best_of(game: Game, moves: Iterable[Move]) -> Generator[None, None, Move]:
    """The best of some legal placements, with a heart if that is better."""
    assert game.hand is not None
    survey, tried = (yield from _survey(game, WEIGHTS)), []
    for move in moves:
        tried.append(_try(survey, game.hand, move.cell, move.rotation))
        yield
    return max(tried)[1]


def _survey(game: Game, weights: Weights) -> Generator[None, None, Survey]:
    if game.deal.sides > 1:
        pace, part = weights.pace, weights.match.hurry
        weights = weights._replace(
            pace=pace._replace(hurry=part * pace.hurry, hurry_pace=part * pace.hurry_pace)
        )
    forecast = Forecast(unseen(game), game.stored, scoring_cards(game), weights)
    yield
    survey = Survey(game, forecast)
    yield from survey.look_around()
    return survey


def _best_placement(
    game: Game, weights: Weights, shortlist: int = SHORTLIST
) -> Generator[None, None, _Choice]:
    hand = game.hand
    assert hand is not None
    survey = yield from _survey(game, weights)

    tried: list[tuple[float, Move]] = []
    postponed: list[tuple[float, Cell, tuple[int, ...]]] = []
    for cell, facing in game.board.frontier.items():
        rotations = _rotations(hand.tile.edges, facing)
        for index, rotation in enumerate(rotations):
            if not game.why_not(Move(cell, rotation)):
                tried.append(_try(survey, hand, cell, rotation))
                yield
                if cell not in survey.urgent:
                    if rest := rotations[index + 1 :]:
                        postponed.append((-tried[-1][0], cell, rest))
                    break
    for _, cell, rotations in sorted(postponed)[:shortlist]:
        for rotation in rotations:
            if not game.why_not(Move(cell, rotation)):
                tried.append(_try(survey, hand, cell, rotation))
                yield
    worth, move = max(tried)
    return _Choice(move, worth + _in_store(game.stored, survey.forecast), worth - survey.worth())


def _try(survey: Survey, hand: Hand, cell: Cell, rotation: int) -> tuple[float, Move]:
    edges = hand.tile.turned(rotation)
    heart, bonus = survey.landmarks.heart(hand.tile, cell, edges)
    return survey.worth_after(hand, cell, edges) + bonus, Move(cell, rotation, heart)


@lru_cache(maxsize=1024)
def _rotations(edges: str, facing: str) -> tuple[int, ...]:
    """The rotations that differ and cut no line, those that match their neighbours best first."""
    ranked = []
    turned = [*map(Tile(edges).turned, SIDES)]
    for rotation, own in enumerate(turned):
        if turned.index(own) == rotation and lines_fit(own, facing):
            matches = (1 if a == MEADOW else 3 for a, b in zip(own, facing, strict=True) if a == b)
            ranked.append((-sum(matches), rotation))
    return tuple(rotation for _, rotation in sorted(ranked))


def _in_store(tile: Tile | None, forecast: Forecast) -> float:
    """The worth of having this tile at hand: the more terrains it shows, the more tasks it can help."""
    if tile is None:
        return 0.0
    cards = forecast.weights.cards
    lines, areas = (sum(terrain in tile.edges for terrain in kind) for kind in (LINES, AREAS))
    return (cards.store_line * lines + cards.store_area * areas) * forecast.future
