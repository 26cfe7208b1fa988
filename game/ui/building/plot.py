"""The map of a landscape that is being built on, and the changes that can be made to it."""

from game.editions.registry import DEFAULT
from game.editions.setup import Setup
from game.engine.board import Board
from game.engine.events import Events
from game.engine.free_map import board_of, is_sound
from game.engine.game import Deal, Game, Hand
from game.engine.hexes import Cell
from game.engine.moves import Move
from game.engine.tiles import Tile
from game.formats.landscape import MAX_CHANGES, MAX_TILES, Laid, Landscape
from game.formats.record import Record
from game.text import Message, message
from game.ui.building.supply import drawn, fits, supply
from game.ui.core.app import App, Pastime

FULL = message("The landscape is full: it holds {n} tiles. Take one away to place another.", n=MAX_TILES)

_NO_PILES = Game.dealt(Deal((), (), {}))


class Plot(Pastime):
    """To the map and the pointer it is a game with one tile in hand. Its record only lends it an id."""

    def __init__(self, app: App, landscape: Landscape) -> None:
        self._app, self.landscape = app, landscape
        #: Whether the panel is hidden.
        self.bare = False
        super().__init__(Record(landscape.id, "free", Setup(DEFAULT)), [_NO_PILES])
        self._lay_out(board_of(dict(landscape.tiles)), landscape.hand)

    @property
    def finished(self) -> bool:
        """Without the panel, the map is shown as at the end of a game."""
        return self.bare

    @property
    def full(self) -> bool:
        return len(self.landscape.tiles) >= MAX_TILES

    @property
    def supply(self) -> list[Tile]:
        return supply(self._app, self.landscape.shown)

    @property
    def chosen(self) -> Cell | None:
        """The tile that would be taken away."""
        turn = self.turn
        return None if self.bare else turn.asked if turn.steered else turn.pressed

    @property
    def can_undo(self) -> bool:
        return bool(self.landscape.changes) and not self.bare

    def objection(self, move: Move) -> Message | None:
        return FULL if self.full else None

    def play(self, move: Move) -> None:
        before = self.game
        board = before.board.with_tile(move.cell, self.landscape.hand, move.rotation)
        self._note((move.cell, board.tiles[move.cell]))
        self._lay_out(board, None, move.cell)
        self.before = before

    def take(self, cell: Cell) -> None:
        """The rest must hold together."""
        tiles = dict(self.landscape.tiles)
        self._note((cell, tiles.pop(cell)))
        self._lay_out(board_of(tiles), self.landscape.hand)

    def undo(self) -> None:
        """A tile that was placed goes back into the hand, and one that was taken away back on the map."""
        *earlier, (cell, placed) = self.landscape.changes
        tiles = dict(self.landscape.tiles)
        if not (lifted := tiles.pop(cell, None)):
            tiles[cell] = placed
        # The changes come from a save, where they need not belong to its map.
        sound = len(tiles) <= MAX_TILES and is_sound(tiles)
        self.landscape = self.landscape._replace(changes=tuple(earlier) * sound)
        if sound:
            self._lay_out(board_of(tiles), lifted.tile if lifted else self.landscape.hand)
            self.turn.steered = True
            if not lifted:
                self.turn.ask(cell)
            elif lifted.rotation in self.turn.legal.get(cell, ()):
                self.turn.preview(Move(cell, lifted.rotation))

    def hold(self, tile: Tile | None) -> None:
        """Take this tile in hand, or else draw another. The preview stays on its cell."""
        spot = self.turn.spot
        self._lay_out(self.game.board, tile)
        self.turn.choose(spot)

    def save(self, app: App) -> None:
        self.landscape = self.landscape._replace(time=app.host.now())
        app.saves.landscapes.put(self.landscape)
        app.saves.set_current(self.landscape.id)

    def catch_up(self, app: App) -> None:
        if stored := app.saves.landscapes.get(self.landscape.id):
            if stored != self.landscape:
                self.landscape = stored
                self._lay_out(board_of(dict(stored.tiles)), stored.hand)
        elif app.saves.landscapes.problem(self.landscape.id):
            # It may not be written over, so a further change could not be saved.
            app.clear_table()

    def _note(self, change: Laid) -> None:
        self.landscape = self.landscape._replace(changes=(*self.landscape.changes, change)[-MAX_CHANGES:])

    def _lay_out(self, board: Board, hand: Tile | None, placed: Cell | None = None) -> None:
        if not (hand and fits(hand, board)):
            hand = drawn(self._app, (tile for tile in self.supply if tile != self.landscape.hand), board)
        self.landscape = self.landscape._replace(tiles=tuple(board.tiles.items()), hand=hand)
        self.games = [_NO_PILES._replace(board=board, hand=Hand(hand), events=Events(placed))]
        self.before = None
        self.show(self.games[0])
