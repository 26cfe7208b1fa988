"""Score lines: the points of a game, each with the cells that earned them."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, Protocol

from game.engine.board import Board
from game.engine.hexes import Cell
from game.engine.markers import Settled
from game.engine.tiles import LINES, NAMES, Terrain

TASKS, FLAGS = "tasks", "flags"
LONGEST = {line: f"longest-{NAMES[line]}" for line in LINES}


class ScoreLine(NamedTuple):
    """One completed marker, one territory's flags, one longest line, or what a card gives for one piece."""

    id: str
    points: int
    cells: frozenset[Cell]
    terrain: Terrain = ""


class Rule(Hashable, Protocol):
    """An extra way to score. It keeps no state: the map and the settled markers tell the whole game."""

    def score(self, board: Board, settled: Sequence[Settled]) -> Iterator[ScoreLine]: ...


def score_lines(board: Board, settled: Sequence[Settled], rules: Sequence[Rule]) -> list[ScoreLine]:
    """The score as if the game ended now, without the lines that are zero."""
    lines = [ScoreLine(TASKS, s.marker.value, s.cells, s.marker.type) for s in settled if s.completed]
    longest: dict[Terrain, frozenset[Cell]] = dict.fromkeys(LINES, frozenset())
    for terrain, cells, open_edges, flags in board.territories.values():
        if flags and not open_edges:
            lines.append(ScoreLine(FLAGS, len(flags) * len(cells), cells, terrain))
        if terrain in longest and len(cells) > len(longest[terrain]):
            longest[terrain] = cells
    lines += (ScoreLine(LONGEST[line], len(cells), cells, line) for line, cells in longest.items())
    for rule in rules:
        lines += rule.score(board, settled)
    return [line for line in lines if line.points]


def totals(lines: Sequence[ScoreLine]) -> dict[str, int]:
    """The points for each line id."""
    points: dict[str, int] = {}
    for line in lines:
        points[line.id] = points.get(line.id, 0) + line.points
    return points
