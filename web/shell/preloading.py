"""What a snapshot holds. This runs in a worker, and may touch nothing of JavaScript's."""

import gc
import sys
from importlib import import_module

from game.art.palette import PALETTES
from game.editions.registry import DEFAULT
from game.formats.link import read_link
from game.landscape.tile import tile_art

#: What PyScript's own package imports. That reads the page, so it has to wait for one.
_FOR_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "json", "warnings")
_FOR_THE_SHELL = (
    *("storage.store", "ui.arriving", "ui.core.changes", "ui.play.speech"),
    *("ui.rehearsal", "ui.root", "ui.sharing.links"),
)
#: All that Home and the table use. Other features stay lazy, since every page of memory has to be read.
_PACKAGES = (
    *("art", "editions.classic", "engine", "formats", "landscape", "storage"),
    *("ui.cards", "ui.core", "ui.home", "ui.play"),
)


def preload() -> None:
    for name in (*_FOR_PYSCRIPT, *(f"game.{name}" for name in _FOR_THE_SHELL)):
        vars(import_module(name))
    read_link("#seed=a")  # Its patterns take longer to compile than the table to draw.
    _draw_the_tiles()
    wanted, loaded = tuple(f"game.{package}." for package in _PACKAGES), set[str]()
    while waiting := {name for name in sys.modules if name.startswith(wanted)} - loaded:
        for name in waiting:
            vars(sys.modules[name])
        loaded |= waiting
    gc.collect()
    gc.freeze()


def _draw_the_tiles() -> None:
    """A tile's scenery is worked out once for all its rotations, and most of resuming a game goes on that."""
    for tile in DEFAULT.pieces(DEFAULT.unlocks).tiles:
        tile_art(tile, 0, PALETTES["light"])
