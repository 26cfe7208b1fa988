"""The ways into a landscape: from a finished game, from nothing, or from the saves."""

from game.engine.board import Board
from game.formats.landscape import MAX_TILES, Landscape
from game.formats.record import Record, new_id
from game.text import message
from game.ui.building.supply import drawn, supply
from game.ui.building.table import BuildingTable
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted, occasion
from game.ui.core.widgets import choice, sheet
from game.ui.sharing.switching import afresh, switch_game


class Beginnings(Screen):
    def draw(self, ui: Ui) -> Node:
        t, game = ui.t, _last_game(ui.app)
        ways = [
            choice(
                t("Continue your landscape"),
                dotted(t.plural("{n} tile", "{n} tiles", n=len(latest.tiles)), ui.date(latest.time)),
                do(switch_game, do(resume, latest.id)),
                "play",
            )
            for latest in _begun(ui.app)[:1]
        ]
        if game:
            about = dotted(occasion(ui, game), ui.date(game.time))
            ways.append(choice(t("From your last game"), about, do(from_saved, game.id), "map"))
        ways.append(choice(t("From nothing"), t("Begin with one tile"), do(build_on, Board()), "tile"))
        return sheet(ui, t("Build on"), h("p.tip", t("No tasks and no score")), h("div.building-ways", ways))


def offer(app: App) -> None:
    if _begun(app) or _last_game(app):
        app.show(Beginnings())
    else:
        build_on(app, Board())


def from_table(app: App, side: int) -> None:
    if app.table:
        build_on(app, app.table.turns[side].game.board)


def from_saved(app: App, id: str) -> None:
    if (record := app.saves.game(id)) and (positions := app.saves.positions(id)):
        build_on(app, positions[-1].sides[record.own_side or 0].board)


def build_on(app: App, board: Board) -> None:
    """Whoever comes back to a game's map finds what they have made of it. No second empty one is made."""
    shown = tuple(dict.fromkeys(placed.tile for placed in board.tiles.values()))
    tiles = tuple(board.tiles.items())[:MAX_TILES]
    new = Landscape("", drawn(app, supply(app, shown), board), tiles, shown=shown)
    new = new._replace(origin=new.mark if tiles else "")
    stored = app.saves.landscapes.newest_first()
    old = next((one for one in stored if one.origin == new.origin and (tiles or not one.tiles)), None)
    if not old:
        switch_game(app, do(_begin, new))
    elif old.mark == new.mark:
        switch_game(app, do(resume, old.id))
    else:
        news = message("You had built on this map, so your landscape goes on.")
        switch_game(app, do(resume, old.id), news, afresh(do(_begin, new)))


def resume(app: App, id: str) -> None:
    if landscape := app.saves.landscapes.get(id):
        app.sit(BuildingTable(app, landscape))
        app.saves.set_current(id)


def _begin(app: App, landscape: Landscape) -> None:
    app.sit(BuildingTable(app, landscape._replace(id=new_id())))
    app.save()


def _begun(app: App) -> list[Landscape]:
    return [landscape for landscape in app.saves.landscapes.newest_first() if landscape.tiles]


def _last_game(app: App) -> Record | None:
    return next((game for game in app.saves.games() if game.score is not None and game.moves), None)
