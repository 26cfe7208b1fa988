"""Special tiles that score for the territory that they are part of."""

from collections.abc import Sequence

from game.cards.card import Special
from game.engine.board import Board
from game.engine.hexes import Cell
from game.engine.markers import Settled
from game.engine.tiles import AREAS, MEADOW, TRACK, Terrain


def _cells(board: Board, cell: Cell, terrain: Terrain) -> frozenset[Cell]:
    territory = board.territory(cell, terrain)
    return territory.cells if territory else frozenset()


class Signalman(Special):
    """2 for each grade crossing on his own track."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        cells = [at for at in _cells(board, cell, TRACK) if board.tiles[at].tile.crossings]
        return 2 * sum(board.tiles[at].tile.crossings for at in cells), cells


class Shepherdess(Special):
    """1 for each sheep in her own meadow."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        cells = [at for at in _cells(board, cell, MEADOW) if board.tiles[at].tile.sheep]
        return sum(board.tiles[at].tile.sheep for at in cells), cells


class OfTerrain(Special):
    """A Special tile that is about the terrain of its first edge."""

    @property
    def terrain(self) -> Terrain:
        return self.tile.edges[0]


class Building(OfTerrain):
    """A marker that completes in a territory that the building is part of by then scores again."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        done = [s for s in settled if s.completed and s.marker.terrain == self.terrain and cell in s.cells]
        return sum(s.marker.value for s in done), [at for s in done for at in s.cells]


class Terminus(OfTerrain):
    """1 for each tile of its line, once that is closed."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        line = board.territory(cell, self.terrain)
        return (line.size, list(line.cells)) if line and line.closed else (0, ())


class ConstructionSite(Special):
    """7 for each of its areas that has at least 7 tiles."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Sequence[Cell]]:
        large = [cells for area in AREAS if len(cells := _cells(board, cell, area)) >= 7]
        return 7 * len(large), [at for cells in large for at in cells]
