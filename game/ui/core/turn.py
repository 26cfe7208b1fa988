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
    from game.adviser.ideas import Hint, Idea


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
        #: The adviser's ideas, once a hint has come, and the index of the one that was last shown.
        self.hint: Hint | None = None
        self._shown = 0
        #: Whether all the ideas are marked, and whether the player's previews are rated against the first.
        self.numbered = self.rating = False
        #: The idea that was previewed for the player, and their own move, which gave way to it.
        self._offered: Move | None = None
        self._own: Move | None = None
        #: The player's own choice of heart, which waits while the hint's is shown.
        self._own_heart = ""
        #: Whether the choice was made by key or button, and so may lie out of view.
        self.steered = False
        #: Whether a small map is to be enlarged around the preview. A mouse that passes over does not ask so.
        self.close_up = False
        #: The turn that would follow a previewed move, if it has been drawn ahead.
        self.rehearsed: dict[Move, Turn] = {}
        self._effects: dict[Move, Effects] = {}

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
        if (move := self.move) and move not in self._effects:
            self._effects[move] = effects_of(self.game, move, self.lines)
        return self._effects[move] if move else None

    @property
    def refusal(self) -> Refusal | None:
        """Why no rotation is legal on the chosen cell. Where the lines can fit, it is the marker's fault."""
        if self.spot is None or self.spot in self.legal:
            return None
        reasons = [self.game.why_not(Move(self.spot, rotation)) for rotation in range(6)]
        return next((why for why in reasons if why is not Refusal.LINE_CUT), Refusal.LINE_CUT)

    @property
    def ideas(self) -> "tuple[Idea, ...]":
        """Those that are marked."""
        return self.hint.ideas[: None if self.numbered else 1] if self.hint else ()

    @property
    def idea(self) -> "Idea | None":
        """The one to tell of: that of the chosen pick, or else the last that was shown."""
        picked = (idea for idea in self.ideas if self.pick and idea.move.pick == self.pick)
        return next(picked, self.ideas[self._shown] if self.hint else None)

    @property
    def on_idea(self) -> bool:
        return any(idea.move == self.choice for idea in self.ideas)

    def number_of(self, move: Move | None) -> int:
        """From 1 for an idea while they are numbered, and otherwise 0."""
        return next((n for n, idea in enumerate(self.ideas, 1) if self.numbered and idea.move == move), 0)

    def show_idea(self, index: int) -> None:
        if self.choice and self.choice != self._offered:
            self._own = self.choice
        self._present(self.ideas[index].move)
        self._shown, self._offered, self.rating = index, self.choice, False

    def next_idea(self, step: int) -> None:
        self.numbered = True
        assert self.idea is not None
        self.show_idea((self.ideas.index(self.idea) + step) % len(self.ideas))

    def switch_rating(self) -> None:
        """It starts with the move that the player had in mind."""
        self.rating = bool(self.hint and self.hint.judge) and not self.rating
        if self.rating and self.choice in (None, self._offered):
            self._present(self._own)
            self._offered = None

    def follow(self, old: "Turn", sixths: int) -> None:
        """Take over the hint and the choice from the same position, as it was before the map was turned."""
        self.hint = old.hint and old.hint.turned(sixths)
        self._offered, self._own = (move and move.turned(sixths) for move in (old._offered, old._own))
        self.numbered, self.rating, self.pick = old.numbered, old.rating, old.pick
        if old.move:
            self.preview(old.move.turned(sixths))
        self._shown, self._own_heart = old._shown, old._own_heart

    def choose(self, cell: Cell | None) -> None:
        """Show the tile on this cell, or on none. An idea's rotation and heart belong to its cell alone."""
        marked = {idea.move.cell: idea for idea in self.ideas if idea.move.places and cell != self.spot}
        if self.spot in marked and self.heart == marked[self.spot].move.heart:
            self.heart = self._own_heart
        if cell in marked:
            move, self._shown = marked[cell].move, self.ideas.index(marked[cell])
            self._own_heart, self.heart, self.rotation = self.heart, move.heart, move.rotation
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

    def _present(self, move: Move | None) -> None:
        """Preview a placement or choose a pick. A swap has nothing to show."""
        self.ask(None)
        self.choose(None)
        self.pick, self.lit = move.pick if move else "", ()
        if move and move.places:
            self.preview(move)

    def _make_legal(self, step: int) -> None:
        """Turn the tile no further than it takes."""
        if self.spot is not None and (rotations := self.legal.get(self.spot)):
            self.rotation = min(rotations, key=lambda rotation: (rotation - self.rotation) * step % 6)
