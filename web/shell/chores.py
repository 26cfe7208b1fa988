"""What is done while the player is thinking."""

import json
from contextlib import suppress
from functools import cache, lru_cache

from game.app.saves.storage import StorageError
from game.engine.board import Board
from game.view.art.map import map_svg
from game.view.art.palette import Palette
from game.view.ui import Ui
from shell.dom import Js
from shell.page import Page
from shell.pictures import paint
from shell.storage import LocalStorage

_SPLASH_KEY = "dorfromantik:splash"
_SPLASH_PIXELS = 720


def do_chores(page: Page) -> None:
    app = page.app
    _check_saves(page)
    ui, table = Ui.of(app), app.table
    if app.library.status != "saved" or (table and not table.kept):
        return
    board = table.game.board if table and table.playing and table.game.board.tiles else None
    settings = app.library.settings
    _keep_splash(board, ui.palette, "contrast" if settings.contrast else settings.theme, settings.language)


@cache
def _check_saves(page: Page) -> None:
    """Once a visit, read what start-up did not need, so that a damaged save is noticed early."""
    page.app.jobs["check"] = page.app.library.checking()
    page.jobs.wake()


@lru_cache(maxsize=1)
def _keep_splash(board: Board | None, palette: Palette, theme: str, language: str) -> None:
    """Store a small picture of the map, for the next visit to show while Python starts."""

    def store(canvas: Js) -> None:
        picture = canvas.toDataURL("image/webp", 0.6) if canvas else ""
        if picture.startswith("data:image/png"):  # Safari writes no WebP, and its PNG would crowd the saves.
            picture = canvas.toDataURL("image/jpeg", 0.6)
        with suppress(StorageError):
            LocalStorage().set(
                _SPLASH_KEY, json.dumps({"picture": picture, "theme": theme, "language": language})
            )

    if board:
        paint(map_svg(board, palette), _SPLASH_PIXELS, store)
    else:
        store(None)
