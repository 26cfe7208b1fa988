"""One quiet line that says whether all is saved, and whether the game works offline."""

from game.view.icons import icon
from game.view.markup import Node, h
from game.view.ui import Ui


def status(ui: Ui) -> Node:
    app, t = ui.app, ui.t
    # Storage may have been cleared from outside. The next move stores the game again.
    gone = app.table and app.table.kept and not app.library.game(app.table.record.id)
    saved = app.library.status == "saved" and not gone
    return h(
        "p.status",
        h("span", icon("check" if saved else "warning"), t("home.saved" if saved else "home.not-saved"))
        if app.library.current or not saved
        else None,
        h("span", icon("check"), t("app.offline-ready"))
        if app.host.release() or app.host.single_file
        else None,
    )
