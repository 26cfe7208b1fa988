"""What is done while the player is thinking."""

import json
from contextlib import suppress
from functools import cache, lru_cache

from pyscript import window

from game.art.palette import Palette
from game.editions.card import scoring_cards
from game.engine.board import Board
from game.landscape.map import map_svg, mini_map
from game.storage.backend import StorageError
from game.ui.core.app import App, Pastime, Ui
from game.ui.core.turn import Turn
from shell.dom import Js
from shell.pictures import paint
from shell.storage import LocalStorage
from shell.timing import Jobs

_SPLASH_KEY = "dorfromantik:splash"
_SPLASH_PIXELS = 720


def do_idle_tasks(app: App, jobs: Jobs) -> None:
    _check_saves(app, jobs)
    ui, table = Ui.of(app), app.table
    if app.saves.status != "saved" or (table and not table.saved and not isinstance(table, Pastime)):
        return
    turn = table.turn if table and table.saved and table.playing and table.game.board.tiles else None
    settings = app.saves.settings
    _keep_splash(turn, ui.palette, "contrast" if settings.contrast else settings.theme)


@cache
def _check_saves(app: App, jobs: Jobs) -> None:
    """Once a visit, read what start-up did not need, so that a damaged save is noticed early."""
    app.jobs["check"] = app.saves.checking()
    jobs.wake()


@lru_cache(maxsize=1)
def _keep_splash(turn: Turn | None, palette: Palette, theme: str) -> None:
    """Store a small picture of the map, for the next visit to show while Python starts."""

    def store(picture: str) -> None:
        with suppress(StorageError):
            LocalStorage().set(_SPLASH_KEY, json.dumps({"picture": picture, "theme": theme}))

    if turn:
        game = turn.game
        svg = map_svg(game.board, palette, scoring_cards(game))
        paint(
            svg,
            _SPLASH_PIXELS,
            lambda canvas: store(_small(canvas) if canvas else _flat(game.board, palette)),
        )
    else:
        store("")


def _small(canvas: Js) -> str:
    picture: str = canvas.toDataURL("image/webp", 0.6)
    # Safari writes no WebP, and its PNG would crowd the saves.
    return canvas.toDataURL("image/jpeg", 0.6) if picture.startswith("data:image/png") else picture


def _flat(board: Board, palette: Palette) -> str:
    """The thumbnail, since the SVG of the whole landscape would crowd the saves too."""
    svg = mini_map(board, palette).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return f"data:image/svg+xml;base64,{window.btoa(svg)}"
