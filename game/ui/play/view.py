"""The table as a whole. One tree serves every size of screen; the style sheet arranges it."""

from collections.abc import Callable
from functools import lru_cache

from game.text import Text
from game.ui.cards import first_sight
from game.ui.core import words
from game.ui.core.actions import do, go
from game.ui.core.app import Pastime, Ui
from game.ui.core.icons import terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.routes import Route
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.widgets import icon_button
from game.ui.play import ending, keys, moves, turning
from game.ui.play.bar import bar, tally, tasks
from game.ui.play.board import board
from game.ui.play.hand import hand
from game.ui.play.holdings import holdings
from game.ui.play.mode import Mode, Staged


def table_view(ui: Ui, table: Table, mode: Callable[[], Mode]) -> Node:
    """`mode` loads the game's mode, which the first move of free play can do without."""
    t, turn = ui.t, table.turn
    own = table.panel(ui) if isinstance(table, Staged) else None
    over = table.finished and not own
    stage = h(
        "div.stage",
        board(ui, table),
        h("div.above", guide(ui, table), asked(t, turn)),
        tools(ui, table),
    )
    plain = table.record.mode == "free" and not table.record.by_turns
    during = mode().during(ui, table) if table.saved and not (plain or over) else None
    info = (
        None
        if over
        else h("div.info", tasks(ui, table), holdings(t, turn), tally(t, turn), h("div.companion", during))
    )
    title = h("h1.unseen", t("Dorfromantik"))
    return h(
        "main.table",
        title,
        bar(ui, table),
        info,
        stage,
        _panel(ui, table, own, mode),
        cls="over" if over else "",
    )


def asked(t: Text, turn: Turn) -> Node | None:
    if (task := turn.task) and not turn.territory:
        return h("p.asked", terrain_badge(task.marker.type), words.task_in_words(t, turn.game, task))
    if territory := turn.territory:
        return h("p.asked", terrain_badge(territory.terrain), words.territory_in_words(t, territory))
    return None


def guide(ui: Ui, table: Table) -> Child:
    if isinstance(table, Staged):
        return table.guide(ui)
    return (
        first_sight.explanation(ui, table)
        if table.playing and table.record.setup.goes_beyond_a_first_game
        else None
    )


def _panel(ui: Ui, table: Table, own: Child, mode: Callable[[], Mode]) -> Child:
    # An ending takes the place of Place, and the style sheet keeps a second tap from reaching it.
    sudden = "sudden" if table.before and table.finished else ""
    if own:
        return h("div.panel", own, key="own", cls=sudden)
    if table.record.by_turns and not (table.playing or table.finished):
        return h("div.panel", mode().waiting(ui, table), key="waiting", cls="sudden" if table.before else "")
    if not table.finished:
        return h("div.panel", hand(ui, table), key="hand")
    return h("div.panel", ending.ending(ui, table, mode()), key="ending", cls=sudden)


def tools(ui: Ui, table: Table) -> Node:
    if isinstance(table, Pastime):
        return _tools(ui.t, False, False, False, 0)
    hint = table.turn.hint if table.playing else None
    return _tools(
        ui.t,
        table.playing,
        bool(table.undone),
        "hint" in ui.app.jobs,
        turning.better_turn(ui.app, table),
        (len(hint.ideas) > 1, table.turn.rating) if hint and hint.judge else None,
        table.fair,
    )


def _hint_tools(t: Text, several: bool, rating: bool) -> Node:
    """They come with a hint, and move no other button."""
    rate = t("Rate my move")
    return h(
        "div.hint-tools",
        icon_button(rate, do(moves.rate), "scales", caption=t("Rate"), aria_pressed=rating),
        icon_button(t("Next idea"), do(moves.next_idea), "next-idea", caption=t("Idea")) if several else None,
    )


@lru_cache(maxsize=2)
def _tools(
    t: Text,
    playing: bool,
    can_redo: bool,
    thinking: bool,
    sixths: int,
    hinted: tuple[bool, bool] | None = None,
    fair: bool = False,
) -> Node:
    advice = icon_button(t("Hint"), do(moves.hint), "hint", "thinking" * thinking, caption=t("Hint"))
    always = h(
        "div",
        icon_button(t("List of placements"), go(Route.PLACEMENTS), "list", "spare") if playing else None,
        icon_button(t("Redo"), do(moves.redo), "redo") if playing and can_redo else None,
        advice if playing and not fair else None,
        icon_button(t("Turn the map to fit"), do(turning.turn_map, sixths), "turn-map", "offered")
        if sixths and not can_redo
        else None,
        icon_button(t("Map aids"), go(Route.MAP_AIDS), "eye", "spare") if playing else None,
        icon_button(t("Zoom out"), do(keys.zoom, 1 / 1.3), "minus", "spare"),
        icon_button(t("Zoom in"), do(keys.zoom, 1.3), "plus", "spare"),
        icon_button(t("Show the whole map"), do(keys.fit), "fit"),
    )
    on_a_phone = 1 + (playing and not fair) + bool(sixths and not can_redo) + (playing and can_redo)
    return h(
        "div.tools", always, _hint_tools(t, *hinted) if hinted else None, cls="crowded" * (on_a_phone > 2)
    )
