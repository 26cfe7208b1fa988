"""What the map can show on request: each open territory's size, and the cells that matter for the tasks."""

from functools import lru_cache

from game.art.geometry import centre, towards
from game.engine.board import Board, Territory
from game.engine.game import Game
from game.engine.hexes import Cell
from game.engine.markers import Fate
from game.engine.tiles import DOUBLES, TASK_TYPES
from game.landscape.plan import spot_on
from game.ui.core.markup import Node, h, raw
from game.ui.core.turn import Turn
from game.ui.play.land import at

_LABEL = '<g class="size of-{}"><circle r="10"/><text y="4.6">{}</text></g>'
_SHAPES = {
    "completes": "M0-17 5-6 17-5 8 3 11 15 0 9-11 15-8 3-17-5-5-6z",
    "grows": "M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9z",
    "cancels": "M-6-11 0-5 6-11 11-6 5 0 11 6 6 11 0 5-6 11-11 6-5 0-11-6z",
}


def cell_effects(game: Game) -> dict[Cell, tuple[str, ...]]:
    """For each cell, the best that some rotation does for a task, and whether some rotation cancels one."""
    found: dict[Cell, set[str]] = {}
    for move, tasks in game.trials():
        for task, before, size, _, fate in tasks:
            if fate is not Fate.WAITING:
                found.setdefault(move.cell, set()).add("completes" if fate is Fate.COMPLETED else "cancels")
                continue
            parts = game.gauges(task, move) if task.marker.type in DOUBLES else ()
            steps = [(part.before, part.size) for part in parts if part.fate is Fate.WAITING] or [
                (before, size)
            ]
            # The task in hand has its own tile, or its first neighbour, wherever it lies.
            if any(new > (1 if task.cell == move.cell else old) for old, new in steps):
                found.setdefault(move.cell, set()).add("grows")
    return {
        cell: tuple(
            kind for kind in _SHAPES if kind in kinds and not (kind == "grows" and "completes" in kinds)
        )
        for cell, kinds in found.items()
    }


@lru_cache(maxsize=2)
def cell_marks(turn: Turn) -> Node:
    return h(
        "g.cell-marks",
        [
            h(
                "path",
                d=_SHAPES[kind],
                cls=kind,
                transform=at(cell, 34 * n - 17 * (len(kinds) - 1)) + " scale(1.5)" * (not kinds[1:]),
            )
            for cell, kinds in cell_effects(turn.game).items()
            for n, kind in enumerate(kinds)
        ],
    )


@lru_cache(maxsize=2)
def sizes(board: Board) -> Node:
    """Meadows have neither tasks nor flags, and a flag tells its size itself."""
    labels = (
        raw(
            "g",
            _LABEL.format(territory.terrain, territory.size),
            transform=_middle(board, territory),
            key=str(root),
        )
        for root, territory in board.territories.items()
        if territory.terrain in TASK_TYPES and not (territory.closed or territory.flags)
    )
    return h("g", labels)


def _middle(board: Board, territory: Territory) -> str:
    """On its terrain, on the tile nearest to its middle that has no marker's place to keep free."""
    spots = {cell: complex(*centre(cell)) for cell in sorted(territory.cells)}
    middle = sum(spots.values()) / len(spots)
    cell = min(spots, key=lambda cell: (bool(board.tiles[cell].tile.task), abs(spots[cell] - middle)))
    tile, rotation, *_ = board.tiles[cell]
    spot = spot_on(tile, territory.terrain) * towards(rotation)
    return at(cell, spot.real, spot.imag)
