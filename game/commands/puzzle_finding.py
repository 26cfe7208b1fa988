"""Finding puzzles in a self-played game. Effort is counted in positions, so each machine finds the same."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate, combinations, islice, pairwise
from typing import NamedTuple

from game.adviser.rating import rate
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.art.geometry import bounds
from game.commands.bots import greed
from game.commands.puzzle_tips import TIPS, needs
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.moves import Move
from game.engine.tiles import LINES
from game.puzzles.goals import Aim, Goal, gaps, helped, state_of
from game.puzzles.puzzle import Puzzle, coming, foresee, setup_of, write_puzzle
from game.puzzles.solver import Line, choices, search, solve

#: A puzzle begins with so many tiles on the map.
_TILES = range(7, 37)
#: How many times two or three Landscape tiles are drawn to follow, from those that could help a task.
_DRAWS = (2, 2, 2, 3)
#: A goal is dropped if its search takes more positions. That also keeps hints quick.
_EFFORT = 300
#: Solutions that differ only in rotations count as one way.
_MOST_WAYS = 6
#: The most that a puzzle's scene may measure, in the map's units, for a phone to show it well.
_WIDTH, _HEIGHT = 740, 590


class Find(NamedTuple):
    code: str
    game: int
    placed: int
    tiles: int
    kinds: tuple[str, ...]
    ways: int
    tips: tuple[str, ...]
    #: The chance of a player who works towards the goal, but never looks at the next tile.
    luck: float
    #: Whether the greedy bot could solve it, with the best of dice.
    easy: bool


def finds_in(number: int) -> list[Find]:
    game, opening = Game.start(setup_of(number).deal()), tuple[Move, ...]()
    chance, finds = Chance("puzzles", str(number)), list[Find]()
    while len(opening) < _TILES.stop:
        for start, goals in _trials(game, chance) if len(opening) in _TILES else ():
            finds += filter(None, (_judged(number, opening, start, *one) for one in _solved(start, goals)))
        move = _played(game)
        game, opening = game.play(move), (*opening, move)
    return finds


def _played(game: Game) -> Move:
    return answer(rate(game, (), WEIGHTS))[0].move


def _trials(game: Game, chance: Chance) -> Iterator[tuple[Game, Iterable[Goal]]]:
    """At most one tile is a Task tile, so that no more than four markers ever stand."""
    assert game.hand is not None
    pile = game.landscape
    orders = [pile[:1], pile[:2]]
    if game.tasks and not game.hand.marker:
        orders.append((*pile[: chance.below(2)], game.tasks[0]))
    for order in orders:
        yield (start := foresee(game, order)), _goals(start)
    # The next tiles seldom suit several tasks.
    helpful = [tile for tile in pile if any(task.marker.type in tile.edges for task in game.active)]
    for count in _DRAWS:
        start = foresee(game, chance.shuffled(helpful)[:count])
        yield start, (goal for goal in _goals(start) if sum(aim.kind == "task" for aim in goal) > 1)


def _solved(start: Game, goals: Iterable[Goal]) -> Iterator[tuple[Goal, list[Line]]]:
    """The goals that take every tile, each with all its solutions."""
    failed: list[set[Aim]] = []
    for goal in goals:
        if any(aims <= set(goal) for aims in failed) or not _fits_a_phone(Puzzle(0, (), start, goal, ())):
            continue
        if not (largest := _largest(start, goal)):
            failed.append(set(goal))
        elif solutions := _solutions(start, largest):
            yield largest, solutions


def _goals(start: Game) -> Iterator[Goal]:
    """Tasks, a flag or a line, or some of each. The size of a flag or a line is only where to begin."""
    assert start.hand is not None
    board, hands = start.board, [start.hand, *coming(start)]
    cells = list(board.tiles)
    tasks = [Aim("task", *task.marker, cells.index(task.cell)) for task in start.active]
    tasks += (Aim("task", *hand.marker, n) for n, hand in enumerate(hands, len(cells)) if hand.marker)
    tasks = [aim for aim in tasks if any(aim.terrain in hand.tile.edges for hand in hands)]
    others = [Aim("flag", f, 5, n) for n, hand in enumerate(hands[:1], len(cells)) for f in hand.tile.flags]
    for territory in board.territories.values():
        terrain, size = territory.terrain, territory.size
        pieces = sum(terrain in hand.tile.edges for hand in hands)
        if territory.flags and pieces and 0 < len(gaps(board, territory)) <= len(hands):
            others.append(Aim("flag", terrain, max(5, size + 2), cells.index(territory.flags[0])))
        elif terrain in LINES and pieces > 1 and size > 2 and not territory.closed:
            others.append(Aim("line", terrain, size + pieces, cells.index(min(territory.cells))))
    for count in range(4):
        for some in combinations(tasks, count):
            yield from [some] * bool(some)
            yield from ((*some, other) for other in others if count < 3)


def _largest(start: Game, goal: Goal) -> Goal | None:
    """With its flag or line as large as a search of the allowed effort can make it."""
    found = None
    while line := next(filter(None, islice(search(start, goal), _EFFORT)), None):
        found, last = goal, goal[-1]
        if last.kind == "task":
            break
        size = last.reached(reduce(Game.play, line, start).board)
        found, goal = ((*goal[:-1], last._replace(size=size + more)) for more in (0, 1))
    return found


def _solutions(start: Game, goal: Goal) -> list[Line]:
    """None if one of them has a tile to spare, if there are many, or if finding them takes too long."""
    solutions, ways = [], set()
    for effort, line in enumerate(search(start, goal)):
        if line:
            solutions.append(line)
            ways.add(tuple(move.cell for move in line))
        if effort > _EFFORT or len(ways) > _MOST_WAYS or (line and not _takes_every_tile(start, goal, line)):
            return []
    return solutions


def _judged(number: int, opening: Line, start: Game, goal: Goal, solutions: list[Line]) -> Find | None:
    """None unless it teaches a tip or takes foresight, and each aim has a name of its own."""
    puzzle = Puzzle(number, opening, start, goal, solutions[0])
    if not _fits_a_phone(puzzle) or len({aim[:3] for aim in goal}) < len(goal):
        return None
    tips, luck = tuple(tip for tip in TIPS if needs(puzzle, solutions, tip)), _luck(puzzle)
    if not tips and luck == 1:
        return None
    return Find(
        write_puzzle(puzzle),
        number,
        len(opening),
        len(puzzle.solution),
        tuple(aim.kind for aim in goal),
        len({tuple(move.cell for move in line) for line in solutions}),
        tips,
        luck,
        greedy_could_solve(start, goal),
    )


def _fits_a_phone(puzzle: Puzzle) -> bool:
    _, _, width, height = bounds(puzzle.scene())
    return width <= _WIDTH and height <= _HEIGHT


def _takes_every_tile(start: Game, goal: Goal, line: Line) -> bool:
    """Each helps an aim at once, or ends up in the territory of one."""
    games = list(accumulate(line, Game.play, initial=start))
    built = {cell for aim in goal if (own := aim.territory(games[-1].board)) for cell in own.cells}
    return games[-1].finished and all(
        new.events.placed in built or helped(goal, old, new) for old, new in pairwise(games)
    )


def _solvable(game: Game, goal: Goal) -> bool:
    return answer(solve(game, goal)) is not None


def greedy_could_solve(game: Game, goal: Goal) -> bool:
    """Whether any way of breaking its ties does."""
    if (state := state_of(goal, game)) != "open":
        return state == "met"
    worths = {move: greed(game, move, tasks) for move, tasks in game.trials()}
    best = max(worths.values())
    afters = (game.play(move) for move, worth in worths.items() if worth == best)
    return any(_solvable(after, goal) and greedy_could_solve(after, goal) for after in afters)


def _luck(puzzle: Puzzle) -> float:
    """Along the solution: of the placements that look best for the goal, the share that can still meet it."""
    goal, luck = puzzle.goal, 1.0

    def looks(game: Game) -> tuple[int, ...]:
        states = [aim.state(game) for aim in goal]
        holes = sum(len(gaps(game.board, aim.territory(game.board))) for aim in goal if aim.kind == "flag")
        sizes = sum(min(aim.size, aim.reached(game.board)) for aim in goal)
        return -states.count("missed"), states.count("met"), sizes - holes

    for game in puzzle.positions(puzzle.solution)[:-2]:
        afters = [(looks(after), after) for after in map(game.play, choices(game, goal)[0])]
        best = max(look for look, _ in afters)
        tempting = [after for look, after in afters if look == best]
        luck *= sum(_solvable(after, goal) for after in tempting) / len(tempting)
        if not luck:
            break
    return luck
