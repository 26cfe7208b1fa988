"""One move of a finished game, to be made again and compared with the first try."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.adviser import contrast, review
from game.engine.game import Game
from game.engine.match import Match, Position
from game.engine.moves import Move
from game.engine.tiles import Tile
from game.formats.record import Record, new_id
from game.text import Message, message, plural, verbatim
from game.ui.coach import reviews, verdicts
from game.ui.core.actions import do
from game.ui.core.app import App, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Action, Child, Node, h
from game.ui.core.widgets import button, icon_button
from game.ui.play import moves
from game.ui.play.mode import Staged, from_here, go_back

if TYPE_CHECKING:
    from game.adviser.contrast import Difference
    from game.adviser.review import Verdict

#: A try is as good as the best if it loses no more than this part of what the first one did.
_NEAR_ENOUGH = 0.25
_ASK = message("Move {n}: can you find a better one?")


class Exercise(Staged):
    def __init__(self, app: App, whole: Record, number: int, solved: Action | None) -> None:
        self.whole, self.number, self.solved = whole, number, solved
        #: The verdicts on the move that was played in the game and on the new one, once they are known.
        self.first: Verdict | None = None
        self.second: Verdict | None = None
        self.reasons: tuple[Difference, ...] = ()
        self.revealed = False
        self._jobs, self._run = app.jobs, app.run
        # A move of a game by turns may be tried again here, whoever made it.
        whole = whole.at_one_table()._replace(stint=whole.stint)
        super().__init__(whole._replace(id=new_id(), moves=whole.moves[:number], score=None, turned=()))
        self.origin = from_here(app)

    @property
    def playing(self) -> bool:
        """Whoever made the move in the game, it is made here now."""
        return len(self.record.moves) == self.number

    @property
    def advised(self) -> bool:
        return True

    @property
    def undo_span(self) -> int:
        return len(self.record.moves) - self.number

    def seen(self, position: Position) -> tuple[Game, ...]:
        return position.sides

    def show(self, position: Position) -> None:
        super().show(position)
        asked = self.games[self.number]
        self.side = self.front = asked.mover if isinstance(asked, Match) else 0

    def play(self, move: Move) -> None:
        if self.turn.hint:
            self.solved = None
        super().play(move)
        self.marked = (move.cell,) if move.places else ()
        self._jobs["exercise"] = self._judge(move)

    def undo(self) -> None:
        super().undo()
        self._jobs.pop("exercise", None)
        self.second, self.revealed, self.marked, self.undone = None, False, (), []

    def ghost(self) -> tuple[Tile, Move] | None:
        verdict = self.second
        if self.revealed and verdict and verdict.best.places and verdict.game.hand:
            return verdict.game.hand.tile, verdict.best
        return None

    @property
    def good(self) -> bool:
        return bool(self.first and self.second and self.second.loss <= _NEAR_ENOUGH * self.first.loss)

    def outcome(self) -> Message:
        if not (self.first and self.second):
            return message("The adviser is looking at it…")
        loss, gain = self.second.loss, self.first.loss - self.second.loss
        if self.good:
            return (
                message("Very good: that is nearly the best.") if loss else message("That is the best move!")
            )
        if self.second.move == self.first.move:
            return message("That is the move from the game.")
        if round(gain) > 0:
            return plural(
                "That is about {n} point better, and there is still more.",
                "That is about {n} points better, and there is still more.",
                n=round(gain),
            )
        return message("That brings no more than the move from the game.")

    def guide(self, ui: Ui) -> Child:
        leave = icon_button(ui.t("Back"), do(go_back, self), "close", "quiet")
        return h("div.review-ask", h("p", ui.t(_ASK, n=self.number + 1)), leave)

    def panel(self, ui: Ui) -> Node | None:
        if self.playing:
            return None
        t, verdict = ui.t, self.second
        why = verdicts.explanation(t, verdict, self.reasons) if verdict and self.revealed else None
        again = button(t("Try again"), do(moves.undo), kind="" if self.good else "primary")
        buttons = (
            (again, button(t("Done"), do(go_back, self), kind="primary"))
            if self.good
            else (button(t("Show me"), do(_reveal, self), off=not verdict or self.revealed), again)
        )
        return h(
            "div.review-outcome",
            h("h2", icon("star") if self.good else None, t(self.outcome()), tabindex=-1, data_focus=True),
            h("p", why),
            h("div.controls", buttons),
        )

    def _judge(self, move: Move) -> Iterator[None]:
        yield from reviews.loading()
        position = self.games[self.number]
        first = self.first or (yield from review.judge(position, self.whole.moves[self.number], self.number))
        second = yield from review.judge(position, move, self.number)
        if second.loss:
            self.reasons = yield from contrast.contrast(second.game, second.offers, second.best, move)
        self.first, self.second = first, second
        self._run(do(_judged, self))


def begin(app: App, whole: Record, number: int, solved: Action | None = None) -> None:
    """`solved` is done once a move is found that is good enough, with no help."""
    app.news.append(_ASK(n=number + 1))
    app.sit(Exercise(app, whole, number, solved))


def _judged(app: App, table: Exercise) -> None:
    if app.table is table:
        app.news.append(table.outcome())
        if table.good:
            app.sound("complete")
            if table.solved:
                table.solved(app)


def _reveal(app: App, table: Exercise) -> None:
    table.revealed, table.solved = True, None
    if verdict := table.second:
        t = Ui.of(app).t
        words = verdicts.explanation(t, verdict, table.reasons)
        app.news += verbatim(words), verbatim(verdicts.move_in_words(t, verdict.game, verdict.best))
