"""The game in front of the players, and what they are pointing at."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.engine.board import Territory
from game.engine.events import Events
from game.engine.game import Game
from game.engine.hexes import ORIGIN, Cell
from game.engine.match import Position
from game.engine.moves import Move, Refusal
from game.engine.score import ScoreLine
from game.formats.record import Record
from game.text import Message
from game.ui.core.effects import Effects, effects_of

if TYPE_CHECKING:
    from game.adviser.reasons import Advice


class Turn:
    """One position, and the choices that have been made in it but not yet played."""

    def __init__(self, game: Game) -> None:
        self.game = game
        #: The empty cell that is chosen, legal or not.
        self.spot: Cell | None = None if game.board.tiles else ORIGIN
        self.rotation = 0
        self.heart = ""
        #: A placed tile that is being asked about, and one of its territories.
        self.asked: Cell | None = None
        self.territory: Territory | None = None
        #: Whether the arrow keys led to that tile, so that the keys that turn go through its territories.
        self.walked = False
        #: The score lines that are lit up on the map.
        self.lit: tuple[ScoreLine, ...] = ()
        #: The adviser's move and its reasons, once a hint has come.
        self.hint: Advice | None = None
        #: The player's own choice of heart, which waits while the hint's is shown.
        self._own_heart = ""
        #: Whether the choice was made by key or button, and so may lie out of view.
        self.steered = False

    @cached_property
    def legal(self) -> dict[Cell, list[int]]:
        """The legal rotations on each cell that has any."""
        legal: dict[Cell, list[int]] = {}
        for move in self.game.placements():
            legal.setdefault(move.cell, []).append(move.rotation)
        return legal

    @cached_property
    def lines(self) -> list[ScoreLine]:
        return self.game.score_lines()

    @property
    def score(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def move(self) -> Move | None:
        """The legal move that is being previewed."""
        return Move(self.spot, self.rotation, self.heart) if self.spot in self.legal else None

    @property
    def effects(self) -> Effects | None:
        return effects_of(self.game, move) if (move := self.move) else None

    @property
    def refusal(self) -> Refusal | None:
        """Why no rotation is legal on the chosen cell. Where the lines can fit, it is the marker's fault."""
        if self.spot is None or self.spot in self.legal:
            return None
        reasons = [self.game.why_not(Move(self.spot, rotation)) for rotation in range(6)]
        return next((why for why in reasons if why is not Refusal.LINE_CUT), Refusal.LINE_CUT)

    @property
    def hinted(self) -> Move | None:
        """The placement that a hint has advised."""
        return self.hint.move if self.hint and not self.hint.move.swap else None

    def choose(self, cell: Cell | None) -> None:
        """Show the tile on this cell, or on none. A hint's rotation and heart belong to its cell alone."""
        hinted = self.hinted
        if hinted and cell != self.spot:
            if cell == hinted.cell:
                self._own_heart, self.heart, self.rotation = self.heart, hinted.heart, hinted.rotation
            elif self.spot == hinted.cell and self.heart == hinted.heart:
                self.heart = self._own_heart
        self.spot = cell
        self._make_legal(1)

    def preview(self, move: Move) -> None:
        """Show a legal placement that was chosen off the map."""
        self.ask(None)
        self.choose(move.cell)
        self.lit, self.rotation, self.heart, self.steered = (), move.rotation, move.heart, True

    def rotate(self, step: int) -> None:
        self.rotation = (self.rotation + step) % 6
        self._make_legal(step)

    def ask(self, cell: Cell | None, terrain: str = "", *, walked: bool = False) -> None:
        self.asked, self.walked = cell, walked
        self.territory = None if cell is None else self.game.board.territory(cell, terrain)

    def _make_legal(self, step: int) -> None:
        """Turn the tile no further than it takes."""
        if self.spot is not None and (rotations := self.legal.get(self.spot)):
            self.rotation = min(rotations, key=lambda rotation: (rotation - self.rotation) * step % 6)


class Table:
    """A game with all its positions, for undo. The tutorial and replays are tables of their own kinds."""

    #: Whether the game is saved after every move.
    saved = True

    def __init__(self, record: Record, games: list[Position] | None = None) -> None:
        """Raises `IllegalMove` if the record's moves cannot be played."""
        self.record = record
        self.games = games or record.positions()
        self.turn = Turn(self.games[-1].sides[0])
        self.undone: list[Move] = []
        #: No move may be made or taken back.
        self.locked = False
        #: The position before the move that has just been played here. Only such a move is animated.
        self.before: Game | None = None
        #: Empty cells that a guide points out.
        self.marked: tuple[Cell, ...] = ()
        #: The move that a guide asks for.
        self.wanted: Move | None = None

    @property
    def game(self) -> Game:
        return self.turn.game

    @property
    def playing(self) -> bool:
        """Whether the next move is to be made here."""
        return not (self.locked or self.game.finished) and self.record.seat(self.game).kind == "here"

    @property
    def can_undo(self) -> bool:
        return bool(self.record.moves) and not self.locked and self.record.seat(self.games[-2]).kind == "here"

    @property
    def player(self) -> str:
        """Whose turn it is, if there is more than one player."""
        players = self.record.players
        return players[self.record.mover(self.game)] if players[1:] else ""

    @property
    def events(self) -> Events:
        """What the move that has just been played here did, if there is one."""
        return self.game.events if self.before else Events()

    def objection(self, move: Move) -> Message | None:
        """Why a guide wants another move than this legal one."""
        return None

    def play(self, move: Move) -> None:
        before = self.game
        self.games.append(before.play(move))
        if self.undone[-1:] == [move]:
            self.undone.pop()
        else:
            self.undone.clear()
        self._arrive((*self.record.moves, move), before)

    def undo(self) -> None:
        """Take the last move back, and leave it previewed."""
        *moves, move = self.record.moves
        self.games.pop()
        self.undone.append(move)
        self.record = self.record._replace(undos=self.record.undos + 1)
        self._arrive(tuple(moves), None)
        if not move.swap:
            self.turn.spot, self.turn.rotation, self.turn.heart = move.cell, move.rotation, move.heart
            self.turn.steered = True

    def _arrive(self, moves: tuple[Move, ...], before: Game | None) -> None:
        self.turn, self.before = Turn(self.games[-1].sides[0]), before
        self.record = self.record._replace(moves=moves, score=self.turn.score if self.game.finished else None)
