"""How near a game is to the cards' conditions."""

from functools import lru_cache

from game.campaign.progress import Attempt, Measured, progress
from game.editions.setup import Setup
from game.text import Text
from game.ui.core.app import App
from game.ui.core.markup import Node, h
from game.ui.core.table import Table
from game.ui.core.turn import Turn


def conditions(app: App, table: Table) -> tuple[Attempt, ...]:
    """Of the cards that the game can still earn, whatever has been entered or corrected since it began."""
    record = table.record
    found, campaign = _progress(table.turn, record.setup), app.saves.campaign(record.campaign)
    if campaign is None or campaign.has(record.id):
        return tuple(found)
    wanted = campaign.edition.pending(campaign.unlocks)
    return tuple(condition for condition in found if condition.card in wanted)


@lru_cache(maxsize=2)
def _progress(turn: Turn, setup: Setup) -> list[Attempt]:
    """Kept for as long as the turn lasts, since the table is drawn again at every move of the pointer."""
    return progress(setup.edition, setup.edition.result(turn.game), setup.unlocks)


def goal_bar(t: Text, goal: Measured) -> Node:
    return h(
        "span.achievement-goal",
        h("span", t(goal.name)),
        h("b", t("{have} of {need}", have=goal.have, need=goal.need)),
        h("progress", value=min(goal.have, goal.need), max=goal.need, aria_hidden=True),
        cls="met" if goal.met else None,
    )
