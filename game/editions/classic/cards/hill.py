"""The Hill scores the Task tiles in its view."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from game.art.drawing import put
from game.art.nature import BUSH, OAK, flowers
from game.art.palette import Palette
from game.editions.card import Landmark, PadField
from game.editions.estimates import Prospect
from game.editions.pictures import Diagram, Feature, Picture
from game.editions.pieces import Pieces
from game.engine.board import Board
from game.engine.hexes import ORIGIN, STEPS, Cell, distance, within
from game.engine.markers import Settled
from game.engine.score import ScoreLine
from game.text import Message, message, plural

POINTS, REACH = 2, 2
#: For the adviser: the worth of an empty cell in view, while many Task tiles are to come.
_PER_EMPTY_CELL = 0.669

_HILL = (
    """shadow O5 12 34 9; hedge M-36 8C-24 2-20-25 0-25C20-25 24 2 36 8C20 24-20 24-36 8
    grass M-36 8C-24 2-20-25 0-25C18-25 22 2 14 18.6Q-20 24-36 8
    sun M-36 8C-24 2-20-25 0-25C12-25 8 2-14 18Q-28 16-36 8; sun M-17-13Q-10-25 0-25Q8-25 9-16Q-4-9-17-13
    lane:2.6 M-8 19C24 12 22 4 0 2C-18 0-12-8 2-10Q10-13 3-21; wood:1.4 M1-27H9M1-24.6H9M2-24V-22M8-24V-22"""
    + put(OAK, -7, -21, 1.05)
    + put(BUSH, 22, 9)
    + put(flowers("white"), -20, 8)
)


class Hill(Landmark):
    id, bit = "hill", 12
    name = message("Hill")
    rule = message(
        "{points} points for each Task tile within {steps} steps of the Hill.", points=POINTS, steps=REACH
    )
    box, layout, since = 3, "MMMMMM", 2
    feature = Feature(_HILL, 30)
    nearest = 1

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        seen = [at for at in _view(cell, self.nearest) if at in board.tiles and board.tiles[at].tile.task]
        return POINTS * len(seen), seen

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return plural(
            "{n} Task tile in view, worth {each}",
            "{n} Task tiles in view, {each} each",
            n=len(lines[0].cells) - 1,
            each=POINTS,
        )

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(POINTS * len(_view(ORIGIN, 1)), POINTS)

    def estimate(self, cell: Cell, prospect: Prospect) -> float:
        tiles = [*map(prospect.tile, _view(cell, self.nearest))]
        hope = _PER_EMPTY_CELL * prospect.task_tiles / (prospect.task_tiles + 6)
        return POINTS * sum(bool(tile and tile.task) for tile in tiles) + hope * tiles.count(None)

    def picture(self, palette: Palette) -> Picture:
        tasks = {
            (-REACH, 0): "GGGGGG task=G",
            (REACH, -1): "VVVVVV task=V",
            (self.nearest - 1, 1): "FFFFMM task=F",
        }
        return Diagram(tasks, dict.fromkeys(tasks, str(POINTS)), blank=STEPS)


class HillOfRules1(Hill):
    rule = message(
        "{points} points for each Task tile that lies exactly {steps} steps from the Hill.",
        points=POINTS,
        steps=REACH,
    )
    since, house, nearest = 1, True, REACH


@lru_cache(maxsize=256)
def _view(hill: Cell, nearest: int) -> tuple[Cell, ...]:
    return tuple(cell for cell in within(hill, REACH) if nearest <= distance(hill, cell))


CARD = Hill()
