"""The odds that a careful player could count: which of the unseen tiles would help, and where."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.adviser.ending import must_end
from game.adviser.pool import Pool, Sides, Ways, sides_of
from game.adviser.unseen import unseen
from game.engine.board import Board, Patch
from game.engine.contacts import EMPTY
from game.engine.game import Game
from game.engine.hexes import SIDES, Cell, neighbours
from game.engine.markers import Fate, Task
from game.engine.match import next_pick_at
from game.engine.moves import Move
from game.engine.tasks import KINDS
from game.engine.tiles import WRAPAROUND, Tile


class Count(NamedTuple):
    """So many of the unseen Landscape and Special tiles, and so many of the unseen Task tiles.

    A Task tile is judged by its edges alone, because its marker is not known yet.
    """

    landscape: int
    tasks: int


class TaskOdds(NamedTuple):
    #: The tiles that can bring the marker nearer, `finish` among them: those that can make a territory of it
    #: larger and neither too large nor closed short, or that fit beside a Wraparound.
    extend: Count
    #: The tiles that can complete the marker at once.
    finish: Count


_pool = lru_cache(maxsize=4)(Pool)


def counted(game: Game) -> Count:
    """How many unseen tiles the odds are counted over."""
    pool = unseen_pool(game)
    return Count(*pool.count(pool.everything))


def fitting(game: Game, cell: Cell) -> Count:
    """How many unseen tiles could lie on an empty cell."""
    pool = unseen_pool(game)
    return Count(*pool.count(pool.fitting(game.board.facing(cell))))


def task_odds(game: Game, task: Task) -> TaskOdds:
    """How many unseen tiles could extend, and how many could finish, a task that is on the map."""
    pool = unseen_pool(game)
    extend, finish = helping(game.board, task, pool)
    return TaskOdds(Count(*pool.count(extend)), Count(*pool.count(finish)))


def hopeless(game: Game, task: Task) -> bool:
    """Whether no tile that may yet be placed, the one in hand included, could extend a task.

    A Wraparound is hopeless once too few of the cells beside it take any such tile.
    """
    return is_stuck(game.board, task, to_come(game, game.hand.tile if game.hand else None))


def newly_hopeless(game: Game, move: Move) -> tuple[Task, ...]:
    """The tasks that a legal move leaves `hopeless` on the map, and that were not so before."""
    if game.hand is None or not move.places:
        return ()
    tile, marker = game.hand
    settled = {progress.task for progress in game.trial(move) if progress.fate is not Fate.WAITING}
    tasks = (*game.active, Task(marker, move.cell)) if marker else game.active
    board, pool = game.board.with_tile(move.cell, tile, move.rotation), to_come(game, None)
    stuck = (task for task in tasks if task not in settled and is_stuck(board, task, pool))
    return tuple(task for task in stuck if task not in game.active or not hopeless(game, task))


def can_grow(board: Board, root: Patch, pool: Pool) -> bool:
    """Whether a tile of the pool could join a territory."""
    return any(ways for _, ways, _ in sizes_ahead(board, root, pool))


def can_close(board: Board, root: Patch, pool: Pool) -> bool:
    """Whether each empty cell at an open edge of a territory takes some tile of the pool."""
    return all(pool.fitting(board.frontier[gap]) for gap in gaps_beside(board, root))


def to_come(game: Game, in_hand: Tile | None) -> Pool:
    """The tiles that may yet be placed: the unseen ones, those in the store or to be picked, and this one."""
    rest, picks = unseen(game), game.deal.picks if next_pick_at(game) else ()
    known = (*(pick.tile for pick in picks if pick.id not in game.picked), in_hand)
    return _pool(rest.coming(game.stored) + tuple(filter(None, known)), rest.tasks)


def unseen_pool(game: Game) -> Pool:
    """No Task tile comes after the last tile, however many are left."""
    return _pool((), ()) if must_end(game) else _pool(*unseen(game)[:2])


def gaps_beside(board: Board, root: Patch) -> Iterable[Cell]:
    return dict.fromkeys(neighbours(cell)[side] for cell, side in board.open_sides(board.territories[root]))


def is_stuck(board: Board, task: Task, pool: Pool) -> bool:
    if task.marker.type == WRAPAROUND:
        missing, beside = _beside(board, task, pool)
        return sum(map(bool, beside)) < missing
    return not helping(board, task, pool)[0]


def _beside(board: Board, task: Task, pool: Pool) -> tuple[int, list[Ways]]:
    """The neighbours that a Wraparound lacks, and the ways to fill each empty cell beside it."""
    beside = [pool.fitting(board.frontier[cell]) for cell in neighbours(task.cell) if cell in board.frontier]
    return task.marker.value - (len(SIDES) - len(beside)), beside


def helping(board: Board, task: Task, pool: Pool) -> tuple[Ways, Ways]:
    """The ways to extend a task, and those of them that finish it."""
    extend = finish = 0
    if task.marker.type == WRAPAROUND:
        missing, beside = _beside(board, task, pool)
        for ways in beside:
            extend |= ways
        return extend, extend if missing == 1 else 0
    roots = (board.roots[task.cell, terrain] for terrain in KINDS[task.marker.type].terrains)
    for size, ways, still_open in (outcome for root in roots for outcome in sizes_ahead(board, root, pool)):
        if size == task.marker.value:
            finish |= ways
        elif size < task.marker.value:
            extend |= ways & still_open
    return extend | finish, finish


def sizes_ahead(board: Board, root: Patch, pool: Pool) -> Iterator[tuple[int, Ways, Ways]]:
    """Each size that one tile can give a territory, the ways to do it, and ways that leave it open."""
    territory = board.territories[root]
    showing = pool.showing[territory.terrain]
    for gap in gaps_beside(board, root):
        facing = board.frontier[gap]
        parts: dict[Patch, Sides] = {}
        for side, other in enumerate(neighbours(gap)):
            if facing[side] == territory.terrain:
                part = board.roots[other, territory.terrain]
                parts[part] = parts.get(part, 0) | 1 << side
        exits = sides_of(facing, EMPTY)
        for part, sides in parts.items():
            if board.territories[part].open_edges > sides.bit_count():
                exits |= sides
        outcomes = [(territory.size + 1, pool.fitting(facing) & showing[parts.pop(root)])]
        for part, sides in parts.items():
            more = board.territories[part].size
            joined = [(size + more, ways & showing[sides]) for size, ways in outcomes]
            outcomes = [(size, ways & ~showing[sides]) for size, ways in outcomes] + joined
        for size, ways in outcomes:
            yield size, ways, showing[exits]
