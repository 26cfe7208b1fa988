"""Drawing ahead, unseen, so that the next input finds it cached.

While a preview stands, that is the table after its move. Before, it is the tile in hand in every rotation.
"""

from game.landscape.tile import tile_art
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
    elif hand := table.game.hand:
        for rotation in range(6):
            tile_art(hand.tile, rotation, Ui.of(app).palette)
