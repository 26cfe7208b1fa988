"""The Shepherdess scores the sheep in her own meadow."""

from collections.abc import Sequence

from game.art.drawing import put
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

POINTS = 1

_DOG = """
    dark:1.3 M-3-3V0M3-3V0M-4-5-7-8; dark O0-4.4 4.8 2.3 O5-7.4 2.3M3.4-8.6 3.8-12 5.6-9
    white O7-6.8 1.7 1.1 O3.4-4.4 1.3 1.9"""

_APRON_AND_CROOK = "white M-1.6-8H1.6L2.8-1H-2.8; trunk:.9 M6 0V-19C6-23 10.4-23 10-19"

_SHEPHERDESS = f"""
    shadow O-10-4 15 4; blue R-24-24 24 16; shine R-24-20 24 .7R-24-16 24 .7R-24-12 24 .7
    plum M-26-23Q-12-34 2-23; white R-21-21 7 6; window R-20-20 5 4; ochre R-9-21 6 13
    trunk O-19-7 4 O-5-7 4; ochre O-19-7 2 O-5-7 2
    {put(person("pink", "hay", skirt=True) + _APRON_AND_CROOK, 8, 8, 0.75)}{put(_DOG, -12, 9, 0.6)}"""


class Shepherdess(Keeper):
    id, bit = "shepherdess", 11
    name = message("Shepherdess")
    rule = message("{points} point for each sheep in the Shepherdess’s own meadow.", points=POINTS)
    box, layout, house = 3, "MMMMMM", True
    feature = Feature(_SHEPHERDESS, 22)

    def herd(self, tile: Tile) -> int:
        return POINTS * tile.sheep

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return plural("{n} sheep in her meadow", "{n} sheep in her meadow", n=lines[0].points // POINTS)

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(40 * POINTS, POINTS)

    def picture(self, palette: Palette) -> Picture:
        return Diagram(
            row("MMFFMM sheep=2", "GGMMMM sheep=2"), dict.fromkeys([(-1, 0), (1, 0)], f"{POINTS}+{POINTS}")
        )


CARD = Shepherdess()
