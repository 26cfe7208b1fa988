"""How much of each sound a map makes."""

from game.engine.board import Board
from game.engine.tiles import FOREST, GRAIN, MEADOW, STREAM, TRACK, VILLAGE

#: With this many edges, a terrain is heard at half of its full strength.
_HALF = {FOREST: 30, GRAIN: 30, MEADOW: 30, VILLAGE: 30, STREAM: 10, TRACK: 10}


def mix(board: Board, dusk: bool) -> dict[str, float]:
    """From 0 to 1: how loud the wind and the water are, and how often the others are heard."""
    edges = "".join(placed.edges for placed in board.tiles.values())
    much = {terrain: (n := edges.count(terrain)) / (n + half) for terrain, half in _HALF.items()}
    levels = {
        "wind": max(much[FOREST], much[GRAIN] / 2, much[MEADOW] / 3),
        "water": much[STREAM],
        "bird": much[FOREST] * (0.15 if dusk else 1),
        "cricket": max(much[GRAIN], much[MEADOW]) * dusk,
        "bell": much[VILLAGE],
        "train": much[TRACK],
    }
    return {name: round(level, 2) for name, level in levels.items()}
