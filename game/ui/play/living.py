"""What moves while the players think: smoke, sails, glints, and now and then a train or a boat.

Each is a small HTML element whose transform and opacity the browser animates off the main thread.
Anything that moved inside an SVG would have its whole pane painted again at every frame.
"""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from game.art.geometry import centre
from game.art.palette import Palette
from game.art.pieces import boat, train
from game.engine.board import Board, Placed
from game.engine.hexes import Cell
from game.engine.tiles import LINES, STREAM, TRACK, Terrain
from game.landscape.lines import courses, line_path, points_of
from game.landscape.tile import chimneys, mill, sails
from game.ui.core.app import Ui
from game.ui.core.markup import Node, h, raw
from game.ui.play import soundscape

#: However large the map, no more than these move. The newest tiles have them, since people look there.
MOST_CHIMNEYS, MOST_GLINTS, MOST_MILLS = 5, 6, 3
#: A shorter line is not worth a journey.
_JOURNEY_FROM = 3
#: The style sheet has this many paces, so that neighbours do not move in step.
_PACES = 3

_Spot = tuple[float, float] | None


def living(ui: Ui, board: Board, finished: bool = False) -> Node:
    """The pane that lies on the land. It has the mills' sails even when nothing may move."""
    settings = ui.app.saves.settings
    heard = settings.ambience and settings.sound
    return h(
        "div.pane",
        _living(board, ui.palette, ui.still, finished),
        data_sounds=_sounds(board, ui.theme == "dark") if heard else None,
    )


@lru_cache(maxsize=2)
def _sounds(board: Board, dusk: bool) -> str:
    return json.dumps(soundscape.mix(board, dusk))


@lru_cache(maxsize=4)
def _living(board: Board, palette: Palette, still: bool, finished: bool) -> Node:
    moving = 0 if still else 1
    # Oldest first, so that a move only adds and removes: an element that changed places would start again.
    mills = [*_found(board, _hub)][::-1]
    resting = len(mills) - MOST_MILLS * moving
    glints = [*islice(_found(board, _water), MOST_GLINTS * moving)][::-1]
    smoke = [*islice(_found(board, _flue), MOST_CHIMNEYS * moving)][::-1]
    return h(
        "div.living",
        [_standing("glint", *place) for place in glints],
        [_standing("mill" + " turning" * (n >= resting), *place, palette) for n, place in enumerate(mills)],
        [_traveller(board, terrain, palette, finished) for terrain in LINES * moving],
        [_standing("smoke", *place) for place in smoke],
        aria_hidden=True,
    )


def _found(board: Board, find: Callable[[Placed], _Spot]) -> Iterator[tuple[Cell, tuple[float, float]]]:
    """The newest first."""
    return ((cell, spot) for cell, placed in reversed(board.tiles.items()) if (spot := find(placed)))


@lru_cache(maxsize=512)
def _hub(placed: Placed) -> _Spot:
    """Sails that lie under a heart are part of the land."""
    return mill(placed.tile, placed.rotation) if placed.tile.task and not placed.heart else None


@lru_cache(maxsize=512)
def _flue(placed: Placed) -> _Spot:
    return None if placed.heart else next(iter(chimneys(placed.tile, placed.rotation)), None)


@lru_cache(maxsize=512)
def _water(placed: Placed) -> _Spot:
    """Only on a plain tile is nothing built over the stream."""
    tile, streams = placed.tile, courses(placed.edges, STREAM)
    if not streams or tile.task or tile.special or TRACK in tile.edges:
        return None
    point = points_of(streams[0])[2]
    return point.real, point.imag


@lru_cache(maxsize=64)
def _standing(kind: str, cell: Cell, spot: tuple[float, float], palette: Palette | None = None) -> Node:
    left, top = centre(cell)
    place = f"{left + spot[0]:.1f}px {top + spot[1]:.1f}px"
    return h(
        "div",
        h("div", raw("svg", sails(palette))) if palette else None,
        cls=f"{kind} pace-{(cell[0] - cell[1]) % _PACES}",
        key=kind.split()[0] + place,
        data_enter="stand",
        data_at=place,
    )


def _traveller(board: Board, terrain: Terrain, palette: Palette, finished: bool) -> Node | None:
    """It keeps to the longest line, and sets off anew when that changes or the game ends."""
    lines = (territory.cells for territory in board.territories.values() if territory.terrain == terrain)
    cells = max(lines, key=len, default=frozenset())
    if len(cells) < _JOURNEY_FROM:
        return None
    return _journey(terrain, frozenset((cell, board.tiles[cell].edges) for cell in cells), palette, finished)


@lru_cache(maxsize=8)
def _journey(terrain: Terrain, edges: frozenset[tuple[Cell, str]], palette: Palette, finished: bool) -> Node:
    way, name = line_path(terrain, dict(edges)), "train" if terrain == TRACK else "boat"
    art = raw("g", train(palette) if terrain == TRACK else boat(palette))
    vehicle = h("div", h("svg", h("defs", h("path", d=way)), art), data_enter=name)
    return h("div.traveller", vehicle, key=f"{way} {finished}")
