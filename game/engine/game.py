"""A game: reveal, place, settle. Positions are immutable, so undo is keeping the one before."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.board import Board
from game.engine.contacts import rotations_that_fit
from game.engine.events import Events
from game.engine.hexes import SIDES, Cell
from game.engine.markers import Fate, Marker, Progress, Settled, Standing, Task
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.score import Rule, ScoreLine, score_lines
from game.engine.tasks import KINDS, at_rest, parts
from game.engine.tiles import Tile

#: Task tiles are revealed until this many markers stand on the map.
TASKS_AT_ONCE = 3

_NOTHING = Events()
_FAILS = {Fate.TOO_LARGE: Refusal.TASK_TOO_LARGE, Fate.CLOSED_SHORT: Refusal.TASK_CLOSED_SHORT}


class Pick(NamedTuple):
    """A reward that one side of a match may choose: a Special tile or hearts, and the rule that scores it."""

    id: str
    rule: Rule
    tile: Tile | None = None
    hearts: tuple[str, ...] = ()


class Deal(NamedTuple):
    """All that is decided before the first move. Piles are listed top first."""

    landscape: tuple[Tile, ...]
    tasks: tuple[Tile, ...]
    markers: Mapping[str, tuple[int, ...]]
    #: One entry for each heart that may be put on a tile.
    hearts: tuple[str, ...] = ()
    #: Whether a tile may be set aside for later.
    store: bool = False
    rules: tuple[Rule, ...] = ()
    #: The Landscape tiles that take no part. Players know only that they are among the unseen ones.
    put_away: tuple[Tile, ...] = ()
    #: How many maps are built from it. Two make a `game.engine.match.Match`.
    sides: int = 1
    picks: tuple[Pick, ...] = ()


class Hand(NamedTuple):
    """A revealed tile and, if it is a Task tile, its marker."""

    tile: Tile
    marker: Marker | None = None


class Game(NamedTuple):
    """One position of a game. Make the first with `start`, and each later one with `play`.

    As one side of a match it reveals nothing by itself, and has no tile in hand while it waits.
    """

    deal: Deal
    board: Board
    #: What is left of the piles and of the hearts.
    landscape: tuple[Tile, ...]
    tasks: tuple[Tile, ...]
    markers: Mapping[str, tuple[int, ...]]
    hearts: tuple[str, ...]
    #: None once the game is over.
    hand: Hand | None = None
    stored: Tile | None = None
    swapped: bool = False
    active: tuple[Task, ...] = ()
    settled: tuple[Settled, ...] = ()
    #: Revealed tiles that fitted nowhere.
    discarded: tuple[Hand, ...] = ()
    #: What the move that led here did.
    events: Events = _NOTHING
    picked: tuple[str, ...] = ()

    @classmethod
    def start(cls, deal: Deal) -> "Game":
        if deal.sides > 1:
            raise ValueError("this deal is for two sides: play it with Match.start")
        return cls.dealt(deal)._reveal()

    @classmethod
    def dealt(cls, deal: Deal) -> "Game":
        """Before any tile is revealed."""
        return cls(deal, Board(), deal.landscape, deal.tasks, deal.markers, deal.hearts)

    @property
    def sides(self) -> tuple["Game", ...]:
        """Its maps, as a match has them."""
        return (self,)

    @property
    def finished(self) -> bool:
        return self.hand is None

    def score_lines(self) -> list[ScoreLine]:
        """The score as if the game ended now."""
        return score_lines(self.board, self.settled, self.deal.rules)

    def score(self) -> int:
        return sum(line.points for line in self.score_lines())

    def standing(self, task: Task) -> Standing:
        return KINDS[task.marker.type].standing(self.board, task)

    def gauges(self, task: Task, move: Move | None = None) -> list[Progress]:
        """Each part of a task, as it stands or as a legal placement would leave it."""
        found = []
        for part in parts(task):
            kind, outcomes = KINDS[part.marker.type], []
            if move and self.hand and move.cell == task.cell:
                outcomes = kind.starting(self.board, self.hand.tile, part, (move.rotation,))
            elif move and self.hand:
                outcomes = kind.progress(self.board, self.hand.tile, part, move.cell, (move.rotation,))
            found.append(outcomes[0] if outcomes else at_rest(self.board, part))
        return found

    def why_not(self, move: Move) -> Refusal | None:
        """The reason why a move is illegal, or None if it is legal."""
        if self.hand is None:
            return Refusal.GAME_OVER
        if move.pick:
            return Refusal.NO_PICK
        if move.swap:
            return None if self._may_swap(self.hand.tile) else Refusal.NO_SWAP
        if move.cell in self.board.tiles:
            return Refusal.OCCUPIED
        if move.cell not in self.board.frontier:
            return Refusal.DETACHED
        if move.rotation not in rotations_that_fit(self.hand.tile.edges, self.board.frontier[move.cell]):
            return Refusal.LINE_CUT
        if marker := self.hand.marker:
            (own,) = KINDS[marker.type].starting(
                self.board, self.hand.tile, Task(marker, move.cell), (move.rotation,)
            )
            if own.fate in _FAILS:
                return _FAILS[own.fate]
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
        if kind := KINDS.get(hand.tile.task):
            surroundings = {cell: kind.surroundings(board, cell) for cell in board.frontier}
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
            game = self._place(self.hand, move)
            return game._reveal() if self.deal.sides == 1 else game._replace(hand=None)
        game = self._replace(stored=self.hand.tile, swapped=True, events=_NOTHING)
        return game._replace(hand=Hand(self.stored)) if self.stored else game._reveal()

    def _place(self, hand: Hand, move: Move) -> "Game":
        (tasks,) = self._trials(hand, move.cell, (move.rotation,))
        board = self.board.with_tile(move.cell, hand.tile, move.rotation, move.heart)
        done = {progress.task: progress.fate for progress in tasks if progress.fate is not Fate.WAITING}
        settled = tuple(
            Settled(*task, fate, KINDS[task.marker.type].standing(board, task).cells)
            for task, fate in done.items()
        )
        active = (*self.active, Task(hand.marker, move.cell)) if hand.marker else self.active
        hearts = list(self.hearts)
        if move.heart:
            hearts.remove(move.heart)
        return self._replace(
            board=board,
            active=tuple(task for task in active if task not in done) if done else active,
            settled=self.settled + settled,
            hearts=tuple(hearts),
            swapped=False,
            events=Events(move.cell, tuple(tasks), settled, tuple(board.changed)),
        )

    @property
    def wants_task(self) -> bool:
        return len(self.active) < TASKS_AT_ONCE

    def _reveal(self) -> "Game":
        game = self.draw(self.wants_task)
        while game.hand and not game._fits(game.hand):
            game = game._discard(game.hand).draw(game.wants_task)
        return game

    def unless_stuck(self) -> "Game":
        """Without the tile in hand if that fits nowhere."""
        return self._discard(self.hand) if self.hand and not self._fits(self.hand) else self

    def _discard(self, hand: Hand) -> "Game":
        events = self.events._replace(discarded=(*self.events.discarded, hand.tile))
        return self._replace(hand=None, discarded=(*self.discarded, hand), events=events)

    def draw(self, task: bool) -> "Game":
        """With the next tile in hand, whether or not it fits: a Task tile if one is asked for and left."""
        if task and self.tasks:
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
        outcomes = KINDS[hand.marker.type].starting(self.board, hand.tile, Task(hand.marker, cell), rotations)
        return [turn for turn, own in zip(rotations, outcomes, strict=True) if own.fate not in _FAILS]

    def _trials(self, hand: Hand, cell: Cell, rotations: Sequence[int]) -> list[list[Progress]]:
        board, (tile, marker) = self.board, hand
        touched = [
            outcomes
            for task in self.active
            if (outcomes := KINDS[task.marker.type].progress(board, tile, task, cell, rotations))
        ]
        if marker:
            touched.append(KINDS[marker.type].starting(board, tile, Task(marker, cell), rotations))
        return list(map(list, zip(*touched, strict=True))) if touched else [[] for _ in rotations]


@lru_cache(maxsize=4096)
def _moves_on(cell: Cell) -> tuple[Move, ...]:
    return tuple(Move(cell, rotation) for rotation in SIDES)
