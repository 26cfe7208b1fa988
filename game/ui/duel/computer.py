"""The computer's side. It thinks while the player does, and is shown nothing but its own map."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from game.adviser import levels
from game.engine.chance import Chance, normal_seed
from game.engine.game import Pick
from game.engine.moves import Move
from game.ui.coach import hints
from game.ui.core.app import App
from game.ui.core.table import Table
from game.ui.play.rivalry import match_of


class _Plan:
    """Its moves of one round. They are the same whenever that round is played."""

    def __init__(self, table: Table, side: int) -> None:
        match, record = match_of(table), table.record
        #: The map that the first of the moves is for.
        self.map = match.sides[side]
        self.moves: list[Move] = []
        chance = Chance("computer", normal_seed(record.seed), str(match.round))
        self.thinking = self._think(record.seats[side].level, match.offers(side), chance)

    def _think(self, level: str, offers: tuple[Pick, ...], chance: Chance) -> Iterator[None]:
        yield from hints.loading()
        self.moves += yield from levels.turn(level, self.map, offers, chance)


_plans: WeakKeyDictionary[Table, _Plan] = WeakKeyDictionary()


def attend(app: App) -> None:
    """Make the moves that are due, which are nearly always ready, and begin to think about the next."""
    if not (table := app.table):
        return
    side = 1 - table.side
    while not table.finished and match_of(table).mover == side:
        plan = _plan(table, side)
        for _ in plan.thinking:
            pass
        table.answer(plan.moves.pop(0))
        if plan.moves:
            plan.map = match_of(table).sides[side]
    if match_of(table).sides[side].hand:
        app.jobs["computer"] = _plan(table, side).thinking


def _plan(table: Table, side: int) -> _Plan:
    if table not in _plans or _plans[table].map is not match_of(table).sides[side]:
        _plans[table] = _Plan(table, side)
    return _plans[table]
