"""From worths to points. A worth only ranks moves, so the review weighs it by factors fitted to games."""

from collections.abc import Iterable
from typing import NamedTuple

from game.adviser.regions import appraiser
from game.adviser.unseen import unseen
from game.editions.card import Landmark, scoring_cards
from game.engine.game import Game
from game.engine.match import PICKS_AT
from game.engine.score import LONGEST, totals
from game.engine.tiles import MEADOW, TASK_TYPES

#: The Landscape tiles left at which half the game counts as ahead.
_HALF_AHEAD = 8


class Prospects(NamedTuple):
    """What a position promises beyond its score, in units that each earn so many points."""

    #: Nearly one until the last few tiles, and how much of the game is ahead.
    more: float
    ahead: float
    #: What the adviser sees in the map, and the markers that keep Task tiles waiting.
    worth: float
    worth_ahead: float
    waiting: float
    #: The values of the markers to come, as far as there are 1, 2 and 4 Landscape tiles for each.
    hurried: float
    timely: float
    leisurely: float
    #: Those values in a match, where the other map brings tasks too, and where a card scores them again.
    contested: float
    repeated: float
    #: The flags to come, and those that stand open.
    flags: float
    open_flags: float
    landmarks: float
    #: The herds of the keepers to come.
    herds: float
    hearts: float
    picks: float


class Shortfall(NamedTuple):
    """How far a move's worth is behind the best. That costs more where cards or a rival raise the stakes."""

    plain: float
    with_cards: float
    contested: float


def dot(factors: Iterable[float], amounts: Iterable[float]) -> float:
    points = 0.0
    for factor, amount in zip(factors, amounts, strict=True):
        points += factor * amount
    return points


def has_flags(game: Game) -> bool:
    """A game without flags has little to score but its tasks, and so has factors of its own."""
    return any(tile.flags for tile in (*game.deal.landscape, *game.deal.put_away))


def shortfall(game: Game, behind: float) -> Shortfall:
    cards = {*game.deal.rules, *(pick.rule for pick in game.deal.picks)}
    return Shortfall(behind, behind * len(cards), behind * (game.deal.sides - 1))


def prospects(game: Game, worth: float) -> Prospects:
    """`worth` is that of the best move."""
    rest, cards = unseen(game), scoring_cards(game)
    ahead = rest.pile / (rest.pile + _HALF_AHEAD)
    landmarks = {card.id for card in cards if isinstance(card, Landmark)}
    # These lines are in the worth as well as in the score.
    scored = totals(game.score_lines())
    worth -= sum(scored.get(id, 0) for id in (*LONGEST.values(), *landmarks))

    assets_of, coming = appraiser(cards), (*rest.coming(game.stored), *rest.tasks)
    tiles = [*coming, *(placed.tile for placed in game.board.tiles.values())]
    tiles += [game.hand.tile] if game.hand else []
    flags = herds = 0
    repeating = set()
    for terrain in (*TASK_TYPES, MEADOW):
        assets = [assets_of(tile, terrain) for tile in tiles]
        flags += sum(own.flags for own in assets[: len(coming)])
        herds += sum(own.keepers for own in assets[: len(coming)]) * sum(own.herd for own in assets)
        if any(own.repeats for own in assets):
            repeating.add(terrain)
    markers = repeated = 0.0
    for tile in rest.tasks:
        values = [marker.value for marker in rest.markers if marker.type == tile.task]
        markers += sum(values) / len(values)
        repeated += sum(values) / len(values) * (tile.task in repeating)

    def in_time(tiles_each: int) -> float:
        return min(1, rest.pile / (tiles_each * len(rest.tasks) or 1))

    return Prospects(
        more=rest.pile / (rest.pile + 2),
        ahead=ahead,
        worth=worth,
        worth_ahead=worth * ahead,
        waiting=len(game.active) * ahead * len(rest.tasks) / (len(rest.tasks) + 2),
        hurried=markers * in_time(1),
        timely=markers * in_time(2),
        leisurely=markers * in_time(4),
        contested=markers * in_time(1) * (game.deal.sides - 1),
        repeated=repeated * in_time(2),
        flags=flags * ahead,
        open_flags=sum(len(t.flags) for t in game.board.territories.values() if t.open_edges) * ahead,
        landmarks=sum(tile.special in landmarks for tile in coming),
        herds=herds * ahead,
        hearts=len(game.hearts) * ahead,
        picks=(len(PICKS_AT) - len(game.picked)) * bool(game.deal.picks) * ahead,
    )
