"""What several cards of the base game have in common."""

from abc import abstractmethod
from collections.abc import Collection, Sequence

from game.art.drawing import moved
from game.art.geometry import centre
from game.art.palette import Palette
from game.art.pieces import flag, marker
from game.editions.card import Card, Fault, Novelty, PadField, ScoringTile, Special
from game.editions.estimates import NOTHING, Aim, Assets
from game.editions.pictures import Diagram, Picture, row, with_pieces
from game.editions.pieces import Pieces
from game.editions.result import Condition, Goal, Result, total
from game.engine.board import Board
from game.engine.game import Game, Hand
from game.engine.hexes import ORIGIN, Cell
from game.engine.markers import Marker, Settled
from game.engine.score import LONGEST, ScoreLine
from game.engine.tiles import MEADOW, Terrain, Tile
from game.text import Message, message, plural
from game.text.terms import LINE_NAMES


def marker_points_in_reach(game: Game, types: Collection[str]) -> int:
    """The points of all markers of these types, but for those that were cancelled or left with their tile."""
    markers = [done.marker for done in game.settled if done.completed] + [task.marker for task in game.active]
    markers += [game.hand.marker] if game.hand and game.hand.marker else []
    to_come = sum(sum(game.markers.get(type, ())) for type in types)
    return to_come + sum(value for type, value in markers if type in types)


class Flagged(Special):
    """Its tile scores by its flags alone."""

    house = True

    def picture(self, palette: Palette) -> Picture:
        (tile,) = self.pieces.tiles
        return with_pieces(tile, [flag(terrain, palette) for terrain in tile.flags])


class GreatTask(Card):
    """One more Task tile, and a high marker among those of its type."""

    VALUE = 7
    box = 3

    def __init__(self, terrain: Terrain) -> None:
        self.pieces = Pieces((Tile(terrain * 3 + MEADOW * 3, task=terrain),), (Marker(terrain, self.VALUE),))

    def novelty(self, hand: Hand) -> Novelty | None:
        title, text = (
            message("A marker with a {value}"),
            message("A big task! It asks for exactly {value} tiles and is worth {value} points."),
        )
        seven = Novelty("seven", title(value=self.VALUE), text(value=self.VALUE), marker=True)
        return seven if hand.marker in self.pieces.markers else None

    def picture(self, palette: Palette) -> Picture:
        """Its tile and six more make the seven."""
        terrain, value = self.pieces.markers[0]
        cells = ((1, 0), (2, 0), (-1, 1), (0, 1), (1, 1), (2, 1))
        pin = moved(marker(terrain, value, None, palette), 0, -6, 2)
        return Diagram(dict.fromkeys(cells, terrain * 6), over=pin, beside=((0, -1),))


class OfTerrain(ScoringTile):
    """A Special tile that is about its territory of the terrain of its first edge."""

    @property
    def terrain(self) -> Terrain:
        return self.layout[0]

    def cells(self, board: Board, cell: Cell) -> frozenset[Cell]:
        territory = board.territory(cell, self.terrain)
        return territory.cells if territory else frozenset()

    def is_own(self, tile: Tile, terrain: Terrain) -> bool:
        return tile.special == self.id and terrain == self.terrain


class Keeper(OfTerrain):
    """It scores for a herd that is spread over the tiles of its territory."""

    @abstractmethod
    def herd(self, tile: Tile) -> int:
        """The points for one tile."""

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        points = {at: herd for at in self.cells(board, cell) if (herd := self.herd(board.tiles[at].tile))}
        return sum(points.values()), points

    def assets(self, tile: Tile, terrain: Terrain) -> Assets:
        return (
            Assets(herd=self.herd(tile), keepers=tile.special == self.id)
            if terrain == self.terrain
            else NOTHING
        )


class Building(OfTerrain):
    """A marker that completes in a territory that the building is part of by then scores again."""

    NEED = 30
    box, house = 4, True

    def __init__(self, condition: Message, measure: Message, beside: tuple[str, str]) -> None:
        """`beside` are the tiles west and east of it in its picture."""
        super().__init__()
        goal = Goal(measure, self.NEED, lambda result: result.markers.get(self.terrain, 0))
        self.condition, self._beside = Condition(condition, points=goal), beside

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        done = [s for s in settled if s.completed and s.marker.type == self.terrain and cell in s.cells]
        return sum(s.marker.value for s in done), [at for s in done for at in s.cells]

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return (
            message("Tasks worth {n} scored again in its territory", n=lines[0].points)
            if lines[0].points
            else message("No task completed in its territory")
        )

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(sum(in_play.values(self.terrain)))

    def doubt(self, result: Result) -> Fault | None:
        most = result.markers.get(self.terrain, 0)
        too_high = Fault(
            self.id, message("By the completed markers of its type, this scores at most {most}.", most=most)
        )
        return too_high if result.bonuses.get(self.id, 0) > most else None

    def assets(self, tile: Tile, terrain: Terrain) -> Assets:
        return Assets(repeats=self.is_own(tile, terrain))

    def aim(self, game: Game) -> Aim | None:
        own = (self.terrain,)
        return Aim(own, markers=1) if marker_points_in_reach(game, own) >= self.NEED else None

    def picture(self, palette: Palette) -> Picture:
        west, east = self._beside
        done = moved(marker(self.terrain, 5, None, palette, "completed"), centre((-1, 0))[0], -12, 1.15)
        return Diagram(row(f"{west} task={self.terrain}", east), {ORIGIN: "×2"}, over=done)


class Terminus(OfTerrain):
    """It scores each tile of its line, once that is closed."""

    PER_TILE, LENGTH = 1, 12
    box = 5

    def __init__(self, condition: Message) -> None:
        super().__init__()
        name = LINE_NAMES[LONGEST[self.terrain]]
        line = Goal(name, self.LENGTH, lambda result: result.longest.get(self.terrain, 0))
        self.condition = Condition(condition, points=total(180), tiles=line)

    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        line = board.territory(cell, self.terrain)
        return (self.PER_TILE * line.size, line.cells) if line and line.closed else (0, ())

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        return (
            plural("A closed line of {n} tile", "A closed line of {n} tiles", n=len(lines[0].cells))
            if lines[0].points
            else message("Its line is not closed")
        )

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(self.PER_TILE * len(whole_box.tiles), self.PER_TILE)

    def doubt(self, result: Result) -> Fault | None:
        least = result.bonuses.get(self.id, 0) // self.PER_TILE
        too_short = Fault(
            f"longest-{self.terrain}",
            message("By your other entries, this line has at least {least} tiles.", least=least),
        )
        return too_short if result.longest.get(self.terrain, 0) < least else None

    def assets(self, tile: Tile, terrain: Terrain) -> Assets:
        return Assets(flags=self.PER_TILE * self.is_own(tile, terrain))

    def aim(self, game: Game) -> Aim | None:
        """Once the line is long enough, only points are missing."""
        lengths = (t.size for t in game.board.territories.values() if t.terrain == self.terrain)
        return Aim((self.terrain,), line=4) if max(lengths, default=0) < self.LENGTH else None

    def picture(self, palette: Palette) -> Picture:
        line, points = self.terrain, dict.fromkeys((ORIGIN, (1, 0), (2, 0)), str(self.PER_TILE))
        return Diagram(row("", f"{line}MM{line}MM", f"MMM{line}MM"), points)
