"""The intents of building on. Placing, turning and undoing are those of a game."""

from game.engine.free_map import holds_together
from game.engine.tiles import Tile
from game.text import message
from game.ui.building.plot import Plot
from game.ui.core.app import App

SPLITS = message("This tile holds the map together, so it has to stay.")


def take_away(app: App, plot: Plot) -> None:
    cell = plot.chosen or plot.turn.asked
    if cell is None:
        app.note(message("First choose the tile on the map that is to go."))
    elif not can_go(plot):
        app.note(SPLITS)
        app.sound("refuse")
    else:
        plot.take(cell)
        app.toast = None
        app.save()
        app.news += message("Taken away."), "standing"
        app.sound("undo")


def can_go(plot: Plot) -> bool:
    return holds_together(plot.game.board.tiles.keys() - {plot.chosen or plot.turn.asked})


def hold(app: App, plot: Plot, tile: Tile | None = None) -> None:
    """Without a tile, draw one."""
    app.close_all()
    plot.hold(tile)
    app.save()
    app.news.append("hand")
    app.sound("turn")


def hide_panel(app: App, plot: Plot, hidden: bool) -> None:
    app.close_all()
    plot.bare, app.toast = hidden, None
    plot.turn.choose(None if plot.game.board.tiles else plot.turn.spot)
    plot.turn.ask(None)
    app.news.append(message("Only the landscape shows. Escape brings the panel back.") if hidden else "hand")
