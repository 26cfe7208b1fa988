"""Personal bests: the highest scores that were made here with the same pieces, outside the campaigns."""

from game.editions.edition import Edition
from game.formats.record import Record
from game.storage.day_results import is_practice
from game.storage.store import SaveStore


def counts_as_best(record: Record) -> bool:
    own = record.score is not None and record.played_here
    return own and not (record.campaign or record.is_match or record.setup.piles or is_practice(record))


def best(saves: SaveStore, edition: Edition) -> int | None:
    """With the edition's own pieces."""
    return max((game.score or 0 for game in _alike(saves, edition, frozenset())), default=None)


def best_before(saves: SaveStore, record: Record) -> int | None:
    others = (game for game in _alike(saves, record.edition, record.unlocks) if game.id != record.id)
    return max((game.score or 0 for game in others if game.time <= record.time), default=None)


def _alike(saves: SaveStore, edition: Edition, unlocks: frozenset[str]) -> list[Record]:
    games = (game for game in saves.games() if game.edition.id == edition.id and game.unlocks == unlocks)
    return [game for game in games if counts_as_best(game)]
