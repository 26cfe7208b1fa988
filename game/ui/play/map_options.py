"""What the map shows, and how it lies."""

from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.widgets import button, checkbox, section, sheet
from game.ui.play import turning


class MapOptions(Screen):
    of_table = True

    def draw(self, ui: Ui) -> Node:
        t, settings, table = ui.t, ui.app.saves.settings, ui.app.table
        turns = (
            button(t("Anticlockwise"), do(_turn, -1), "turn-back"),
            button(t("Clockwise"), do(_turn, 1), "turn"),
        )
        return sheet(
            ui,
            t("Map aids"),
            h(
                "div.card",
                checkbox(
                    t("Show sizes"),
                    settings.sizes,
                    send(show_sizes),
                    t("Labels each open territory with its number of tiles."),
                ),
                checkbox(
                    t("Mark the cells"),
                    settings.marks,
                    send(_show_marks),
                    t(
                        "A star where the tile can complete a task, a plus where it can grow one, "
                        "and a cross where it can cancel one."
                    ),
                ),
                checkbox(
                    t("Show the odds"),
                    settings.odds,
                    send(_show_odds),
                    t("Counts the unseen tiles that could help each task, and warns of hopeless ones."),
                ),
            ),
            section(t("Turn the map"), h("div.choices", turns))
            if table and turning.can_turn(table)
            else None,
        )


def show_sizes(app: App, on: bool) -> None:
    app.saves.change_settings(sizes=on)


def _show_marks(app: App, on: bool) -> None:
    app.saves.change_settings(marks=on)


def _show_odds(app: App, on: bool) -> None:
    app.saves.change_settings(odds=on)


def _turn(app: App, sixths: int) -> None:
    app.close()
    turning.turn_map(app, sixths)
