"""What separates two moves: the parts of the position where their worths differ, told as plain facts."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from game.adviser import ending, odds, placing, rating
from game.adviser.aftermath import Aftermath, aftermath
from game.adviser.differences import CERTAIN, PLACES, Argument, Difference, arguments
from game.adviser.survey import Survey
from game.adviser.tuned import WEIGHTS
from game.adviser.weights import Weights
from game.engine.game import Game, Pick
from game.engine.markers import Fate
from game.engine.match import step
from game.engine.moves import SWAP, Move

__all__ = ["EVEN", "VAGUE", "Difference", "Scales", "contrast"]

#: What is said when no fact accounts for the difference.
VAGUE = Difference("vague")
#: The kind for a last move that scores no more than the other.
EVEN = "final-even"
#: A part that differs by less does not separate two moves.
_NOTICEABLE = 0.02
#: A second fact is told if it accounts for this much of what the first does.
_WORTH_ADDING = 0.4


class _Weighed(NamedTuple):
    facts: Aftermath
    #: The terms of its worth. Empty where nothing is estimated.
    parts: dict[str, float]


def contrast(
    side: Game, offers: tuple[Pick, ...], better: Move, other: Move
) -> Generator[None, None, tuple[Difference, ...]]:
    """The one or two most telling differences in favour of `better`. Both moves must be legal."""
    return (yield from Scales(side, offers, WEIGHTS).contrast(better, other))


class Scales:
    """Compares the moves of one position, and remembers what it has worked out about each."""

    def __init__(self, side: Game, offers: tuple[Pick, ...], weights: Weights) -> None:
        self.side, self._offers, self._weights = side, offers, weights
        self._survey: Survey | None = None
        self._weighed: dict[Move, _Weighed] = {}
        self._picks: dict[Move, tuple[float, tuple[Move, ...]]] = {}

    def contrast(
        self, better: Move, other: Move, without: Iterable[str] = ()
    ) -> Generator[None, None, tuple[Difference, ...]]:
        """As `contrast`, but with no fact of the kinds `without` about a placement."""
        side = self.side
        if better.pick:
            return ((yield from self._of_picks(better, other)),)
        if better.swap and not side.stored:
            return (_for_storing(side),)
        if better.places and other.places and (last := _at_the_end(side, better, other)):
            return (last,)
        ours = yield from self._weigh(better)
        theirs = yield from self._weigh(other)
        yield
        hidden = set(without if better.places else ())
        found = [a for a in arguments(side, ours.facts, theirs.facts) if a.difference.kind not in hidden]
        gains = {part: ours.parts[part] - worth for part, worth in theirs.parts.items() if part in ours.parts}
        telling = _most_telling(found, gains)
        if better.swap:
            return (Difference("fetch"), *telling[:1])
        return telling or (self._in_general(gains),)

    def survey(self) -> Generator[None, None, Survey]:
        if self._survey is None:
            self._survey = yield from placing.survey_of(self.side, self._weights)
        return self._survey

    def _weigh(self, move: Move) -> Generator[None, None, _Weighed]:
        if move not in self._weighed:
            self._weighed[move] = yield from (self._swapped() if move.swap else self._placed(move))
        return self._weighed[move]

    def _placed(self, move: Move) -> Generator[None, None, _Weighed]:
        side, hand = self.side, self.side.hand
        assert hand is not None
        facts = yield from aftermath(side, move)
        if ending.may_end(side):
            return _Weighed(facts, {})
        survey = yield from self.survey()
        parts = survey.parts_after(hand, move.cell, hand.tile.turned(move.rotation))
        if move.heart:
            with_heart, bare = (placing.on_cell(side, survey, *move[:2], heart) for heart in (move.heart, ""))
            parts[PLACES] += with_heart.worth - bare.worth
        return _Weighed(facts, parts)

    def _swapped(self) -> Generator[None, None, _Weighed]:
        """As the stored tile leaves the map from its best place. With none, the map stays as it is."""
        if not self.side.stored:
            return _Weighed((yield from aftermath(self.side, None)), {})
        scales = Scales(self.side.play(SWAP), (), self._weights)
        best = (yield from placing.placements(scales.side, (yield from scales.survey())))[0]
        return (yield from scales._placed(best.move))

    def _in_general(self, gains: dict[str, float]) -> Difference:
        """Only a Special tile that is being placed can be named with certainty."""
        assert self.side.hand is not None
        special = self.side.hand.tile.special
        leads = gains and max(gains, key=gains.__getitem__) == PLACES and gains[PLACES] > _NOTICEABLE
        return Difference("card-later", card=special) if special and leads else VAGUE

    def _of_picks(self, better: Move, other: Move) -> Generator[None, None, Difference]:
        side, offers = self.side, self._offers
        if not self._picks:
            ranked = yield from rating.picks(side, offers, self._weights)
            self._picks = {moves[0]: (worth, moves[1:]) for worth, moves in ranked}
        ours, theirs = (self._at_once(pick) for pick in (better, other))
        hearts = len(step(side, better, offers).hearts) - len(side.hearts)
        if hearts and side.landscape:
            return Difference("pick-hearts", hearts, also=len(side.landscape))
        if ours > theirs:
            return Difference("pick-points", ours, theirs)
        ours, theirs = (round(self._picks[pick][0]) for pick in (better, other))
        return Difference("pick-later", ours, theirs) if ours > theirs else VAGUE

    def _at_once(self, pick: Move) -> int:
        """The points of a pick's tile, where the adviser would put it."""
        holding = step(self.side, pick, self._offers)
        return sum(holding.play(move).score() - self.side.score() for move in self._picks[pick][1])


def _for_storing(side: Game) -> Difference:
    """An empty store takes the tile in hand, and the next one comes from the Landscape pile."""
    tried = (progress for _, tasks in side.trials() for progress in tasks)
    if not any(p.before < p.size and p.fate in (Fate.WAITING, Fate.COMPLETED) for p in tried):
        return Difference("store-idle")
    pool, ways = odds.unseen_pool(side), 0
    for task in side.active:
        ways |= odds.helping(side.board, task, pool)[0]
    helpful, _ = pool.count(ways)
    return Difference("store", helpful, also=pool.count(pool.everything)[0])


def _at_the_end(side: Game, better: Move, other: Move) -> Difference | None:
    """Where one of the moves is the last, only points count, and whether another tile comes."""
    ends = [ending.ends_game(side, move) for move in (better, other)]
    if not any(ends):
        return None
    ours, theirs = (side.play(move).score() for move in (better, other))
    if not ends[0]:
        return Difference("goes-on")
    if ours > theirs:
        return Difference("final" if ends[1] else "points", ours, theirs)
    return Difference(EVEN, ours)


def _most_telling(found: list[Argument], gains: dict[str, float]) -> tuple[Difference, ...]:
    """What a part gains goes to its heaviest fact. Without estimates, the facts' own weights decide."""
    heaviest: dict[str, tuple[float, Difference]] = {}
    for weight, difference, part in sorted(found):
        # A Double goes with the better of its areas, and the areas may be one term.
        terms = (term for term in gains if term == part or set(term) & set(part))
        term = max(terms, key=gains.__getitem__, default=part)
        # A slight fact does not account for a great gain.
        share = min(gains.get(term, 0.0), 3 * weight) if gains and part != CERTAIN else weight
        if share > _NOTICEABLE:
            heaviest[term] = share, difference
    ranked = sorted(heaviest.values(), reverse=True)[:2]
    return tuple(difference for share, difference in ranked if share >= _WORTH_ADDING * ranked[0][0])
