"""A review's verdicts in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.editions.registry import name_of
from game.engine.game import Game
from game.engine.moves import Move
from game.text import Message, Text, message, plural
from game.ui.coach import comparing
from game.ui.core import words

if TYPE_CHECKING:
    from game.adviser.contrast import Difference
    from game.adviser.review import Verdict

_ABOUT = plural("About {n} more point was within reach.", "About {n} more points were within reach.")


def within_reach(lost: float) -> Message:
    if round(lost) < 1:
        return message("The adviser finds nothing to add. Well played!")
    return _ABOUT(n=round(lost))


def headline(verdict: "Verdict") -> Message:
    if not verdict.loss:
        return message("Well seen!")
    return (
        plural("{n} more point was within reach.", "{n} more points were within reach.")
        if verdict.exact
        else _ABOUT
    )(n=round(verdict.loss))


def explanation(t: Text, verdict: "Verdict", reasons: "Sequence[Difference]") -> str:
    """The better move, and what speaks for it. For one of the finest, what speaks for that."""
    why = comparing.comparison(t, reasons)
    if not verdict.loss:
        return t("No other move was as good. {reasons}", reasons=why)
    return t("Better: {reasons}", reasons=f"{_unseen(t, verdict)} {why}".strip())


def _unseen(t: Text, verdict: "Verdict") -> str:
    """What the ghost of the better tile does not show at a glance."""
    move, best = verdict.move, verdict.best
    if best.pick:
        return t("Pick “{card}”.", card=name_of(best.pick))
    if not (move.places and best.places and verdict.game.hand) or move.cell != best.cell:
        return ""
    turned = len({verdict.game.hand.tile.turned(one.rotation) for one in (move, best)}) > 1
    return t("The same cell, turned differently.") if turned else ""


def move_in_words(t: Text, game: Game, move: Move) -> str:
    """For whoever cannot see it."""
    if move.pick:
        return t(name_of(move.pick))
    if move.swap:
        return t("Warehouse")
    assert game.hand is not None
    return f"{words.cell_name(t, move.cell)}. {words.tile_in_words(t, game.hand.tile, move.rotation)}"
