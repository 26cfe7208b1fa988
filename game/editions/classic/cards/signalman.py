"""The Signalman scores the grade crossings on his own track."""

from collections.abc import Sequence

from game.art.buildings import house
from game.art.drawing import put
from game.art.geometry import towards
from game.art.palette import Palette
from game.art.people import person
from game.editions.card import PadField
from game.editions.classic.families import Keeper
from game.editions.pictures import Diagram, Feature, Picture, row
from game.editions.pieces import Pieces
from game.engine.board import Board
from game.engine.score import ScoreLine
from game.engine.tiles import Tile
from game.text import Message, message, plural

POINTS = 2

_SIGNAL_BOX = put(house(10, 10, 13, "green", "ochre"), -4, 0) + put(
    person("blue", "red") + "trunk:.8 M5.4-7V-21; red R5.6-21 7 5.4", 9, 5, 0.6
)


class Signalman(Keeper):
    id, bit = "signalman", 10
    name = message("Signalman")
    rule = message("{points} points for each grade crossing on the Signalman’s own track.", points=POINTS)
    box, layout = 3, "TMMTMM"
    feature = Feature(_SIGNAL_BOX, 15, 27 * towards(4.5))

    def herd(self, tile: Tile) -> int:
        return POINTS * tile.crossings

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return plural(
            "{n} grade crossing on his track, worth {each}",
            "{n} grade crossings on his track, {each} each",
            n=lines[0].points // POINTS,
            each=POINTS,
        )

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(20 * POINTS, POINTS)

    def picture(self, palette: Palette) -> Picture:
        return Diagram(
            row("TMMTMM crossings=1", "TMMTGG crossings=1"), dict.fromkeys([(-1, 0), (1, 0)], str(POINTS))
        )


CARD = Signalman()
