"""The menu: everything that is not needed on every turn."""

from game.text import Message, message
from game.ui.core.actions import do, go
from game.ui.core.app import Screen, Ui
from game.ui.core.markup import Action, Node, h
from game.ui.core.routes import Route, ToSetup
from game.ui.core.status import status
from game.ui.core.widgets import choice, sheet
from game.ui.home.settings import set_sound


class Menu(Screen):
    passing = of_table = True

    def draw(self, ui: Ui) -> Node:
        t, table, sound = ui.t, ui.app.table, ui.app.saves.settings.sound

        def item(label: Message, on: Action, symbol: str) -> Node:
            return choice(t(label), None, on, symbol)

        playing = table is not None and table.playing
        this_game = (
            item(
                message("Final score") if table and table.finished else message("Score so far"),
                go(Route.STANDING),
                "pad",
            ),
            item(message("List of placements"), go(Route.PLACEMENTS), "list") if playing else None,
            item(message("Unseen tiles"), go(Route.UNSEEN), "odds") if playing else None,
            item(message("Map aids"), go(Route.MAP_AIDS), "eye") if playing else None,
            item(message("Who plays here"), go(Route.SEATS), "players")
            if table and table.saved and table.record.by_turns
            else None,
            item(message("Rules"), go(Route.RULES), "book"),
            item(message("Controls"), go(Route.KEYS), "keys"),
            item(
                message("Turn sound off") if sound else message("Turn sound on"),
                do(set_sound, not sound),
                "sound" if sound else "mute",
            ),
        )
        elsewhere = (
            item(
                message("New game"),
                go(ToSetup(table.record.edition.id) if table else Route.FREE_PLAY),
                "plus",
            ),
            item(message("Campaigns"), go(Route.CAMPAIGNS), "flag"),
            item(message("Daily deal"), go(Route.DAILY), "calendar"),
            item(message("Puzzles"), go(Route.PUZZLES), "puzzle"),
            item(message("Standings"), go(Route.FRIENDS), "trophy"),
            item(message("My games"), go(Route.MY_GAMES), "map"),
            item(message("Records"), go(Route.RECORDS), "odds"),
            item(message("Settings"), go(Route.SETTINGS), "settings"),
            item(message("Home"), go(Route.HOME), "home"),
        )
        body = (h("div.choices", this_game), h("hr"), h("div.choices", elsewhere), status(ui))
        return sheet(ui, t("Menu"), body, cls="menu")
