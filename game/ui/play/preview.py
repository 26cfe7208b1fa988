"""The lines under the tile in hand, which say what the previewed move would do."""

from game.text import Text, plural
from game.ui.coach import advice
from game.ui.core import words
from game.ui.core.app import Ui
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.words import Remark


def preview_remarks(ui: Ui, table: Table) -> list[Remark]:
    t, turn = ui.t, table.turn
    found = []
    if turn.hint and (turn.hint.move.swap or turn.hint.move == turn.choice):
        found.append(advice.hint_remark(t, turn.hint))
    if turn.refusal:
        found.append(Remark(words.refusal_in_words(t, turn.refusal, turn.game.hand), "bad"))
    elif effects := turn.effects:
        found += words.remarks(t, effects)
    if turn.spot is not None and ui.app.saves.settings.odds:
        found += advice.odds_remarks(t, turn)
    return found or ([Remark(t("It fits here."))] if turn.move else [])


def waiting_hint(t: Text, turn: Turn) -> list[Remark]:
    """A hint's reasons can still be read while the preview is elsewhere."""
    if not (turn.hint and turn.hinted) or turn.spot == turn.hinted.cell:
        return []
    remark = advice.hint_remark(t, turn.hint)
    return [remark._replace(text=t("{hint} (On the ringed cell.)", hint=remark.text))]


def discards(t: Text, table: Table, side: int) -> list[str]:
    """What there is to say of tiles that have just turned out to fit nowhere on a map."""
    said = (
        plural(
            "A tile fitted nowhere on this map, which goes without it (house rule).",
            "{n} tiles fitted nowhere on this map, which goes without them (house rule).",
        )
        if table.turns[1:]
        else plural(
            "A tile fitted nowhere and left the game (house rule).",
            "{n} tiles fitted nowhere and left the game (house rule).",
        )
    )
    lost = len(table.events_on(side).discarded)
    return [t(said, n=lost)] if lost else []
