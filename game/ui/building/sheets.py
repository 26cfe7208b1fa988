"""The screens over a landscape: the picker and the menu."""

from game.engine.tiles import STREAM, TRACK, Tile
from game.landscape.postcard import View, postcard
from game.text import Message, in_context, message
from game.ui.building import changing
from game.ui.building.plot import Plot
from game.ui.building.supply import fits
from game.ui.core import words
from game.ui.core.actions import do, go
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted
from game.ui.core.routes import Route
from game.ui.core.status import status
from game.ui.core.widgets import choice, section, sheet, tile_picture
from game.ui.sharing import sending


class Picker(Screen):
    of_table = True

    def __init__(self, plot: Plot) -> None:
        self.plot = plot

    def draw(self, ui: Ui) -> Node:
        groups: dict[str, list[Node]] = {}
        for tile in sorted(self.plot.supply, key=lambda tile: (_group(tile)[0], _mostly(tile))):
            groups.setdefault(ui.t(_group(tile)[1]), []).append(self._tile(ui, tile))
        sections = (section(title, h("ul.tile-grid", tiles)) for title, tiles in groups.items())
        return sheet(ui, ui.t("Choose a tile"), sections, cls="wide building-picker")

    def _tile(self, ui: Ui, tile: Tile) -> Node:
        label, fitting = words.tile_label(ui.t, tile), fits(tile, self.plot.game.board)
        pick = h(
            "button",
            tile_picture(ui, tile),
            on=do(changing.hold, self.plot, tile),
            type="button",
            aria_label=label,
            title=label if fitting else ui.t("This tile fits nowhere on the map."),
            aria_disabled=not fitting or None,
        )
        return h("li", pick)


def _group(tile: Tile) -> tuple[int, Message]:
    if tile.special:
        return 3, message("Special tiles")
    if TRACK in tile.edges:
        return 2, message("Tracks")
    return (1, message("Streams")) if STREAM in tile.edges else (0, message("Forests, fields and villages"))


def _mostly(tile: Tile) -> tuple[str, int]:
    area = max("FGV", key=tile.edges.count)
    return area, -tile.edges.count(area)


class BuildingMenu(Screen):
    passing = of_table = True

    def __init__(self, plot: Plot) -> None:
        self.plot = plot

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        pictures = (
            choice(t("Save as PNG"), None, do(save_picture, self.plot, png=True), "picture"),
            choice(t("Save as SVG"), None, do(save_picture, self.plot, png=False), "download"),
        )
        items = (
            pictures if self.plot.landscape.tiles else None,
            choice(t("Another landscape"), None, go(Route.BUILD), "plus"),
            choice(t("My games"), None, go(Route.MY_GAMES), "map"),
            choice(t("Settings"), None, go(Route.SETTINGS), "settings"),
            choice(t("Home"), None, go(Route.HOME), "home"),
        )
        keys = h("details", h("summary", t("Keyboard")), key_list(ui))
        return sheet(ui, t("Menu"), h("div.choices", items), keys, status(ui), cls="menu building-menu")


def key_list(ui: Ui) -> Node:
    t = ui.t
    keys = (
        (("←", "↑", "↓", "→"), message("Walk the map")),
        (("N",), message("Next legal cell")),
        ((t("Space"),), message("Turn clockwise")),
        ((t.in_context("key", "Enter"),), message("Place")),
        (("U",), in_context("move", "Undo")),
        (("D",), message("Draw another")),
        (("C",), message("Choose a tile")),
        (("X",), message("Take away")),
        (("H",), message("Hide the panel")),
    )
    return h(
        "dl.key-list", [(h("dt", [h("kbd", key) for key in names]), h("dd", t(what))) for names, what in keys]
    )


def save_picture(app: App, plot: Plot, *, png: bool) -> None:
    ui = Ui.of(app)
    size = ui.t.plural("{n} tile", "{n} tiles", n=len(plot.landscape.tiles))
    lines = [dotted(size, ui.date(plot.landscape.time))]
    svg = postcard([View(plot.game.board)], ui.palette, ui.t("Dorfromantik"), lines)
    named = plot.record._replace(setup=plot.record.setup._replace(seed=app.host.day(plot.landscape.time)))
    (sending.save_png if png else sending.save_svg)(app, named, svg)
