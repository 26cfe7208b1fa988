"""How near a game is to the cards' conditions."""

from collections.abc import Collection
from functools import lru_cache

from game.app.table import Turn
from game.campaign.result import Condition, Goal, Result, progress
from game.text import Text
from game.view.markup import Node, h


@lru_cache(maxsize=1)
def conditions(turn: Turn, unlocks: Collection[str]) -> list[Condition]:
    """Kept for as long as the turn lasts, since the table is drawn again at every move of the pointer."""
    return progress(Result.of_game(turn.game), unlocks)


def goal_bar(t: Text, goal: Goal) -> Node:
    return h(
        "span.deed-goal",
        h("span", t(f"cards.measure-{goal.measure}")),
        h("b", t("cards.progress", have=goal.have, need=goal.need)),
        h("progress", value=min(goal.have, goal.need), max=goal.need, aria_hidden=True),
        cls="met" if goal.met else None,
    )
