"""Unlocks and cards. They keep no state, and the type checker refuses one that lacks a part."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, cast

from game.art.drawing import moved
from game.art.geometry import APOTHEM, towards
from game.art.palette import Palette
from game.art.pieces import badge, heart
from game.editions.estimates import NOTHING, Aim, Assets, Prospect
from game.editions.pictures import Diagram, Feature, Picture
from game.editions.pieces import Pieces
from game.editions.result import Condition, Result
from game.engine.board import Board
from game.engine.contacts import matching_sides
from game.engine.game import Game, Hand, Pick
from game.engine.hexes import ORIGIN, SIDES, Cell, neighbours
from game.engine.markers import Settled
from game.engine.score import ScoreLine
from game.engine.tiles import Terrain, Tile
from game.text import Message, plural


class Novelty(NamedTuple):
    """A piece that is no card, and explains itself when it first turns up. Saves remember its id."""

    id: str
    title: Message
    text: Message
    #: Whether it is the marker in hand, rather than the tile.
    marker: bool = False


class _Named(Protocol):
    id: str
    #: Its place in the unlocks of a save or a link. Like the id, it is permanent.
    bit: int
    name: Message
    rule: Message


class Unlock(_Named):
    """Anything that can be added to a first game."""

    pieces = Pieces()
    #: The number of the box that it opens, if any.
    opens = 0
    #: The id of the card whose rule its pieces follow, if it has none of its own.
    follows = ""
    #: The version of its edition's rules that last changed how it scores.
    since = 1

    def novelty(self, hand: Hand) -> Novelty | None:
        return None


class _Boxed(Protocol):
    box: int


class Card(Unlock, _Boxed):
    """An Achievement card. Its file says all there is to say of it."""

    #: None if it is in play as soon as it is found.
    condition: Condition | None = None
    #: Whether part of the rule is ours, because no public source gives the printed one.
    house = False
    feature: Feature | None = None

    @property
    def tile(self) -> Tile | None:
        return self.pieces.tiles[0] if self.pieces.tiles else None

    def aim(self, game: Game) -> Aim | None:
        """For the adviser: how to play for a condition that this game has not met so far.

        None if a high score is all that it takes, or if it is out of reach. It reads only what players see.
        """
        return None

    @abstractmethod
    def picture(self, palette: Palette) -> Picture: ...


class _Laid(Protocol):
    #: The tile in notation.
    layout: str


class Special(Card, _Laid):
    """A card that adds a Special tile."""

    def __init__(self) -> None:
        self.pieces = Pieces((Tile.parse(self.layout)._replace(special=self.id),))


class PadField(NamedTuple):
    """It takes the multiples of `step` up to `most`."""

    most: int
    step: int = 1


class Fault(NamedTuple):
    """What is wrong on a pad, and where: ``markers-F``, ``flags-F``, ``longest-T``, ``<card>``,
    ``tick-<card>``.
    """

    field: str
    message: Message


class Scoring(Card):
    """A card with a line of its own on the score sheet. It counts whenever its pieces are in a deal."""

    @abstractmethod
    def score(self, board: Board, settled: Sequence[Settled]) -> Iterator[ScoreLine]: ...

    @abstractmethod
    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        """How it came by these lines of its own, or why they have no points."""

    @abstractmethod
    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        """Our house rules set no limit here, as the printed card may differ."""

    def doubt(self, result: Result) -> Fault | None:
        """Another field of a pad that contradicts this card's."""
        return None

    def assets(self, tile: Tile, terrain: Terrain) -> Assets:
        """For the adviser: what any tile brings to its territory of one terrain, with this card in play."""
        return NOTHING

    def figures(self, board: Board, palette: Palette) -> Iterable[tuple[Cell, str]]:
        """Markup for whatever it moves over the map."""
        return ()


class ScoringTile(Special, Scoring):
    def score(self, board: Board, settled: Sequence[Settled]) -> Iterator[ScoreLine]:
        for cell in board.specials.get(self.id, ()):
            points, cells = self.worth(cell, board, settled)
            yield ScoreLine(self.id, points, frozenset((cell, *cells)))

    @abstractmethod
    def worth(self, cell: Cell, board: Board, settled: Sequence[Settled]) -> tuple[int, Collection[Cell]]:
        """The points for this card's tile on `cell`, and the other cells that earn them."""


class Landmark(ScoringTile):
    """A Special tile that scores for what lies around it. Any other tells the adviser its `assets`."""

    def estimate(self, cell: Cell, prospect: Prospect) -> float:
        """For the adviser: the final points of the tile on `cell`. By default, those that it has."""
        return self.worth(cell, prospect.board_after(), ())[0]

    def awaits(self, cell: Cell, other: Cell) -> bool:
        """Whether any tile on `other` brings its points nearer."""
        return False


class _Matching(Protocol):
    heart: str
    per_side: int


class Heart(Scoring, _Matching):
    """Adds one heart of a kind. Each of that kind scores for the sides of its tile that match."""

    def __init__(self) -> None:
        self.pieces = Pieces(hearts=(self.heart,))

    def score(self, board: Board, settled: Sequence[Settled]) -> Iterator[ScoreLine]:
        for cell, placed in board.tiles.items():
            if placed.heart == self.heart:
                sides = matching_sides(placed.edges, board.facing(cell))
                cells = frozenset((cell, *(neighbours(cell)[side] for side in sides)))
                yield ScoreLine(self.id, self.per_side * len(sides), cells)

    def account(self, board: Board, lines: Sequence[ScoreLine]) -> Message:
        sides = [len(line.cells) - 1 for line in lines]
        words = (
            plural("{sides} matching side", "{sides} matching sides")
            if self.per_side == 1
            else plural("{sides} matching side, worth {each}", "{sides} matching sides, {each} each")
        )
        return words(n=sum(sides), sides=" + ".join(map(str, sides)), each=self.per_side)

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(len(SIDES) * self.per_side * in_play.hearts.count(self.heart), self.per_side)

    def picture(self, palette: Palette) -> Picture:
        """Three sides match and score. The fourth, to the south-west, does not."""
        around = {(1, 0): "MMFFFM", (0, 1): "MMMMMM", (-1, 0): "GGMMMG", (-1, 1): "MMMMVV", ORIGIN: "FMMGMM"}
        over = moved(heart(self.heart, palette), 0, -4, 1.9)
        for spot in (towards(side) * (APOTHEM + 6) for side in (0, 1, 3)):
            over += moved(badge(str(self.per_side), palette), round(spot.real), round(spot.imag), 0.9)
        return Diagram(around, over=over)


class _Ticked(Protocol):
    need: int
    #: The label of its box on the pad, and what is said of a tick that the numbers rule out.
    tick: Message
    ruled_out: Message


class Feat(Card, _Ticked):
    """A card for something that the sums on a pad cannot show. Its goal reads `Result.feats`."""

    @abstractmethod
    def feat(self, game: Game) -> int: ...

    @abstractmethod
    def bounds(self, sums: Result, in_play: Pieces) -> tuple[int, int]:
        """The least and the most that the feat can have been."""

    def needs_tick(self, in_play: Pieces) -> bool:
        return True


def scoring_cards(game: Game) -> tuple[Scoring, ...]:
    """An edition gives a deal no other rules."""
    return cast(tuple[Scoring, ...], game.deal.rules)


def card_of_pick(pick: Pick) -> Scoring:
    return cast(Scoring, pick.rule)
