"""The map as a move leaves it, in numbers that a player could count. Tiles are counted among the unseen."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from game.adviser import odds
from game.adviser.pool import Pool, Ways
from game.adviser.unseen import unseen
from game.editions.card import Landmark, scoring_cards
from game.engine.board import Board, Patch
from game.engine.contacts import EMPTY, matching_sides
from game.engine.game import Game
from game.engine.hexes import Cell
from game.engine.markers import Fate, Marker, Task
from game.engine.moves import Move
from game.engine.score import totals
from game.engine.tasks import KINDS
from game.engine.tiles import LINES, TASK_TYPES, WRAPAROUND, Terrain

#: A task or a flag is known by its cell, and that of the tile in hand by None: each move has its own cell.
Home = Cell | None


class TaskAfter(NamedTuple):
    marker: Marker
    fate: Fate
    missing: int = 0
    helpful: int = 0
    finishing: int = 0
    hopeless: bool = False


class Spread(NamedTuple):
    """A territory, and how it can go on."""

    size: int = 0
    #: The empty cells at its open edges, and the tiles that fit the hardest of them.
    gaps: int = 0
    tightest: int = 0
    #: The tiles that can make it larger, and those that can join another territory to it.
    growing: int = 0
    joining: int = 0


class TerrainAfter(NamedTuple):
    #: The longest line, or the largest open area.
    leader: Spread
    #: Its open territories, and the empty cells that they face.
    pieces: int
    ends: int
    #: The sizes of the open territories that hold no marker, and that a Task tile to come could join.
    vacant: tuple[int, ...]


class Aftermath(NamedTuple):
    tasks: dict[Home, TaskAfter]
    flags: dict[tuple[Home, Terrain], Spread]
    terrains: dict[Terrain, TerrainAfter]
    #: For each gap that takes a Wraparound tile to come, its neighbours.
    nooks: tuple[int, ...]
    #: The points on each score line, as if the game ended here.
    points: dict[str, int]
    #: For each heart on the map, the sides that match or are still empty.
    hearts: tuple[int, ...]
    #: The empty cells that each landmark waits for.
    awaited: dict[str, int]


def aftermath(side: Game, move: Move | None) -> Generator[None, None, Aftermath]:
    """After a legal placement or, without one, as the map lies. Nothing of the next reveal is read."""
    after, cell = (side.play(move), move.cell) if move else (side, None)
    board, pool, to_come = after.board, odds.unseen_pool(side), odds.to_come(side, None)
    yield
    tasks: dict[Home, TaskAfter] = {
        None if done.cell == cell else done.cell: TaskAfter(done.marker, done.fate)
        for done in after.settled[len(side.settled) :]
    }
    for task in after.active:
        tasks[None if task.cell == cell else task.cell] = _task(after, task, pool, to_come)
    flags = {
        (None if home == cell else home, territory.terrain): _spread(board, [root], pool)
        for root, territory in board.territories.items()
        for home in territory.flags
    }
    yield
    held = {
        board.roots[at, terrain] for marker, at in after.active for terrain in KINDS[marker.type].terrains
    }
    terrains = {terrain: _terrain(board, terrain, held, pool) for terrain in TASK_TYPES}
    yield
    wraps = any(marker.type == WRAPAROUND for marker in unseen(side).markers)
    nooks = tuple(
        6 - facing.count(EMPTY)
        for facing in (board.frontier.values() if wraps else ())
        if pool.count_tasks(pool.fitting(facing), WRAPAROUND)
    )
    hearts = tuple(_heart(board, at) for at, placed in board.tiles.items() if placed.heart)
    return Aftermath(tasks, flags, terrains, nooks, totals(after.score_lines()), hearts, _awaited(after))


def _task(after: Game, task: Task, pool: Pool, to_come: Pool) -> TaskAfter:
    helpful, finishing = (_tiles(pool, ways) for ways in odds.helping(after.board, task, pool))
    missing = task.marker.value - after.standing(task).size
    hopeless = odds.is_stuck(after.board, task, to_come)
    return TaskAfter(task.marker, Fate.WAITING, missing, helpful, finishing, hopeless)


def _terrain(board: Board, terrain: Terrain, held: set[Patch], pool: Pool) -> TerrainAfter:
    own = {root: territory for root, territory in board.territories.items() if root[1] == terrain}
    unclosed = [root for root, territory in own.items() if not territory.closed]
    rivals: Iterable[Patch] = own if terrain in LINES else unclosed
    most = max((own[root].size for root in rivals), default=0)
    vacant = tuple(
        own[root].size
        for root in unclosed
        if root not in held
        and any(pool.count_tasks(ways, terrain) for _, ways, _ in odds.sizes_ahead(board, root, pool))
    )
    return TerrainAfter(
        _spread(board, [root for root in rivals if own[root].size == most], pool),
        len(unclosed),
        sum(terrain in facing for facing in board.frontier.values()),
        vacant,
    )


def _spread(board: Board, roots: list[Patch], pool: Pool) -> Spread:
    """Territories of one size count as one: a tile may help any of them."""
    size = board.territories[roots[0]].size if roots else 0
    gaps = {gap for root in roots for gap in odds.gaps_beside(board, root)}
    growing = joining = 0
    for root in roots:
        for reached, ways, _ in odds.sizes_ahead(board, root, pool):
            growing |= ways
            joining |= ways if reached > size + 1 else 0
    tightest = min((_tiles(pool, pool.fitting(board.frontier[gap])) for gap in gaps), default=0)
    return Spread(size, len(gaps), tightest, _tiles(pool, growing), _tiles(pool, joining))


def _heart(board: Board, cell: Cell) -> int:
    facing = board.facing(cell)
    return len(matching_sides(board.tiles[cell].edges, facing)) + facing.count(EMPTY)


def _awaited(after: Game) -> dict[str, int]:
    board = after.board
    return {
        card.id: sum(card.awaits(cell, gap) for cell in board.specials[card.id] for gap in board.frontier)
        for card in scoring_cards(after)
        if isinstance(card, Landmark) and card.id in board.specials
    }


def _tiles(pool: Pool, ways: Ways) -> int:
    landscape, tasks = pool.count(ways)
    return landscape + tasks
