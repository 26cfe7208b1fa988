"""The landscapes that are built on, as My games lists them."""

from functools import lru_cache

from game.art.palette import Palette
from game.engine.free_map import board_of
from game.formats.landscape import Laid, Landscape
from game.text import message
from game.ui.core.actions import do
from game.ui.core.app import App, Ui
from game.ui.core.markup import Node, h
from game.ui.core.pictures import sketch
from game.ui.core.widgets import button, icon_button
from game.ui.sharing.switching import switch_game


class Landscapes:
    def __init__(self) -> None:
        #: Those deleted here keep their place in the list until it is closed, and can be brought back.
        self.deleted: dict[str, Landscape] = {}

    def listed(self, app: App) -> list[Landscape]:
        every = self.deleted | {one.id: one for one in app.saves.landscapes.newest_first()}
        return sorted(every.values(), key=lambda one: (one.time, one.id), reverse=True)

    def card(self, ui: Ui, landscape: Landscape) -> Node:
        t, gone, id = ui.t, not ui.app.saves.has_landscape(landscape.id), f"landscape-{landscape.id}"
        size = t.plural("{n} tile", "{n} tiles", n=len(landscape.tiles))
        about = h(
            "div.words",
            h("h2", t("A landscape")),
            h("p", t("The landscape is deleted.") if gone else size),
            h("small", ui.date(landscape.time)),
            id=id,
        )
        # Delete and its way back are one element, so that focus stays on it.
        buttons = (
            (None, button(t("Bring it back"), do(bring_back, landscape), "undo", aria_describedby=id))
            if gone
            else (
                button(
                    t("Open"),
                    do(switch_game, do(App.resume, landscape.id)),
                    "",
                    "primary",
                    aria_describedby=id,
                ),
                icon_button(t("Delete"), do(delete, self, landscape), "trash", aria_describedby=id),
            )
        )
        return h(
            "li.card.share-game",
            _thumbnail(landscape.tiles, ui.palette),
            about,
            h("div.actions", buttons),
            key=landscape.id,
            cls="share-gone" * gone,
        )


def delete(app: App, landscapes: Landscapes, landscape: Landscape) -> None:
    app.saves.landscapes.delete(landscape.id)
    landscapes.deleted[landscape.id] = landscape
    if app.saves.current == landscape.id:
        app.saves.set_current("")
    if app.table and app.table.record.id == landscape.id:
        app.clear_table()
    app.news.append(message("The landscape is deleted."))


def bring_back(app: App, landscape: Landscape) -> None:
    """A tab that had it open may have stored it again, with more tiles."""
    if not app.saves.has_landscape(landscape.id):
        app.saves.landscapes.put(landscape)
    app.news.append(message("The landscape is back."))


@lru_cache(maxsize=6)
def _thumbnail(tiles: tuple[Laid, ...], palette: Palette) -> Node:
    return sketch(board_of(dict(tiles)), palette)
