"""Whose turn it is in the stored games that are played by link."""

from game.engine.moves import IllegalMove
from game.formats.record import Record, Seat
from game.storage.store import SaveStore
from game.text import Text
from game.ui.core import pictures
from game.ui.core.names import names, side_name

#: The branches of one game have ids that differ only in this many first digits.
BRANCH_DIGITS = 2

_AWAY = Seat("link")


def to_move(record: Record) -> int | None:
    """The player's index, unless the game is over. Only a Duel from an earlier release is replayed."""
    if record.score is not None:
        return None
    if not record.is_match:
        return record.placer(sum(move.places for move in record.moves))
    try:
        return record.mover(pictures.position_of(record)) if record.due is None else record.due
    except IllegalMove:
        return None


def is_due(record: Record) -> bool:
    """Whether someone far away waits for a move from this device."""
    return _AWAY in record.seats and (player := to_move(record)) is not None and record.seats[player] != _AWAY


def due_games(saves: SaveStore) -> list[Record]:
    """The newest first. Of a game that has branched, only the branch that was last played counts."""
    latest: dict[str, Record] = {}
    for record in saves.games():
        if _AWAY in record.seats:
            latest.setdefault(record.id[BRANCH_DIGITS:], record)
    return [record for record in latest.values() if is_due(record)]


def in_words(t: Text, record: Record) -> str:
    """Nothing unless the game is played by link, and not over."""
    if _AWAY not in record.seats or (player := to_move(record)) is None:
        return ""
    name = side_name(t, record, player) if record.is_match else names([record.players[player]])
    if record.seats[player] == _AWAY:
        return t("Waiting for {name}", name=name)
    return t("Your move") if record.seats.count(Seat()) == 1 else t("{name}’s turn", name=name)
