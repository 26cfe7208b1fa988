"""What a turn's hint has to say about whatever is previewed."""

from functools import lru_cache

from game.adviser.ideas import Hint, Idea, alike
from game.engine.moves import Move
from game.text import Text, message
from game.ui.coach.comparing import comparison
from game.ui.core.turn import Turn
from game.ui.core.words import Remark

_VERDICTS = {
    "best": message("Well seen: that is the adviser’s move too."),
    "even": message("Well seen: your move is as good as the hint."),
    "close": message("A good move. The hint is a little better: {reasons}"),
    "behind": message("Worth another look. The hint does more: {reasons}"),
}


def leading(t: Text, turn: Turn) -> list[Remark]:
    """Before the preview's own lines: its rating, or the idea that it shows."""
    idea, choice = turn.idea, turn.choice
    if not (turn.hint and idea):
        return []
    if turn.rating:
        text = _verdict(t, turn.hint, choice) if choice else t("Choose a move, and it will be rated.")
        return [Remark(text, "hint")]
    return [Remark(_told(t, turn, idea), "hint")] if _in_view(turn, idea) else []


def trailing(t: Text, turn: Turn) -> list[Remark]:
    """An idea's reasons can still be read while the preview is another."""
    idea = turn.idea
    if not idea or turn.rating or _in_view(turn, idea) or not idea.move.places:
        return []
    words = (
        message("{hint} (On this cell, but placed differently.)")
        if turn.spot == idea.move.cell
        else message("{hint} (On the ringed cell.)")
    )
    return [Remark(t(words, hint=_told(t, turn, idea)), "hint")]


def _in_view(turn: Turn, idea: Idea) -> bool:
    return idea.move.swap or bool(turn.choice and alike(turn.game, turn.choice, idea.move))


def _told(t: Text, turn: Turn, idea: Idea) -> str:
    reasons = comparison(t, idea.reasons)
    if not turn.numbered:
        return t("Hint: {reasons}", reasons=reasons)
    n, rival = turn.number_of(idea.move), turn.number_of(idea.rival)
    if rival and not idea.move.swap:
        return t("Idea {n}, against idea {rival}: {reasons}", n=n, rival=rival, reasons=reasons)
    return t("Idea {n}: {reasons}", n=n, reasons=reasons)


@lru_cache(maxsize=8)
def _verdict(t: Text, hint: Hint, move: Move) -> str:
    """With one fact, which is all that a phone has room for. A swap's is its second sentence."""
    grade, differences = hint.verdict(move)
    return t(_VERDICTS[grade], reasons=comparison(t, differences[: 1 + hint.move.swap]))
