"""While a preview stands, the table after that move is drawn once, unseen. The move then finds it cached."""

from game.ui.core.app import App, Ui
from game.ui.core.table import Table
from game.ui.play.view import table_view
from game.ui.router import mode_of


def rehearse(app: App) -> None:
    table = app.table
    if type(table) is not Table or app.screens or app.jobs or table.record.is_match or not table.playing:
        return
    later = table.rehearse()
    if later and later.playing:
        table_view(Ui.of(app), later, lambda: mode_of(later.record))
