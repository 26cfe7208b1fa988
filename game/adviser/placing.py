"""Trying the tile in hand on the map, one move ahead."""

from collections.abc import Generator
from functools import lru_cache
from typing import NamedTuple

from game.adviser.forecast import Forecast
from game.adviser.survey import Survey
from game.adviser.unseen import unseen
from game.adviser.weights import Weights
from game.editions.card import scoring_cards
from game.engine.board import lines_fit
from game.engine.game import Game
from game.engine.hexes import SIDES, Cell
from game.engine.moves import Move
from game.engine.tiles import AREAS, LINES, MEADOW, Tile

#: Away from the tasks a cell is tried in one rotation, and only this many of the best in the others.
SHORTLIST = 8


class Rated(NamedTuple):
    """A worth compares only with those of other moves in the same position."""

    worth: float
    move: Move


def survey_of(game: Game, weights: Weights) -> Generator[None, None, Survey]:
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


def placements(game: Game, survey: Survey, shortlist: int = SHORTLIST) -> Generator[None, None, list[Rated]]:
    """The promising placements, best first, each with a heart if that is better."""
    assert game.hand is not None
    # Only a marker can forbid a rotation that cuts no line.
    unmarked = game.hand.marker is None
    tried: list[Rated] = []
    postponed: list[tuple[float, Cell, tuple[int, ...]]] = []
    for cell, facing in game.board.frontier.items():
        rotations = _rotations(game.hand.tile.edges, facing)
        for index, rotation in enumerate(rotations):
            if unmarked or not game.why_not(Move(cell, rotation)):
                tried.append(on_cell(game, survey, cell, rotation))
                yield
                if cell not in survey.urgent:
                    if rest := rotations[index + 1 :]:
                        postponed.append((-tried[-1].worth, cell, rest))
                    break
    for _, cell, rotations in sorted(postponed)[:shortlist]:
        for rotation in rotations:
            if unmarked or not game.why_not(Move(cell, rotation)):
                tried.append(on_cell(game, survey, cell, rotation))
                yield
    return sorted(tried, reverse=True)


def on_cell(game: Game, survey: Survey, cell: Cell, rotation: int, heart: str | None = None) -> Rated:
    """A legal placement with this heart or with none. By default it takes one if that is better."""
    assert game.hand is not None
    edges = game.hand.tile.turned(rotation)
    heart, bonus = survey.landmarks.heart(game.hand.tile, cell, edges, heart)
    return Rated(survey.worth_after(game.hand, cell, edges) + bonus, Move(cell, rotation, heart))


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


def in_store(tile: Tile | None, forecast: Forecast) -> float:
    """The worth of having this tile at hand: the more terrains it shows, the more tasks it can help."""
    if tile is None:
        return 0.0
    cards = forecast.weights.cards
    lines, areas = (sum(terrain in tile.edges for terrain in kind) for kind in (LINES, AREAS))
    return (cards.store_line * lines + cards.store_area * areas) * forecast.future
