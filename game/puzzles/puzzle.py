"""A puzzle, and the code in which it is shipped."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from game.editions.registry import ORIGINAL
from game.editions.setup import Setup
from game.engine.game import Game, Hand
from game.engine.hexes import Cell
from game.engine.moves import Move
from game.engine.tiles import TASK_TYPES, Tile
from game.formats.link_code import Reader, Writer
from game.puzzles.goals import Aim, Goal, Kind, gaps

MAX_GAME = 100_000
#: The bases of the code's other fields.
_MOVES, _FEW = 80, 5
_TILES = ORIGINAL.first_game.tiles


class Foreseen(Game):
    """A game whose tiles come in a known order, however many markers stand. All lie in `landscape`."""

    __slots__ = ()

    def draw(self, task: bool) -> Game:
        first, rest = self.landscape[:1], self.landscape[1:]
        if first and first[0].task:
            return Game.draw(self._replace(tasks=first, landscape=rest), True)
        return Game.draw(self, False)


def foresee(game: Game, tiles: Iterable[Tile]) -> Game:
    """With only these tiles to follow the one in hand."""
    return Foreseen(*game)._replace(landscape=tuple(tiles), tasks=())


def coming(game: Game) -> list[Hand]:
    """What follows the tile in hand."""
    hands = []
    while hand := (game := game.draw(False)).hand:
        hands.append(hand)
    return hands


def setup_of(number: int) -> Setup:
    return Setup(ORIGINAL, f"puzzle-{number}")


class Puzzle(NamedTuple):
    #: The number of the self-played game, and its moves so far.
    game: int
    opening: tuple[Move, ...]
    #: The `Foreseen` position that they lead to.
    start: Game
    goal: Goal
    solution: tuple[Move, ...]

    def positions(self, moves: tuple[Move, ...]) -> list[Game]:
        """The start, and the position after each move. Raises `IllegalMove`."""
        games = [self.start]
        for move in moves:
            games.append(games[-1].play(move))
        return games

    def scene(self) -> set[Cell]:
        """The cells that it is about. A marker or a flag that is yet to come may go to any open territory."""
        board, cells = self.start.board, {move.cell for move in self.solution}
        for aim in self.goal:
            alike = (t for t in board.territories.values() if t.terrain == aim.terrain and t.size > 1)
            for territory in [own] if (own := aim.territory(board)) else (t for t in alike if not t.closed):
                cells |= territory.cells | gaps(board, territory)
        return cells


def write_puzzle(puzzle: Puzzle) -> str:
    code = Writer()

    def put_moves(game: Game, moves: tuple[Move, ...]) -> None:
        code.put(len(moves), _MOVES)
        for move in moves:
            cells = sorted(game.board.frontier)
            code.put(cells.index(move.cell), len(cells))
            code.put(move.rotation, 6)
            game = game.play(move)

    code.put(puzzle.game, MAX_GAME)
    put_moves(Game.start(setup_of(puzzle.game).deal()), puzzle.opening)
    code.put(len(puzzle.start.landscape), _FEW)
    for tile in puzzle.start.landscape:
        code.put(_TILES.index(tile), len(_TILES))
    code.put(len(puzzle.goal), _FEW)
    for kind, terrain, size, index in puzzle.goal:
        code.put(get_args(Kind).index(kind), _FEW)
        code.put(TASK_TYPES.index(terrain), len(TASK_TYPES))
        code.put(size, _MOVES)
        code.put(index, _MOVES)
    put_moves(puzzle.start, puzzle.solution)
    return code.code()


def read_puzzle(text: str) -> Puzzle:
    """Only shipped codes are read: a link names its puzzle, and does not hold it."""
    code = Reader(text)

    def take_moves(game: Game) -> tuple[tuple[Move, ...], Game]:
        moves = []
        for _ in range(code.take(_MOVES)):
            cells = sorted(game.board.frontier)
            moves.append(Move(cells[code.take(len(cells))], code.take(6)))
            game = game.play(moves[-1])
        return tuple(moves), game

    def take_aim() -> Aim:
        kind, terrain = get_args(Kind)[code.take(_FEW)], TASK_TYPES[code.take(len(TASK_TYPES))]
        return Aim(kind, terrain, code.take(_MOVES), code.take(_MOVES))

    number = code.take(MAX_GAME)
    opening, game = take_moves(Game.start(setup_of(number).deal()))
    start = foresee(game, [_TILES[code.take(len(_TILES))] for _ in range(code.take(_FEW))])
    goal = tuple(take_aim() for _ in range(code.take(_FEW)))
    solution, _ = take_moves(start)
    code.close()
    return Puzzle(number, opening, start, goal, solution)
