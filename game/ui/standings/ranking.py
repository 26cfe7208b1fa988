"""Who stands where on one deal. A player's first real game counts, and any other is listed under those."""

from typing import NamedTuple

from game.editions.setup import Setup
from game.formats.friends import Sender
from game.formats.record import Record
from game.storage.day_results import competes, is_practice, is_stub
from game.storage.store import SaveStore
from game.text import Text, message
from game.ui.core.names import names, who
from game.ui.sharing.friends_games import others


class Row(NamedTuple):
    game: Record
    #: None for one's own.
    sender: Sender | None
    #: From 1, and shared by equal scores. It is 0 for practice and for a later try.
    place: int = 0

    @property
    def score(self) -> int:
        return self.game.score or 0

    def name(self, t: Text) -> str:
        if self.sender is None:
            return who(t, self.game, message("You"))
        return names([self.sender.name]) or t("No name")


def ranked(saves: SaveStore, setup: Setup, mine: list[Record]) -> list[Row]:
    """`mine` are the stored games of this deal."""
    rows = [Row(game, None) for game in _results(mine)]
    rows += (Row(game, saves.friends.sender(game)) for game in others(saves, setup, mine))
    first: dict[object, Row] = {}
    # A date's result goes before any game that was begun from its seed.
    for row in sorted(rows, key=lambda row: not (competes(row.game) or is_stub(row.game))):
        if is_stub(row.game) or not is_practice(row.game):
            # Those who share this device are told apart by their names, but have one result a day.
            player = row.sender.friend if row.sender else () if row.game.day else row.game.players
            first.setdefault(player, row)
    counted = {id(row): row.score for row in first.values()}
    placed = [
        row._replace(place=1 + sum(score > row.score for score in counted.values()))
        if id(row) in counted
        else row
        for row in rows
    ]
    return sorted(placed, key=lambda row: (not row.place, -row.score))


def own_result(rows: list[Row]) -> Record | None:
    """The player's best placed game that still has its moves."""
    return next((row.game for row in rows if row.sender is None and not is_stub(row.game)), None)


def _results(mine: list[Record]) -> list[Record]:
    """The earliest first. The stub of a deleted daily game stands in for it, unless the game is back."""
    games = [game for game in mine if game.score is not None and game.played_here]
    times = {game.time for game in games}
    games += (game._replace(score=game.result) for game in mine if is_stub(game) and game.time not in times)
    return sorted(games, key=lambda game: game.time)
