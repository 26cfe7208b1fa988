"""How to play by touch, mouse, trackpad and keyboard."""

from game.text import in_context, message
from game.ui.core.app import Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.widgets import section, sheet


class KeyHelp(Screen):
    def draw(self, ui: Ui) -> Node:
        t = ui.t
        keys = (
            (("←", "↑", "↓", "→"), message("Walk the map")),
            (("N",), message("Next legal cell")),
            ((t("Space"), "R"), message("Turn the tile; on a placed tile, its next territory")),
            ((t.in_context("key", "Enter"),), message("Place")),
            (("U",), in_context("move", "Undo")),
            ((t("Shift"),), message("With N, R, Space, I, O or U: the other way. With the arrows: pan")),
            (("L",), message("List of placements")),
            (("H",), message("Hint")),
            (("I",), message("Next idea")),
            (("C",), message("Rate my move")),
            (("E",), message("Add or change a heart")),
            (("W",), message("Use the warehouse")),
            (("Z",), message("Show sizes")),
            (("O",), message("Turn the map")),
            (("M",), message("In a Duel: the other map")),
            (("+", "−"), message("Zoom")),
            (("F",), message("Show the whole map")),
            (("T",), message("Screen reader: read the tile in hand")),
            (("S",), message("Screen reader: read the score and the tasks")),
        )
        rows = [(h("dt", [h("kbd", key) for key in names]), h("dd", t(what))) for names, what in keys]
        return sheet(
            ui,
            t("Controls"),
            section(
                t("Touch"),
                h(
                    "p",
                    t(
                        "Tap a pale cell to preview, tap it again to turn, then press Place. Tap a "
                        "tile to see its territory. Drag to pan, and pinch to zoom."
                    ),
                ),
            ),
            section(
                t("Mouse"),
                h(
                    "p",
                    t(
                        "Point at a pale cell to preview, right-click to turn, click to place. Point "
                        "at a tile to see its territory. Drag to pan, and use the wheel to zoom."
                    ),
                ),
            ),
            section(t("Trackpad"), h("p", t("Slide two fingers to pan, and pinch to zoom."))),
            section(t("Keyboard"), h("dl.key-list", rows)),
        )
