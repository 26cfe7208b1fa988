"""Marks on edges: those of the preview that match or close something, and those that a heart scores."""

from functools import lru_cache
from typing import NamedTuple

from game.art.geometry import APOTHEM, towards, xy
from game.engine.board import Board
from game.engine.contacts import EMPTY, matching_sides
from game.engine.game import Game
from game.engine.hexes import SIDES, neighbours
from game.engine.moves import Move
from game.engine.tiles import TASK_TYPES, Terrain
from game.ui.core.markup import Node, h, raw
from game.ui.play.land import at

#: Along the east side, about its middle. The others are these, turned.
_BAR = '<path d="M0-17V17"/>'
_LOCK = '<circle r="9.5"/><path d="M-4.5-1h9v6.5h-9zM-2.6-1v-2.2a2.6 2.6 0 0 1 5.2 0V-1"/>'
_HEART = '<path d="M0 6C-9 0-6-8 0-3 6-8 9 0 0 6z"/>'


class Mark(NamedTuple):
    side: int
    matches: bool
    #: The terrain of a neighbour's territory that has no open edge afterwards, if any.
    closes: Terrain = ""


def marks(game: Game, move: Move) -> list[Mark]:
    """For each side of a legal placement that faces a tile."""
    assert game.hand is not None
    board, edges = game.board, game.hand.tile.turned(move.rotation)
    facing = board.frontier[move.cell]
    closed = {
        root for change in board.changes(move.cell, edges) if not change.open_edges for root in change.roots
    }
    matching = matching_sides(edges, facing)
    return [
        Mark(side, side in matching, edge * (edge in TASK_TYPES and board.roots[other, edge] in closed))
        for side, edge, other in zip(SIDES, facing, neighbours(move.cell), strict=True)
        if edge != EMPTY
    ]


def preview_marks(game: Game, move: Move) -> Node:
    return raw("g.edges", _art(tuple(marks(game, move)), bool(move.heart)), transform=at(move.cell, 0, -3))


@lru_cache(maxsize=256)
def _art(found: tuple[Mark, ...], heart: bool) -> str:
    """A side that matches has a solid bar, and one that does not a dotted one."""
    art = ""
    for side, matches, _ in found:
        kind, where = "match" if matches else "clash", f"rotate({60 * side}) translate({APOTHEM:.1f})"
        art += f'<g class="{kind}" transform="{where}">{_BAR * 2}</g>'
    signs = [_sign(mark.side, "lock", _LOCK) for mark in found if mark.closes]
    signs += (
        _sign(mark.side, "scored", _HEART, 0.62 if mark.closes else 1)
        for mark in found
        if heart and mark.matches
    )
    return art + "".join(signs)


@lru_cache(maxsize=2)
def heart_sides(board: Board) -> Node:
    """A small heart on each side that a placed heart scores."""
    hearts = (
        raw(
            "g",
            "".join(
                _sign(side, "scored", _HEART, 0.84)
                for side in matching_sides(placed.edges, board.facing(cell))
            ),
            transform=at(cell),
            key=str(cell),
        )
        for cell, placed in board.tiles.items()
        if placed.heart
    )
    return h("g.edges.laid", hearts)


def _sign(side: int, kind: str, shape: str, reach: float = 1) -> str:
    return (
        f'<g transform="translate({xy(towards(side) * APOTHEM * reach)})"><g class="{kind}">{shape}</g></g>'
    )
