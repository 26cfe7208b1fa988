"""The flags and the longest lines of a map, as a list whose rows light up their territories."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.board import Territory
from game.engine.score import LONGEST
from game.text import Text
from game.text.terms import LINE_NAMES
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.icons import icon, terrain_badge
from game.ui.core.markup import Node, h
from game.ui.core.turn import Turn
from game.ui.core.words import terrain_name
from game.ui.play.flags import gaps


class Holding(NamedTuple):
    territory: Territory
    name: str
    state: str


def listed(t: Text, turn: Turn) -> list[Holding]:
    """Open flags, then closed ones, then the lines."""
    board, found = turn.game.board, []
    flagged = (territory for territory in board.territories.values() if territory.flags)
    for territory in sorted(flagged, key=lambda territory: (territory.closed, min(territory.flags))):
        size, terrain = territory.size, terrain_name(t, territory.terrain)
        name = t.plural("Flag: {terrain}", "{n} flags: {terrain}", n=len(territory.flags), terrain=terrain)
        state = (
            t("closed, +{points}", points=size * len(territory.flags))
            if territory.closed
            else t.plural("{n} gap", "{n} gaps", n=gaps(board, territory))
        )
        found.append(
            Holding(
                territory,
                name,
                state if territory.closed else t.plural("{n} tile", "{n} tiles", n=size) + f", {state}",
            )
        )
    for line in turn.lines:
        if line.id in LONGEST.values():
            territory = board.territories[board.roots[min(line.cells), line.terrain]]
            state = t.plural("{n} tile", "{n} tiles", n=line.points) + f", {t('closed')}" * territory.closed
            found.append(Holding(territory, t(LINE_NAMES[line.id]), state))
    return found


@lru_cache(maxsize=2)
def holdings(t: Text, turn: Turn, side: int = 0) -> Node | None:
    rows = [
        h(
            "button",
            terrain_badge(territory.terrain),
            h("b", name),
            " ",
            h("span", icon("check") if territory.closed and territory.flags else None, state),
            on=do(_show, side, territory),
            type="button",
        )
        for territory, name, state in listed(t, turn)
    ]
    return h("div.holdings", rows, role="group", aria_label=t("Flags and lines")) if rows else None


def _show(app: App, side: int, territory: Territory) -> None:
    if table := app.table:
        turn, table.front = table.turns[side], side
        turn.ask(min(territory.flags or territory.cells), territory.terrain)
        turn.lit, turn.steered = (), True
        app.close_all()
        app.news.append("asked")
