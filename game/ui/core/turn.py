"""One map at one moment, and what the players are pointing at on it."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.engine.board import Territory
from game.engine.game import Game, Pick
from game.engine.hexes import ORIGIN, Cell
from game.engine.markers import Task
from game.engine.moves import Move, Refusal, picking
from game.engine.score import ScoreLine
from game.ui.core.effects import Effects, effects_of

if TYPE_CHECKING:
    from game.adviser.reasons import Advice


class Turn:
    """One position, and the choices that have been made in it but not yet played."""

    def __init__(self, game: Game, offers: tuple[Pick, ...] = ()) -> None:
        self.game = game
        #: The picks to choose from while one is due, and the id of the one that is chosen.
        self.offers, self.pick = offers, ""
        #: The empty cell that is chosen, legal or not.
        self.spot: Cell | None = None if game.board.tiles else ORIGIN
        self.rotation = 0
        self.heart = ""
        #: A placed tile that is being asked about, and one of its territories.
        self.asked: Cell | None = None
        self.territory: Territory | None = None
        #: A task that is being asked about, which stands on that tile.
        self.task: Task | None = None
        #: Whether the arrow keys led to that tile, so that the keys that turn go through its territories.
        self.walked = False
        #: The tile that was last clicked or tapped. Unlike `asked`, it stays when the pointer moves on.
        self.pressed: Cell | None = None
        #: The score lines that are lit up on the map.
        self.lit: tuple[ScoreLine, ...] = ()
        #: The adviser's move and its reasons, once a hint has come.
        self.hint: Advice | None = None
        #: The player's own choice of heart, which waits while the hint's is shown.
        self._own_heart = ""
        #: Whether the choice was made by key or button, and so may lie out of view.
        self.steered = False
        #: Whether a small map is to be enlarged around the preview. A mouse that passes over does not ask so.
        self.close_up = False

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
    def choice(self) -> Move | None:
        """The move that is ready to be made: a placement or a pick."""
        return picking(self.pick) if self.pick else self.move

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
        return self.hint.move if self.hint and self.hint.move.places else None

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
        self.close_up = True

    def rotate(self, step: int) -> None:
        self.rotation = (self.rotation + step) % 6
        self._make_legal(step)

    def ask(self, cell: Cell | None, terrain: str = "", *, walked: bool = False) -> None:
        self.asked, self.walked, self.task = cell, walked, None
        self.territory = None if cell is None else self.game.board.territory(cell, terrain)

    def _make_legal(self, step: int) -> None:
        """Turn the tile no further than it takes."""
        if self.spot is not None and (rotations := self.legal.get(self.spot)):
            self.rotation = min(rotations, key=lambda rotation: (rotation - self.rotation) * step % 6)
