"""What every Achievement card has in common."""

from collections.abc import Iterator, Sequence

from game.engine.board import Board
from game.engine.hexes import Cell
from game.engine.markers import Marker, Settled
from game.engine.score import ScoreLine
from game.engine.tiles import Tile


class Card:
    """A stateless reward with a permanent id: the pieces that it adds to a deal, and how they score."""

    tile: Tile | None = None
    markers: tuple[Marker, ...] = ()
    hearts: tuple[str, ...] = ()
    store = False

    def __init__(self, id: str, *, house: bool = False) -> None:
        self.id = id
        #: Whether part of the rule is ours, because no public source gives the printed one.
        self.house = house

    def score(self, board: Board, settled: Sequence[Settled]) -> Iterator[ScoreLine]:
        return iter(())


class Special(Card):
    """A card that adds a Special tile. A subclass says what that tile is worth."""

    tile: Tile

    def __init__(self, id: str, layout: str, *, house: bool = False) -> None:
        super().__init__(id, house=house)
        self.tile = Tile.parse(layout)._replace(special=id)

    def score(self, board: Board, settled: Sequence[Settled]) -> Iterator[ScoreLine]:
        for cell in board.specials.get(self.id, ()):
            points, cells = self.worth(cell, board, settled)
            yield ScoreLine(self.id, points, frozenset((cell, *cells)))

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        """The points for this card's tile on `cell`, and the other cells that earn them."""
        return 0, ()
