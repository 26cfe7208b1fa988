"""The Old Oak, the Granary and the School each score the tiles around them that show their terrain."""

from collections.abc import Collection, Sequence

from game.art.palette import Palette
from game.editions.card import Landmark, PadField
from game.editions.duel import art
from game.editions.estimates import Prospect
from game.editions.pictures import Feature, Picture
from game.editions.pieces import Pieces
from game.engine.board import Board
from game.engine.hexes import ORIGIN, Cell, within
from game.engine.markers import Settled
from game.engine.score import ScoreLine
from game.engine.tiles import FOREST, GRAIN, MEADOW, VILLAGE, Terrain
from game.text import Message, message, plural

POINTS, REACH = 1, 2
#: For the adviser: the worth of an empty cell in view, while many tiles are to come.
_PER_EMPTY_CELL = 0.45


class Sight(Landmark):
    bit, box, house = -1, 0, True

    def __init__(self, id: str, terrain: Terrain, name: Message, rule: Message, feature: Feature) -> None:
        self.id, self.terrain, self.name, self.feature = id, terrain, name, feature
        self.rule, self.layout = rule(points=POINTS, steps=REACH), terrain * 2 + MEADOW * 4
        super().__init__()

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        seen = [
            at for at in within(cell, REACH) if at in board.tiles and self.terrain in board.tiles[at].edges
        ]
        return POINTS * len(seen), seen

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return plural(
            "{n} tile in view shows its terrain",
            "{n} tiles in view show its terrain",
            n=len(lines[0].cells) - 1,
        )

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(POINTS * len(within(ORIGIN, REACH)), POINTS)

    def estimate(self, cell: Cell, prospect: Prospect) -> float:
        tiles = [*map(prospect.tile, within(cell, REACH))]
        hope = _PER_EMPTY_CELL * prospect.turns / (prospect.turns + 15)
        return POINTS * sum(bool(tile and self.terrain in tile.edges) for tile in tiles) + hope * tiles.count(
            None
        )

    def picture(self, palette: Palette) -> Picture:
        return art.view_of(self.terrain, POINTS, REACH)


CARDS = (
    Sight(
        "old-oak",
        FOREST,
        message("Old Oak"),
        message("{points} point for each other tile within {steps} steps that shows forest."),
        art.OLD_OAK,
    ),
    Sight(
        "granary",
        GRAIN,
        message("Granary"),
        message("{points} point for each other tile within {steps} steps that shows grain."),
        art.GRANARY,
    ),
    Sight(
        "school",
        VILLAGE,
        message("School"),
        message("{points} point for each other tile within {steps} steps that shows village."),
        art.SCHOOL,
    ),
)
