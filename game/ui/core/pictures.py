"""Maps of whole games, kept so that a redraw does not make them again."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from functools import lru_cache

from game.art.palette import Palette
from game.editions.card import scoring_cards
from game.engine.board import Board
from game.engine.game import Game
from game.engine.match import Position
from game.engine.moves import IllegalMove
from game.formats.record import Record
from game.landscape.laid import laid_art, places
from game.landscape.map import map_svg, mini_map
from game.ui.core.app import Ui
from game.ui.core.host import Host
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.widgets import picture

_PIXELS = 400


class Painting(ABC):
    """Much of a landscape as one small image. It is painted between frames, and has a stand-in until then."""

    #: Whether the host has yet to hand one back.
    _developing = False

    def __init__(self) -> None:
        self._looks: dict[Palette, Node] = {}
        self._begun: set[Palette] = set()

    @abstractmethod
    def svg(self, palette: Palette) -> Generator[None, None, str]: ...

    @abstractmethod
    def stand_in(self, palette: Palette) -> Node: ...

    def draw(self, ui: Ui, *, wanted: bool = True) -> Node:
        palette = ui.palette
        if wanted and palette not in self._begun and not Painting._developing:
            # One at a time, so the first in view is first, and a list that is left costs nothing more.
            ui.app.jobs.setdefault("painting", self._paint(ui.app.host, palette))
        if palette not in self._looks:
            self._looks[palette] = self.stand_in(palette)
        return self._looks[palette]

    def _paint(self, host: Host, palette: Palette) -> Iterator[None]:
        def painted(address: str) -> None:
            image = h("img", src=address, alt="", draggable="false", decoding="async")
            Painting._developing = False
            self._looks[palette] = h("span.picture.share-map", image, aria_hidden=True)

        self._begun.add(palette)
        svg = yield from self.svg(palette)
        yield None
        Painting._developing = True
        host.rasterise(svg, _PIXELS, painted)


class Thumbnail(Painting):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def draw(self, ui: Ui, *, wanted: bool = True) -> Node:
        return super().draw(ui, wanted=wanted and bool(self._game.board.tiles))

    def svg(self, palette: Palette) -> Generator[None, None, str]:
        board = self._game.board
        for place, placed in places(board.tiles):
            laid_art(place, placed, palette)
            yield None
        return map_svg(board, palette, scoring_cards(self._game), background=False)

    def stand_in(self, palette: Palette) -> Node:
        return sketch(self._game.board, palette)


@lru_cache(maxsize=2)
def landscape(record: Record, palette: Palette) -> Node:
    game = ending_of(record)
    return picture(map_svg(game.board, palette, scoring_cards(game), background=False), "share-map")


def sketch(board: Board, palette: Palette) -> Node:
    return picture(mini_map(board, palette), "share-map") if board.tiles else _blank("tile")


def thumbnail(ui: Ui, record: Record) -> Node:
    """For a screen with a few games. More than are kept would be painted over and over."""
    kept = _thumbnail_of(record)
    return kept.draw(ui) if kept else _blank("warning")


@lru_cache(maxsize=24)
def sketch_of(record: Record, palette: Palette) -> Node:
    """For a screen with any number of games."""
    game = _checked(record)
    return sketch(game.board, palette) if game else _blank("warning")


@lru_cache(maxsize=24)
def _thumbnail_of(record: Record) -> Thumbnail | None:
    game = _checked(record)
    return Thumbnail(game) if game else None


def _checked(record: Record) -> Game | None:
    """A listed game has not been checked yet, and may turn out to be damaged."""
    try:
        return ending_of(record)
    except IllegalMove:
        return None


def _blank(symbol: str) -> Node:
    return h("span.share-map.share-blank", icon(symbol))


@lru_cache(maxsize=8)
def position_of(record: Record) -> Position:
    return record.positions()[-1]


def ending_of(record: Record) -> Game:
    """Of a match, the map that is played here, or else red's."""
    return position_of(record).sides[record.own_side or 0]
