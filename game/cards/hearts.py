"""Hearts: a reward for a tile that matches its neighbours."""

from collections.abc import Iterator, Sequence

from game.cards.card import Card
from game.engine.board import EMPTY, Board
from game.engine.hexes import SIDES, neighbours
from game.engine.markers import Settled
from game.engine.score import ScoreLine
from game.engine.tiles import CLOUD


def matching_sides(edges: str, facing: str) -> list[int]:
    """The sides that face their own terrain, meadow included. A cloud matches anything."""
    return [
        side
        for side in SIDES
        if facing[side] != EMPTY and (edges[side] == facing[side] or CLOUD in (edges[side], facing[side]))
    ]


class Heart(Card):
    """Adds one heart of a kind, and scores every heart of that kind, a line for each."""

    def __init__(self, id: str, kind: str, per_side: int, *, house: bool = False) -> None:
        super().__init__(id, house=house)
        self.hearts = (kind,)
        self.per_side = per_side

    def score(self, board: Board, settled: Sequence[Settled]) -> Iterator[ScoreLine]:
        for cell, placed in board.tiles.items():
            if placed.heart in self.hearts:
                sides = matching_sides(placed.edges, board.facing(cell))
                cells = frozenset((cell, *(neighbours(cell)[side] for side in sides)))
                yield ScoreLine(self.id, self.per_side * len(sides), cells)
