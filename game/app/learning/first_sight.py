"""Which unlocked piece is turning up for the first time, and so has to explain itself."""

from collections.abc import Iterator

from game.app.app import App
from game.app.table import Table
from game.cards import CARDS
from game.content.tiles import BOX_1, MARKER_VALUES
from game.engine.game import Game
from game.engine.moves import SWAP
from game.engine.tiles import LINES

#: The two sights that have no card of their own. Every other sight is the id of a card.
CROSSING, SEVEN = "crossing", "seven"

_TILES = {card.tile: id for id, card in CARDS.items() if card.tile} | {
    tile: CROSSING for tile in BOX_1 if tile.task in LINES
}
_HEARTS = {kind: id for id, card in CARDS.items() for kind in card.hearts}


def sights(game: Game) -> Iterator[str]:
    """The unlocked pieces that matter on this turn. Those that will not come again are first."""
    if not game.hand:
        return
    tile, marker = game.hand
    if tile in _TILES:
        yield _TILES[tile]
    if marker and marker.value not in MARKER_VALUES:
        yield SEVEN
    if tile.plain:
        yield from (id for kind, id in _HEARTS.items() if kind in game.hearts)
    if game.deal.store and not game.why_not(SWAP):
        yield "warehouse"


def first_sight(app: App, table: Table) -> str:
    """The one piece to explain now, if any."""
    seen = app.library.settings.seen
    return next((sight for sight in sights(table.game) if f"sight-{sight}" not in seen), "")


def got_it(app: App, sight: str) -> None:
    app.library.change_settings(seen=app.library.settings.seen | {f"sight-{sight}"})


def play_past(app: App, table: Table) -> None:
    """A move is about to be made, so whatever was being explained has been seen."""
    if sight := first_sight(app, table):
        got_it(app, sight)
