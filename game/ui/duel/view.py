"""Two maps on one table. Where there is room for only one, the style sheet shows the one in front."""

from functools import lru_cache

from game.engine.match import completed, next_pick_at
from game.text import Text
from game.ui.core.actions import do, go
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import side_label
from game.ui.core.routes import Route
from game.ui.core.sides import SIDE_CLASSES, emblem
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.duel import by_link, ending, picks
from game.ui.play import pointing
from game.ui.play.bar import bar_parts, facts, tally, tasks
from game.ui.play.board import board
from game.ui.play.hand import hand
from game.ui.play.mode import Staged
from game.ui.play.rivalry import bringers
from game.ui.play.view import asked, guide, tools
from game.ui.play.whose import fair_label


def two_maps(ui: Ui, table: Table) -> Node:
    own = table.panel(ui) if isinstance(table, Staged) else None
    over = table.finished and not own
    _, counts, buttons = bar_parts(ui.t, table.turn, table.finished, table.saved)
    practice = h("span.whose", icon("learn"), ui.t("Practice")) if table.record.mode == "practice" else None
    return h(
        "main.table.duel",
        h("h1.unseen", ui.t("Duel")),
        h("div.bar", facts(ui.t, table, practice or fair_label(ui, table), counts), buttons),
        [_side(ui, table, side, over) for side in range(len(table.turns))],
        h("div.duel-tools", tools(ui, table), cls=SIDE_CLASSES[table.front]),
        _panel(ui, table, own),
        cls="over" * over,
    )


def _side(ui: Ui, table: Table, side: int, over: bool) -> Node:
    t, turn, label = ui.t, table.turns[side], side_label(ui.t, table.record, side)
    own = side == table.side
    stage = h(
        "div.stage",
        board(ui, table, side, t("Map: {name}", name=label)),
        h("div.above", guide(ui, table) if own else None, asked(t, turn)),
    )
    return h(
        "div.side",
        _head(t, table, side, label, over),
        None if over else h("div.info", tasks(ui, table, side), _progress(t, turn)),
        stage,
        cls=SIDE_CLASSES[side] + " front" * (side == table.front) + " moving" * (own and table.playing),
    )


def _head(t: Text, table: Table, side: int, label: str, over: bool) -> Node:
    score, own = table.turns[side].score, side == table.side
    points = h("span", score, data_testid="score" if own else None)
    brought = t("Brought this Task tile")
    return h(
        "button.duel-head",
        emblem(side),
        h("span.name", label),
        h("span.brought", icon("task"), h("span", brought), title=brought)
        if bringers(table) == [side]
        else None,
        h("strong.score", points, data_testid="final-score" if own and over else None),
        h("span.unseen", t.plural("point", "points", n=score)),
        on=do(pointing.look_at, side),
        type="button",
        aria_pressed=side == table.front,
    )


@lru_cache(maxsize=2)
def _progress(t: Text, turn: Turn) -> Node:
    """How near the next pick is, while one is to come."""
    if (need := next_pick_at(turn.game)) is None:
        return tally(t, turn)
    done = completed(turn.game)
    label = t("Next pick: {done} of {need} tasks completed", done=done, need=need)
    label = t("A pick is due") if done >= need else label
    face = h("span", icon("star")), h("span", icon("check") if done >= need else f"{done}/{need}")
    return h(
        "div.tally",
        h("button.brief", face, on=go(Route.STANDING), type="button", aria_label=label, title=label),
    )


def _panel(ui: Ui, table: Table, own: Child) -> Node:
    if own:
        return h("div.panel", own, key="own")
    if table.finished:
        return h("div.panel", ending.ending(ui, table), key="ending", cls="sudden" if table.before else "")
    if not table.playing:
        return h("div.panel", by_link.waiting(ui, table), key="waiting")
    if table.turn.offers:
        return h("div.panel", picks.picks(ui, table), key="picks")
    return h("div.panel", hand(ui, table), key="hand")
