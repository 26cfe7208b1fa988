"""The Photographer walks onto each tile that is placed next to him, and leaves a camera behind."""

from collections.abc import Collection, Iterable, Sequence

from game.art.palette import Palette
from game.editions.card import Fault, Landmark, PadField
from game.editions.duel import art
from game.editions.estimates import Prospect
from game.editions.pictures import Picture
from game.editions.pieces import Pieces
from game.editions.result import Result
from game.engine.board import Board
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Settled
from game.engine.score import ScoreLine
from game.text import Message, message, plural

POINTS, CAMERAS = 1, 9
#: For the adviser: the part of the cameras left that counts, by the empty cells beside him.
_BY_WAYS_ON = (0.0, 0.45, 0.55, 0.6, 0.6, 0.6, 0.6)


def walk(start: Cell, placed: Iterable[Cell]) -> list[Cell]:
    """The cells that he has stood on, given all cells in the order in which they were filled."""
    path: list[Cell] = []
    for cell in placed:
        if cell == start or (0 < len(path) <= CAMERAS and cell in neighbours(path[-1])):
            path.append(cell)
    return path


class Photographer(Landmark):
    id, bit, box = "photographer", -1, 0
    name = message("The Photographer")
    rule = message(
        "Place a tile next to him, and he walks onto it and leaves a camera behind. {points} point for each "
        "camera, up to {cameras}.",
        points=POINTS,
        cameras=CAMERAS,
    )
    layout, house = "MMMMMM", True
    feature = art.STUDIO

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        cameras = walk(cell, board.tiles)[:-1]
        return POINTS * len(cameras), cameras

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return plural("{n} camera", "{n} cameras", n=lines[0].points // POINTS)

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(POINTS * len(whole_box.tiles), POINTS)

    def doubt(self, result: Result) -> Fault | None:
        unusual = Fault(self.id, message("By our house rule he leaves at most {most} cameras.", most=CAMERAS))
        return unusual if result.bonuses.get(self.id, 0) > POINTS * CAMERAS else None

    def estimate(self, cell: Cell, prospect: Prospect) -> float:
        *cameras, here = walk(cell, (*prospect.board.tiles, *(prospect.tried or ())[:1]))
        to_come = min(CAMERAS - len(cameras), prospect.turns / 2)
        return POINTS * (len(cameras) + to_come * _BY_WAYS_ON[sum(map(prospect.fillable, neighbours(here)))])

    def figures(self, board: Board, palette: Palette) -> Iterable[tuple[Cell, str]]:
        for start in board.specials.get(self.id, ()):
            *cameras, here = walk(start, board.tiles)
            yield from ((cell, art.camera(palette)) for cell in cameras)
            yield here, art.photographer(palette)

    def picture(self, palette: Palette) -> Picture:
        return art.stroll(POINTS, palette)


CARD = Photographer()
