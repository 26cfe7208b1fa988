"""A game: reveal, place, settle. Positions are immutable, so undo is keeping the one before."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.board import Board
from game.engine.contacts import rotations_that_fit
from game.engine.hexes import SIDES, Cell
from game.engine.markers import Fate, Marker, Progress, Settled, Task, fate_of
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.score import Rule, ScoreLine, score_lines
from game.engine.tiles import Terrain, Tile
from game.engine.trials import own_outcomes, progress_of

#: Task tiles are revealed until this many markers stand on the map.
TASKS_AT_ONCE = 3

_FAILS = {Fate.TOO_LARGE: Refusal.TASK_TOO_LARGE, Fate.CLOSED_SHORT: Refusal.TASK_CLOSED_SHORT}


class Deal(NamedTuple):
    """All that is decided before the first move. Piles are listed top first."""

    landscape: tuple[Tile, ...]
    tasks: tuple[Tile, ...]
    markers: Mapping[Terrain, tuple[int, ...]]
    #: One entry for each heart that may be put on a tile.
    hearts: tuple[str, ...] = ()
    #: Whether a tile may be set aside for later.
    store: bool = False
    rules: tuple[Rule, ...] = ()
    #: The Landscape tiles that take no part. Players know only that they are among the unseen ones.
    put_away: tuple[Tile, ...] = ()


class Hand(NamedTuple):
    """A revealed tile and, if it is a Task tile, its marker."""

    tile: Tile
    marker: Marker | None = None


class Game(NamedTuple):
    """One position of a game. Make the first with `start`, and each later one with `play`."""

    deal: Deal
    board: Board
    #: What is left of the piles and of the hearts.
    landscape: tuple[Tile, ...]
    tasks: tuple[Tile, ...]
    markers: Mapping[Terrain, tuple[int, ...]]
    hearts: tuple[str, ...]
    #: None once the game is over.
    hand: Hand | None = None
    stored: Tile | None = None
    swapped: bool = False
    active: tuple[Task, ...] = ()
    settled: tuple[Settled, ...] = ()
    #: Revealed tiles that fitted nowhere.
    discarded: tuple[Hand, ...] = ()

    @classmethod
    def start(cls, deal: Deal) -> "Game":
        return cls(deal, Board(), deal.landscape, deal.tasks, deal.markers, deal.hearts)._reveal()

    @property
    def finished(self) -> bool:
        return self.hand is None

    def score_lines(self) -> list[ScoreLine]:
        """The score as if the game ended now."""
        return score_lines(self.board, self.settled, self.deal.rules)

    def score(self) -> int:
        return sum(line.points for line in self.score_lines())

    def why_not(self, move: Move) -> Refusal | None:
        """The reason why a move is illegal, or None if it is legal."""
        if self.hand is None:
            return Refusal.GAME_OVER
        if move.swap:
            return None if self._may_swap(self.hand.tile) else Refusal.NO_SWAP
        if move.cell in self.board.tiles:
            return Refusal.OCCUPIED
        if move.cell not in self.board.frontier:
            return Refusal.DETACHED
        if move.rotation not in rotations_that_fit(self.hand.tile.edges, self.board.frontier[move.cell]):
            return Refusal.LINE_CUT
        if marker := self.hand.marker:
            ((_, _, fate),) = own_outcomes(self.board, self.hand.tile, marker, move.cell, (move.rotation,))
            if fate in _FAILS:
                return _FAILS[fate]
        if move.heart and not (self.hand.tile.plain and move.heart in self.hearts):
            return Refusal.NO_HEART
        return None

    def placements(self) -> list[Move]:
        """Every legal cell and rotation for the tile in hand, without hearts."""
        return list(self._placements(self.hand)) if self.hand else []

    def choices(self) -> int:
        """The number of `placements`. Cells with the same surroundings are tried only once."""
        if self.hand is None:
            return 0
        hand, board = self.hand, self.board
        surroundings: Mapping[Cell, Hashable] = board.frontier
        if task := hand.tile.task:
            surroundings = {
                cell: (facing, board.contacts(task, cell)[0]) if task in facing else facing
                for cell, facing in board.frontier.items()
            }
        examples = dict(zip(surroundings.values(), surroundings, strict=True))
        counts = Counter(surroundings.values())
        return sum(cells * len(self._rotations(hand, examples[alike])) for alike, cells in counts.items())

    def trial(self, move: Move) -> list[Progress]:
        """What placing the tile in hand on a frontier cell would do to each task that it touches."""
        assert self.hand is not None
        return self._trials(self.hand, move.cell, (move.rotation,))[0]

    def trials(self) -> Iterator[tuple[Move, list[Progress]]]:
        """Each of the `placements` with its `trial`. The rotations on one cell share most of the work."""
        if hand := self.hand:
            for cell in self.board.frontier:
                moves, rotations = _moves_on(cell), self._rotations(hand, cell)
                for index, progress in enumerate(self._trials(hand, cell, rotations) if rotations else ()):
                    yield moves[rotations[index]], progress

    def play(self, move: Move) -> "Game":
        """The position after a move, with the next tile revealed. Raises `IllegalMove`."""
        if why := self.why_not(move):
            raise IllegalMove(move, why)
        assert self.hand is not None
        if not move.swap:
            return self._place(self.hand, move)._reveal()
        game = self._replace(stored=self.hand.tile, swapped=True)
        return game._replace(hand=Hand(self.stored)) if self.stored else game._reveal()

    def _place(self, hand: Hand, move: Move) -> "Game":
        board = self.board.with_tile(move.cell, hand.tile, move.rotation, move.heart)
        tasks = (*self.active, Task(hand.marker, move.cell)) if hand.marker else self.active
        active, settled = [], list(self.settled)
        for task in tasks:
            territory = board.territories[board.roots[task.cell, task.marker.terrain]]
            fate = fate_of(task.marker, territory.size, territory.open_edges)
            if fate is Fate.WAITING:
                active.append(task)
            else:
                settled.append(Settled(task.marker, task.cell, fate, territory.cells))
        hearts = list(self.hearts)
        if move.heart:
            hearts.remove(move.heart)
        return self._replace(
            board=board, active=tuple(active), settled=tuple(settled), hearts=tuple(hearts), swapped=False
        )

    def _reveal(self) -> "Game":
        game = self._draw()
        while game.hand and not game._fits(game.hand):
            game = game._replace(discarded=(*game.discarded, game.hand))._draw()
        return game

    def _draw(self) -> "Game":
        if len(self.active) < TASKS_AT_ONCE and self.tasks:
            tile = self.tasks[0]
            values = self.markers[tile.task]
            hand = Hand(tile, Marker(tile.task, values[0]))
            return self._replace(
                hand=hand, tasks=self.tasks[1:], markers={**self.markers, tile.task: values[1:]}
            )
        if self.landscape:
            return self._replace(hand=Hand(self.landscape[0]), landscape=self.landscape[1:])
        return self._replace(hand=Hand(self.stored) if self.stored else None, stored=None)

    def _may_swap(self, tile: Tile) -> bool:
        if not (self.deal.store and tile.plain) or self.swapped:
            return False
        return self._fits(Hand(self.stored)) if self.stored else bool(self.landscape)

    def _fits(self, hand: Hand) -> bool:
        return next(self._placements(hand), None) is not None

    def _placements(self, hand: Hand) -> Iterator[Move]:
        for cell in self.board.frontier:
            moves = _moves_on(cell)
            for rotation in self._rotations(hand, cell):
                yield moves[rotation]

    def _rotations(self, hand: Hand, cell: Cell) -> Sequence[int]:
        """The rotations that pass the two tests of `why_not`: the lines, and the tile's own marker."""
        rotations = rotations_that_fit(hand.tile.edges, self.board.frontier[cell])
        if not (hand.marker and rotations):
            return rotations
        outcomes = own_outcomes(self.board, hand.tile, hand.marker, cell, rotations)
        return [turn for turn, (_, _, fate) in zip(rotations, outcomes, strict=True) if fate not in _FAILS]

    def _trials(self, hand: Hand, cell: Cell, rotations: Sequence[int]) -> list[list[Progress]]:
        trials = progress_of(self.board, hand.tile, self.active, cell, rotations)
        if hand.marker:
            task = Task(hand.marker, cell)
            outcomes = own_outcomes(self.board, hand.tile, hand.marker, cell, rotations)
            for trial, (size, open_edges, fate) in zip(trials, outcomes, strict=True):
                trial.append(Progress(task, 0, size, open_edges, fate))
        return trials


@lru_cache(maxsize=4096)
def _moves_on(cell: Cell) -> tuple[Move, ...]:
    return tuple(Move(cell, rotation) for rotation in SIDES)
