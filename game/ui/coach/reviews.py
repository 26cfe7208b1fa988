"""A game's review, worked out between frames, for its page and for the replay."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from game.adviser import aftermath, contrast, differences, prospects, review
from game.editions.setup import Setup
from game.engine.moves import Move
from game.formats.record import Record, Seat
from game.ui.coach import comparing, hints, verdicts
from game.ui.core.app import App
from game.ui.core.markup import Action
from game.ui.core.turn import Turn

if TYPE_CHECKING:
    from game.adviser.contrast import Difference
    from game.adviser.review import Verdict

#: There is something new to show after so many moves.
_MOVES_A_DRAWING = 6


class Review:
    def __init__(self, record: Record) -> None:
        self._record = record
        #: One for each move so far.
        self.verdicts: list[Verdict] = []
        #: By a move's number: what speaks for the better move, or for this one if it was among the finest.
        self.reasons: dict[int, tuple[Difference, ...]] = {}
        #: Each map as the game left it, once all moves are judged.
        self.ends: list[Turn] = []
        self.steps = self._work()

    @property
    def done(self) -> bool:
        return bool(self.ends)

    @property
    def percent(self) -> int:
        return 100 * len(self.verdicts) // (len(self._record.moves) + 1)

    def of_side(self, side: int) -> "list[Verdict]":
        return [verdict for verdict in self.verdicts if verdict.side == side]

    def costliest(self, side: int) -> "list[Verdict]":
        return review.costliest(self.of_side(side)) if self.verdicts else []

    def finest(self, side: int) -> "list[Verdict]":
        return review.finest(self.of_side(side)) if self.verdicts else []

    def remark_on(self, number: int) -> "Verdict | None":
        """The verdict on a move that cost something to speak of, or is among the finest."""
        if number not in self.reasons or number >= len(self.verdicts):
            return None
        verdict = self.verdicts[number]
        return verdict if verdict.loss or any(v is verdict for v in self.finest(verdict.side)) else None

    def _work(self) -> Iterator[bool | None]:
        yield None  # The screen is drawn before the adviser is loaded.
        yield from loading()
        position = self._record._replace(moves=()).positions()[0]
        for number, move in enumerate(self._record.moves):
            verdict = yield from review.judge(position, move, number)
            finest = review.finest([*self.of_side(verdict.side), verdict])
            if verdict.loss >= review.NOTABLE or any(other is verdict for other in finest):
                yield from self._explain(verdict)
            self.verdicts.append(verdict)
            position = position.play(move)
            yield len(self.verdicts) % _MOVES_A_DRAWING == 0
        self.ends = [Turn(side) for side in position.sides]

    def _explain(self, verdict: "Verdict") -> Iterator[None]:
        other = verdict.runner_up or verdict.move
        self.reasons[verdict.number] = yield from contrast.contrast(
            verdict.game, verdict.offers, verdict.best, other
        )


def loading() -> Iterator[None]:
    yield from hints.loading()
    for module in (aftermath, differences, contrast, prospects, review, comparing, verdicts):
        vars(module)
        yield


def review_of(record: Record) -> Review:
    """As far as it has come. A review depends on the deal and the moves alone, so the last few are kept."""
    return _review(record.setup, record.moves, record.seats)


@lru_cache(maxsize=4)
def _review(setup: Setup, moves: tuple[Move, ...], seats: tuple[Seat, ...]) -> Review:
    return Review(Record("", "free", setup, moves=moves, seats=seats))


def begin(app: App, record: Record, then: Action | None = None) -> None:
    """Have a game reviewed, in the place of any other. That one goes on when it is next asked for."""
    app.jobs.pop("review", None)
    app.jobs["review"] = _attend(app, record, then)


def _attend(app: App, record: Record, then: Action | None) -> Iterator[bool | None]:
    # Not `yield from`, which would close the review's own steps along with a job that is dropped.
    for step in review_of(record).steps:  # noqa: UP028
        yield step
    if then:
        app.run(then)
