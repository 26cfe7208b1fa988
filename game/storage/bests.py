"""The games that count for a player's records, and the bests among those that are alike."""

from game.editions.edition import Edition
from game.formats.record import Record
from game.storage.day_results import is_practice, results
from game.storage.facts import best_feats
from game.storage.store import SaveStore

#: A best flag or line is news only after so many games. Before that, nearly every game would have one.
_SEASONED = 3


def is_own(record: Record) -> bool:
    """Whether it is finished, was played here, and is no practice."""
    return record.score is not None and record.played_here and not (record.setup.piles or is_practice(record))


def kind_of(record: Record) -> tuple[str, bool]:
    """Games of one kind share their records: an edition's id, and whether unlocks raise the scores."""
    edition, _, unlocks, _ = record.setup
    return edition.id, bool(unlocks) and edition.sides == 1


def own_games(saves: SaveStore) -> list[Record]:
    """Oldest first. Of a daily deal only the result counts, even once its game is deleted."""
    games = [game for game in reversed(saves.games()) if not game.day and is_own(game)]
    return sorted(games + results(saves) + results(saves, short=True), key=lambda game: game.time)


def counts_as_best(record: Record) -> bool:
    return is_own(record) and not record.is_match


def best(saves: SaveStore, edition: Edition) -> int | None:
    """With the edition's own pieces."""
    games = (game for game in own_games(saves) if kind_of(game) == (edition.id, False) and not game.is_match)
    return highest(list(games))


def earlier(saves: SaveStore, record: Record) -> list[Record]:
    """The player's games of the same kind that came before this one."""
    games = (game for game in own_games(saves) if game.time <= record.time and game.id != record.id)
    kind = kind_of(record)
    return [game for game in games if kind_of(game) == kind]


def highest(games: list[Record]) -> int | None:
    return max((game.score or 0 for game in games), default=None)


def new_feat(record: Record, before: list[Record]) -> tuple[str, int, int] | None:
    """The flag or line that beats the best before by most: its id, its points, and what they were.

    None is claimed while an earlier game's facts are unknown.
    """
    if len(before) < _SEASONED or not all(game.facts for game in before if game.moves):
        return None
    old, new = best_feats(before), best_feats([record])
    gains = [(id, points, old[id][0]) for id, (points, _) in new.items() if id in old and points > old[id][0]]
    return max(gains, key=lambda gain: gain[1] - gain[2], default=None)
