"""The whole page: the table, and over it each screen, of which only the topmost can be reached."""

from game.ui.core.app import Pastime, Ui
from game.ui.core.markup import Node, h
from game.ui.duel import view as duel
from game.ui.home import home
from game.ui.notices import notices, toast
from game.ui.play.view import table_view
from game.ui.router import mode_of


def root(ui: Ui) -> Node:
    screens, table = ui.app.screens, ui.app.table
    if not (table or any(isinstance(screen, home.Home) for screen in screens)):
        screens = (home.Home(), *screens)
    layers = [screen.draw(ui)._replace(key=type(screen).__name__) for screen in screens]
    if isinstance(table, Pastime):
        layers.insert(0, h("div.layer.one-map", table.draw(ui), key="pastime"))
    elif table:
        two = table.record.is_match
        view = duel.two_maps(ui, table) if two else table_view(ui, table, lambda: mode_of(table.record))
        layers.insert(0, h("div.layer", view, key=f"table {two}", cls="" if two else "one-map"))
    *lower, top = layers
    covered = [_covered(layer, layers[n + 1 :]) for n, layer in enumerate(lower)]
    return h("div", notices(ui), h("div.layers", covered, top), toast(ui))


def _covered(layer: Node, above: list[Node]) -> Node:
    """It stays in view only under screens that lie over a part of the page."""
    hidden = any("over" not in other.attributes["class"].split() for other in above)
    classes = layer.attributes["class"] + " hidden" * hidden
    return layer._replace(attributes=layer.attributes | {"inert": "", "class": classes})
