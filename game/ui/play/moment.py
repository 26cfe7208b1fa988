"""The moment after the last move, when the landscape has the screen and the sheet waits."""

from game.ui.core.actions import do
from game.ui.core.app import Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.table import Table
from game.ui.core.widgets import button, dismiss


def ending_panel(ui: Ui, table: Table, result: Node, details: Child, undo: Child, step: Child) -> Node:
    """All of the ending is in the page from the start. During the moment, the style sheet hides the sheet."""
    # A last move that is taken back and made again has its moment again.
    name = f"moment {table.record.id} {table.record.undos}"
    fresh = table.before is not None and not ui.still
    lasts = fresh and name not in ui.app.dismissed
    onward = button(ui.t("Show the score sheet"), do(dismiss, name), "pad", "onward", data_enter="later")
    return h(
        "div.ending",
        result,
        h("div.details", details),
        h("div.controls", undo, step, onward if lasts else None),
        cls="moment" if lasts else "after-moment" if fresh else None,
    )
