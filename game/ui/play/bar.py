"""How the game stands: the score, the piles and the tasks."""

from functools import lru_cache

from game.engine.game import TASKS_AT_ONCE, Game
from game.engine.markers import Fate, Progress, Task
from game.engine.tiles import DOUBLES
from game.text import Message, Text, message, plural
from game.ui.coach import advice
from game.ui.core import words
from game.ui.core.actions import do, go
from game.ui.core.app import Ui
from game.ui.core.icons import icon, terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.routes import Route
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.widgets import icon_button, marker_chip
from game.ui.play import pointing
from game.ui.play.whose import whose


def bar(ui: Ui, table: Table) -> Node:
    score, counts, buttons = bar_parts(ui.t, table.turn, table.finished, table.saved)
    return h("div.bar", score, facts(ui.t, table, whose(ui, table), counts), buttons)


def facts(t: Text, table: Table, *parts: Child) -> Node:
    """During play, the counts lead to the tiles that they count."""
    if not table.playing:
        return h("div.facts", parts)
    label = t("Unseen tiles")
    return h("button.facts", parts, h("span.unseen", label), on=go(Route.UNSEEN), type="button", title=label)


@lru_cache(maxsize=2)
def bar_parts(t: Text, turn: Turn, finished: bool, sharable: bool) -> tuple[Node, Node, Child]:
    game = turn.game
    score = h(
        "button.score",
        h("strong", turn.score, data_testid="score"),
        " ",
        h("span", t.plural("point", "points", n=turn.score)),
        on=go(Route.STANDING),
        type="button",
        title=(t("Final score") if finished else t("Score so far")),
    )
    counts = (
        _count(
            t,
            "pile",
            plural("{n} Landscape tile left", "{n} Landscape tiles left"),
            message("Landscape"),
            len(game.landscape),
        ),
        _count(
            t,
            "task",
            plural("{n} Task tile left", "{n} Task tiles left"),
            plural("Task", "Tasks"),
            len(game.tasks),
        ),
        _count(
            t,
            "tile",
            plural("{n} tile placed", "{n} tiles placed"),
            message("Placed"),
            len(game.board.tiles),
            "tiles-placed",
        ),
    )
    share = icon_button(t("Share"), go(Route.SHARE), "share", "quiet", data_testid="share")
    menu = icon_button(t("Menu"), go(Route.MENU), "menu", "quiet")
    return score, h("span.counts", counts), (share if sharable else None, menu)


def _count(
    t: Text, symbol: str, sentence: Message, label: Message, n: int, testid: str | None = None
) -> Node:
    parts = (icon(symbol), h("b", n, data_testid=testid), h("small", t(label, n=n)))
    return h("span.count", parts, role="img", aria_label=t(sentence, n=n), title=t(sentence, n=n))


def tasks(ui: Ui, table: Table, side: int = 0) -> Node:
    turn, playing = table.turns[side], table.plays_on(side)
    game, move = turn.game, turn.move if playing else None
    coming = {progress.task: progress for progress in game.trial(move)} if move else {}
    odds = ui.app.saves.settings.odds and playing
    cards = [
        _task(
            ui.t,
            turn,
            side,
            task,
            coming.get(task),
            tuple(game.gauges(task, move)) if task.marker.type in DOUBLES else (),
            odds,
        )
        for task in game.active
    ]
    vacant = [h("div.vacant", key=f"vacant {n}") for n in range(len(cards), TASKS_AT_ONCE)]
    return h("div.tasks", cards, vacant, role="group", aria_label=ui.t("Tasks"))


@lru_cache(maxsize=32)
def _task(
    t: Text,
    turn: Turn,
    side: int,
    task: Task,
    coming: Progress | None,
    parts: tuple[Progress, ...],
    odds: bool,
) -> Node:
    marker, now = task.marker, turn.game.standing(task).size
    size, fate = (coming.size, coming.fate) if coming else (now, Fate.WAITING)
    pips = [h("i", cls="full" if n < now else "coming" if n < size else "") for n in range(marker.value)]
    sizes = [
        (
            terrain_badge(part.task.marker.type),
            h("span" if part.fate in (Fate.WAITING, Fate.COMPLETED) else "s", part.size),
        )
        for part in parts
    ]
    card = h(
        "button.task",
        None if parts else terrain_badge(marker.type),
        h("span.unseen", words.task_in_words(t, turn.game, task)),
        h("span.name", words.task_name(t, marker), aria_hidden=True),
        h("span.pips", pips, aria_hidden=True),
        h("b", sizes or size, f"/{marker.value}", aria_hidden=True),
        cls=f"of-{marker.type} {fate}",
        type="button",
        on=do(pointing.show_task, side, task),
    )
    return h("div.slot", card, advice.task_odds(t, turn, task) if odds else None, key=str(task.cell))


def settled_markers(t: Text, game: Game) -> list[Node]:
    """The completed markers and the lost ones, each kind under its count."""
    rows = []
    for title, completed in (
        (plural("{n} task completed", "{n} tasks completed"), True),
        (plural("{n} task lost", "{n} tasks lost"), False),
    ):
        if markers := [done.marker for done in game.settled if done.completed == completed]:
            chips = [marker_chip(m, words.task_name(t, m), "" if completed else "lost") for m in markers]
            rows.append(
                h("div.settled", h("h2", t(title, n=len(markers))), h("div.chips", chips), key=str(completed))
            )
    return rows


@lru_cache(maxsize=2)
def tally(t: Text, turn: Turn) -> Node:
    """The settled markers in full where there is room, and as two counts where there is not."""
    done = sum(marker.completed for marker in turn.game.settled)
    lost = len(turn.game.settled) - done
    label = ". ".join(
        [
            t.plural("{n} task completed", "{n} tasks completed", n=done),
            t.plural("{n} task lost", "{n} tasks lost", n=lost),
        ]
    )
    counts = (h("span.good", icon("check"), done), h("span.bad", icon("close"), lost) if lost else None)
    brief = h("button.brief", counts, on=go(Route.STANDING), type="button", aria_label=label, title=label)
    return h("div.tally", brief, settled_markers(t, turn.game))
