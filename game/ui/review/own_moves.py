"""The costliest moves of the player's reviewed games, which come back until they are bettered."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.adviser import review
from game.formats.record import Record
from game.ui.core.actions import do
from game.ui.core.app import App, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted, occasion
from game.ui.core.routes import ToReview
from game.ui.core.widgets import choice, section
from game.ui.review import exercise

if TYPE_CHECKING:
    from game.adviser.review import Verdict

#: So many games offer their costliest move at a time.
_SHOWN = 3


def own_moves(ui: Ui) -> Node | None:
    t = ui.t
    finished = [record for record in ui.app.saves.games() if record.score is not None and record.played_here]
    if not finished:
        return None
    waiting = [record for record in finished if record.exercises]
    offers = [_offer(ui, record) for record in waiting[:_SHOWN]]
    if unreviewed := next((record for record in finished if record.exercises is None), None):
        offers.append(
            choice(t("Review the game"), _about(ui, unreviewed), do(_review, unreviewed.id), "graph")
        )
    left = sum(len(record.exercises or ()) for record in waiting)
    return section(
        t("From your own games"),
        h(
            "p.tip",
            t.plural("{n} move waits for a second try.", "{n} moves wait for a second try.", n=left)
            if left
            else t("Review a finished game, and its costliest moves come back here."),
        ),
        h("div.choices", offers) if offers else None,
    )


def keep(app: App, record: Record, verdicts: "Sequence[Verdict]") -> None:
    """The costliest moves of a game that was played here are kept with it, after its first review."""
    stored = app.saves.game(record.id)
    if not (stored and stored.moves == record.moves and stored.played_here and stored.exercises is None):
        return
    own = (verdict for verdict in verdicts[stored.received :] if _made_here(stored, verdict))
    app.amend(stored._replace(exercises=tuple(verdict.number for verdict in review.costliest(own))))


def _made_here(record: Record, verdict: "Verdict") -> bool:
    player = verdict.side if record.is_match else record.mover(verdict.game)
    return record.seat_of(player).kind == "here"


def _about(ui: Ui, record: Record) -> str:
    points = ui.t.plural("{n} point", "{n} points", n=record.score) if not record.is_match else ""
    return dotted(occasion(ui, record), ui.date(record.time), points)


def _offer(ui: Ui, record: Record) -> Node:
    assert record.exercises
    number = record.exercises[0]
    label = ui.t("Move {n}", n=number + 1)
    return choice(label, _about(ui, record), do(_begin, record.id, number), "undo", key=record.id)


def _review(app: App, id: str) -> None:
    """A listed game has not been checked yet."""
    if record := app.saves.game(id):
        app.go(ToReview(record))


def _begin(app: App, id: str, number: int) -> None:
    """The move goes to the back of its game's queue, so that a hard one blocks no other."""
    if (record := app.saves.game(id)) and number in (record.exercises or ()):
        app.amend(record._replace(exercises=(*_others(record, number), number)))
        exercise.begin(app, record, number, do(_solved, id, number))


def _solved(app: App, id: str, number: int) -> None:
    if (record := app.saves.game(id)) and record.exercises:
        app.amend(record._replace(exercises=_others(record, number)))


def _others(record: Record, number: int) -> tuple[int, ...]:
    return tuple(other for other in record.exercises or () if other != number)
