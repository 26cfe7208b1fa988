"""The Construction Site scores each of its areas that has grown large."""

from collections.abc import Collection, Sequence

from game.art.palette import Palette
from game.editions.card import PadField, ScoringTile
from game.editions.classic.families import marker_points_in_reach
from game.editions.estimates import Aim, Assets
from game.editions.pictures import Diagram, Feature, Picture
from game.editions.pieces import Pieces
from game.editions.result import Condition, Goal
from game.engine.board import Board
from game.engine.game import Game
from game.engine.hexes import Cell
from game.engine.markers import Settled
from game.engine.score import ScoreLine
from game.engine.tiles import AREAS, TASK_TYPES, Terrain, Tile
from game.text import Message, message, plural

POINTS, SIZE, NEED = 7, 7, 157

_CONSTRUCTION = """
    yard O0 1 22 12; tile M-3 6V-9H3V-5H9V-1H15V6; wall:.4 M-3 2.6H15M-3-1H9M-3-5H3M3-1V2.6M9 2.6V6M1-5V-1
    stone R-17 1 11 4; flame:1.3 M-14 1V-32M-9 1V-32M-14 0-9-5-14-10-9-15-14-20-9-25
        M-22-29H20L-11.6-38-22-29; dark R-23-29 6 5
    gold R-15-29 8 6; window R-12-27.6 4 3; dark:.6 M14-29V-21L9-17M14-21 19-17; trunk R7-17 14 2.6
    white R-6 8 14 3; red R-4 8 2.6 3R2 8 2.6 3"""


class ConstructionSite(ScoringTile):
    id, bit = "construction-site", 28
    name = message("Construction Site")
    rule = message(
        "{points} points for each of this tile’s three territories that has {tiles} or more tiles.",
        points=POINTS,
        tiles=SIZE,
    )
    box, layout = 5, "FFGGVV"
    condition = Condition(
        message("Score {points} points from tasks in one game. What buildings score again does not count."),
        points=Goal(message("Points from tasks"), NEED, lambda result: sum(result.markers.values())),
    )
    feature = Feature(_CONSTRUCTION, 17)

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        areas = (board.territory(cell, area) for area in AREAS)
        large = [area.cells for area in areas if area and area.size >= SIZE]
        return POINTS * len(large), [at for cells in large for at in cells]

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return plural(
            "{n} territory of {tiles} or more tiles, worth {each}",
            "{n} territories of {tiles} or more tiles, {each} each",
            n=lines[0].points // POINTS,
            tiles=SIZE,
            each=POINTS,
        )

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(POINTS * (len(whole_box.tiles) // SIZE), POINTS)

    def aim(self, game: Game) -> Aim | None:
        return Aim(TASK_TYPES, markers=1) if marker_points_in_reach(game, TASK_TYPES) >= NEED else None

    def assets(self, tile: Tile, terrain: Terrain) -> Assets:
        return Assets(prizes=((SIZE, POINTS),) * (tile.special == self.id and terrain in AREAS))

    def picture(self, palette: Palette) -> Picture:
        areas = {(1, 0): "FFFFFF", (-1, 0): "GGGGGG", (1, -1): "VVVVVV"}
        return Diagram(areas, dict.fromkeys(areas, str(POINTS)))


CARD = ConstructionSite()
