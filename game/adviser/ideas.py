"""A hint: the best few moves that differ in what they are for, each with what sets it apart."""

from collections.abc import Generator, Hashable, Sequence
from typing import NamedTuple

from game.adviser import aims, ending, placing, rating, search
from game.adviser.contrast import EVEN, VAGUE, Scales
from game.adviser.differences import Difference
from game.adviser.placing import Rated
from game.adviser.weights import Weights
from game.engine.game import Game, Pick
from game.engine.markers import Fate
from game.engine.moves import Move
from game.engine.score import TASKS, totals
from game.engine.tiles import TASK_TYPES

MOST_IDEAS = 3
#: The kinds of difference that the preview shows, and that a hint therefore never tells.
PREVIEWED = frozenset({"completes", "card"})
#: These add the other move's number to something that the preview shows.
BUILDING_ON_IT = ("spares", "rescues", "nearer", "flag-safe", "flag-larger", "line-longer", "card-total")
MINOR = ("ends", "pieces", "vacant", "card-later")
#: A hint looks for a reason that has no rank, and settles for the lowest.
_RANKS = dict.fromkeys(BUILDING_ON_IT, 1) | dict.fromkeys(MINOR, 2) | dict.fromkeys((VAGUE.kind, EVEN), 3)
#: A move that is worth less than the best by no more than this is as good, or nearly so.
_AS_GOOD, _CLOSE = 0.25, 2.0


class Idea(NamedTuple):
    move: Move
    reasons: tuple[Difference, ...]
    #: The move that the reasons compare it with.
    rival: Move | None = None


class Verdict(NamedTuple):
    #: best, even, close or behind
    grade: str
    #: In favour of the best move.
    differences: tuple[Difference, ...] = ()


class Judge:
    """Rates any legal move of one position against the adviser's, in a few milliseconds."""

    def __init__(self, scales: Scales, rated: Sequence[Rated], best: Move) -> None:
        self._scales, self._rated, self._best = scales, rated, best

    def verdict(self, move: Move) -> Verdict:
        if alike(self._scales.side, move, self._best):
            return Verdict("best")
        behind = self._worth(self._best) - self._worth(move)
        if behind <= _AS_GOOD:
            return Verdict("even")
        differences = search.answer(self._scales.contrast(self._best, move))
        return Verdict("close" if behind <= _CLOSE else "behind", differences)

    def _worth(self, move: Move) -> float:
        side = self._scales.side
        if not move.places:
            return next(worth for worth, known in self._rated if known == move)
        if not ending.may_end(side):
            return placing.on_cell(side, search.answer(self._scales.survey()), *move[:3]).worth
        # At the end every placement is rated, but with only one choice of heart.
        worth, known = next(r for r in self._rated if alike(side, r.move, move._replace(heart=r.move.heart)))
        return worth + side.play(move).score() - side.play(known).score()


class Hint(NamedTuple):
    #: The adviser's own move is the first.
    ideas: tuple[Idea, ...]
    #: Without one, the hint only shows its ideas.
    judge: Judge | None = None
    #: How far the map has been turned since the judge saw it.
    sixths: int = 0

    @property
    def move(self) -> Move:
        return self.ideas[0].move

    def verdict(self, move: Move) -> Verdict:
        assert self.judge is not None
        return self.judge.verdict(move.turned(-self.sixths % 6))

    def turned(self, sixths: int) -> "Hint":
        ideas = (
            Idea(move.turned(sixths), reasons, rival and rival.turned(sixths))
            for move, reasons, rival in self.ideas
        )
        return Hint(tuple(ideas), self.judge, (self.sixths + sixths) % 6)


def hint(side: Game, offers: tuple[Pick, ...], weights: Weights) -> Generator[None, None, Hint]:
    """For a tile in hand, or a pick that is due."""
    rated = yield from rating.rate(side, offers, weights)
    best = (yield from search.decide(side, rated, weights)) if side.hand else rated[0].move
    ranked = [best, *(move for _, move in rated if not alike(side, move, best))]
    moves = yield from _different(side, ranked)
    scales, ideas = Scales(side, offers, weights), []
    for move in moves:
        ideas.append((yield from _explained(scales, move, _rivals(side, move, moves, ranked), move == best)))
    if card := (yield from aims.card_behind(side, best, weights)):
        ideas[0] = ideas[0]._replace(reasons=(Difference("aim", card=card), ideas[0].reasons[0]))
    return Hint(tuple(ideas), Judge(scales, rated, best))


def alike(side: Game, one: Move, other: Move) -> bool:
    """Whether two moves are the same, but perhaps for a rotation that changes nothing."""
    if not (side.hand and one._replace(rotation=0) == other._replace(rotation=0)):
        return one == other
    return side.hand.tile.turned(one.rotation) == side.hand.tile.turned(other.rotation)


def _different(side: Game, ranked: list[Move]) -> Generator[None, None, list[Move]]:
    """The best move for each purpose, and one at most for a cell. Only the first may cancel a task."""
    found: dict[Hashable, Move] = {}
    for move in ranked:
        if not move.places:
            found[move] = move
        elif not any(known.places and known.cell == move.cell for known in found.values()):
            if not found or all(task.fate in (Fate.WAITING, Fate.COMPLETED) for task in side.trial(move)):
                found.setdefault(_purpose(side, move), move)
            yield
        if len(found) == MOST_IDEAS:
            break
    return list(found.values())


def _purpose(side: Game, move: Move) -> Hashable:
    """What a placement scores and builds on. All that merely put the tile aside have the same."""
    after = side.play(move)
    if ending.ends_game(side, move):
        return after.score()
    board, built = side.board, set[Hashable]()
    for terrain, size, _, roots, joined in board.changes(move.cell, after.board.tiles[move.cell].edges):
        flagged = any(board.territories[root].flags for root in roots)
        if flagged or (joined and roots and terrain in TASK_TYPES):
            # One lone tile is as good to build on as another.
            built.add((joined, frozenset(roots)) if flagged or size > 2 else terrain)
    points = totals([line for line in after.score_lines() if line.id != TASKS])
    return _for_tasks(side, move), frozenset(built), frozenset(points.items())


def _for_tasks(side: Game, move: Move) -> Hashable:
    changed = (p for p in side.trial(move) if p.size != p.before or p.fate is not Fate.WAITING)
    return frozenset((progress.task.marker, progress.size, progress.fate) for progress in changed)


def _rivals(side: Game, move: Move, ideas: list[Move], ranked: list[Move]) -> list[Move]:
    """The other ideas, the next move that does the same for the tasks, and then ever more ordinary ones."""
    weaker = ranked[ranked.index(move) + 1 :]
    places = [other for other in weaker[:12] if move.places and other.places]
    twins = [other for other in places if _for_tasks(side, other) == _for_tasks(side, move)]
    ordinary = (weaker[len(weaker) * quarter // 4] for quarter in (1, 2, 3) if weaker)
    return [other for other in dict.fromkeys((*ideas, *twins[:2], *ordinary)) if other != move]


def _explained(scales: Scales, move: Move, rivals: list[Move], best: bool) -> Generator[None, None, Idea]:
    """Against the first rival that shows something which the preview does not."""
    if move.places and not scales.side.board.tiles:
        return Idea(move, (Difference("first"),))
    idea, rank = Idea(move, (Difference("best" if best else "next-best"),)), max(_RANKS.values())
    for rival in rivals:
        first, *more = yield from scales.contrast(move, rival, without=PREVIEWED)
        if (own := _RANKS.get(first.kind, 0)) < rank:
            reasons = first, *(also for also in more if move.swap or also.kind not in _RANKS)
            idea, rank = Idea(move, reasons, rival), own
        if not rank:
            break
    return idea
