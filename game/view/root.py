"""The whole page: the table, and over it each screen, of which only the topmost can be reached."""

from importlib import import_module

from game.app.app import Screen
from game.view.markup import Node, h
from game.view.notices import notices, toast
from game.view.table.table import table_view
from game.view.ui import Ui

_HOME = Screen("home")


def root(ui: Ui) -> Node:
    app = ui.app
    screens = (
        app.screens if app.table or any(s.view == "home" for s in app.screens) else [_HOME, *app.screens]
    )
    layers = [_layer(ui, screen) for screen in screens]
    if app.table:
        layers.insert(0, h("div.layer", table_view(ui, app.table), key="table"))
    *lower, top = layers
    covered = [layer._replace(attributes=layer.attributes | {"inert": ""}) for layer in lower]
    return h("div", notices(ui), h("div.layers", covered, top), toast(ui))


def _layer(ui: Ui, screen: Screen) -> Node:
    layer: Node = import_module(f"game.view.screens.{screen.view}").draw(ui, screen)
    return layer._replace(key=screen.view)
