"""From worths to points. A worth only ranks moves, so the review weighs it by factors that are fitted to games."""

from collections.abc import Iterable
from typing import NamedTuple

from game.adviser.regions import appraiser
from game.adviser.unseen import unseen
from game.editions.card import Landmark, scoring_cards
from game.editions.estimates import NOTHING
from game.engine.game import Game
from game.engine.match import PICKS_AT
from game.engine.score import LONGEST, totals
from game.engine.tiles import TASK_TYPES, TRACK

#: The Landscape tiles left at which `_ahead` is a half.
_HALF_AHEAD = 8


class Prospects(NamedTuple):
    """What a position holds beyond its score. Each is zero at the end, and earns so many points a unit."""

    #: What the adviser sees in the map: all of it, and as much as is ahead.
    worth: float
    worth_ahead: float
    waiting: float
    #: The values of the markers to come: all, as far as Task tiles crowd the piles, and in a match.
    markers: float
    crowded: float
    contested: float
    #: The values of those that a card would score again.
    repeated: float
    #: The flags to come, and those that stand open.
    flags: float
    open_flags: float
    #: The Landscape tiles to come, if there are lines to lengthen.
    lines: float
    landmarks: float
    #: The herds of the keepers to come.
    herds: float
    prizes: float
    hearts: float
    picks: float


class Shortfall(NamedTuple):
    """By how much a move falls short of the best, in ways that each cost so many points a unit."""

    #: At the end, and with all ahead.
    late: float
    early: float


def dot(factors: Iterable[float], amounts: Iterable[float]) -> float:
    points = 0.0
    for factor, amount in zip(factors, amounts, strict=True):
        points += factor * amount
    return points


def shortfall(game: Game, worth: float) -> Shortfall:
    return Shortfall(worth * (1 - _ahead(game)), worth * _ahead(game))


def prospects(game: Game, worth: float) -> Prospects:
    """`worth` is that of the best move."""
    rest, cards, ahead = unseen(game), scoring_cards(game), _ahead(game)
    landmarks = {card.id for card in cards if isinstance(card, Landmark)}
    scored = totals(game.score_lines())
    worth -= sum(scored.get(id, 0) for id in (*LONGEST.values(), *landmarks))

    assets_of, coming = appraiser(cards), (*rest.coming(game.stored), *rest.tasks)
    laid = [placed.tile for placed in game.board.tiles.values()] + ([game.hand.tile] if game.hand else [])
    values: dict[str, float] = {}
    for tile in rest.tasks:
        own = [marker.value for marker in rest.markers if marker.type == tile.task]
        values[tile.task] = values.get(tile.task, 0) + sum(own) / len(own)
    markers = dot(values.values(), [1] * len(values))
    assets, repeated, herds = NOTHING, 0.0, 0
    for terrain in (*TASK_TYPES, "M"):
        later = NOTHING
        for tile in coming:
            later = later.plus(assets_of(tile, terrain))
        assets = assets.plus(later)
        herds += later.keepers * (later.herd + sum(assets_of(tile, terrain).herd for tile in laid))
        if later.repeats or any(assets_of(tile, terrain).repeats for tile in laid):
            repeated += values.get(terrain, 0)
    return Prospects(
        worth=worth,
        worth_ahead=worth * ahead,
        waiting=len(game.active) * len(rest.tasks) / (len(rest.tasks) + 2),
        markers=markers,
        crowded=markers * len(rest.tasks) / (len(rest.tasks) + rest.pile + 1),
        contested=markers * (game.deal.sides - 1),
        repeated=repeated,
        flags=assets.flags * ahead,
        open_flags=sum(len(t.flags) for t in game.board.territories.values() if t.open_edges) * ahead,
        lines=rest.pile * any(TRACK in tile.edges for tile in game.deal.landscape),
        landmarks=sum(tile.special in landmarks for tile in coming),
        herds=herds * ahead,
        prizes=sum(points for _, points in assets.prizes),
        hearts=len(game.hearts) * ahead,
        picks=(len(PICKS_AT) - len(game.picked)) * bool(game.deal.picks) * ahead,
    )


def _ahead(game: Game) -> float:
    return len(game.landscape) / (len(game.landscape) + _HALF_AHEAD)
