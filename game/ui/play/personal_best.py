"""What a finished game has bettered: at most one line for the score, and one for a flag or a line."""

from itertools import takewhile

from game.engine.score import FLAGS
from game.formats.record import Record
from game.storage.bests import counts_as_best, earlier, highest, new_feat
from game.text import Message, message
from game.text.terms import LINE_NAMES
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h

#: The name of each of `game.storage.facts.FEATS`.
FEAT_NAMES = LINE_NAMES | {FLAGS: message("Best flag")}


def noticed(ui: Ui, record: Record) -> Child:
    if not counts_as_best(record):
        return None
    before = earlier(ui.app.saves, record)
    return _score(ui, record, before), _feat(ui, record, before)


def _score(ui: Ui, record: Record, before: list[Record]) -> Node | None:
    """A campaign's pieces change from game to game, so its games meet all others that had unlocks."""
    best = highest([game for game in before if record.campaign or game.unlocks == record.unlocks])
    nearer, news = _nearer_best(ui, record, before)
    score = record.score or 0
    if best is not None and score > max(best, nearer or 0):
        return _callout(ui.t("A new personal best! It was {score}.", score=best))
    if nearer is not None and score > nearer:
        return _callout(ui.t(news, score=nearer))
    if best is None or record.campaign:
        return None
    return h("p.tip", ui.t("Your personal best: {score}", score=best))


def _nearer_best(ui: Ui, record: Record, before: list[Record]) -> tuple[int | None, Message]:
    """The best before in the game's campaign or among the daily deals, and the words for beating it."""
    if campaign := ui.app.saves.campaign(record.campaign):
        entries = takewhile(lambda entry: entry.id != record.id, campaign.entries)
        best = max((entry.score for entry in entries), default=None)
        return best, message("A new high score for this campaign! It was {score}.")
    best = highest([game for game in before if game.day]) if record.day else None
    return best, message("Your best daily deal so far! It was {score}.")


def _feat(ui: Ui, record: Record, before: list[Record]) -> Node | None:
    if not (feat := new_feat(record, before)):
        return None
    id, points, was = feat
    words = ui.t(
        "{feat}: {points}, a new record. It was {score}.", feat=FEAT_NAMES[id], points=points, score=was
    )
    return h("p.best", icon("star"), words)


def _callout(words: str) -> Node:
    return h("p.callout.best", icon("trophy"), words)
