"""The lines under the tile in hand, which say what the previewed move would do."""

from game.text import Text, plural
from game.ui.coach import advice, hint_words
from game.ui.core import words
from game.ui.core.app import Ui
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.words import Remark


def preview_remarks(ui: Ui, table: Table) -> list[Remark]:
    t, turn = ui.t, table.turn
    found = hint_words.leading(t, turn) if turn.hint else []
    if turn.refusal:
        found.append(Remark(words.refusal_in_words(t, turn.refusal, turn.game.hand), "bad"))
    elif effects := turn.effects:
        found += words.remarks(t, effects)
    if turn.spot is not None and ui.app.saves.settings.odds:
        found += advice.odds_remarks(t, turn)
    return found or ([Remark(t("It fits here."))] if turn.move else [])


def waiting_hint(t: Text, turn: Turn) -> list[Remark]:
    return hint_words.trailing(t, turn) if turn.hint else []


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
