"""The ways to meet a goal. It tries a tile only where it could matter, and once where it does not."""

from collections.abc import Generator, Iterable, Iterator

from game.engine.board import Board
from game.engine.contacts import rotations_that_fit, turned_sides
from game.engine.game import Game
from game.engine.hexes import SIDES, Cell, distance, neighbours
from game.engine.moves import Move
from game.engine.tiles import LINES, Tile
from game.puzzles.goals import Aim, Goal, gaps, state_of

Line = tuple[Move, ...]


def search(game: Game, goal: Goal, before: Line = ()) -> Iterator[Line | None]:
    """Each solution, and None as a pause after each position."""
    if (state := state_of(goal, game)) == "met":
        yield before
    elif state == "open":
        for move in _options(game, [aim for aim in goal if aim.state(game) == "open"]):
            yield None
            yield from search(game.play(move), goal, (*before, move))


def solve(game: Game, goal: Goal) -> Generator[None, None, Line | None]:
    """The first solution, if there is any."""
    for line in search(game, goal):
        if line is not None:
            return line
        yield
    return None


def choices(game: Game, goal: Goal) -> tuple[list[Move], list[Move]]:
    """The different placements that could matter to the goal, for good or ill, and some that cannot."""
    aims = [aim for aim in goal if aim.state(game) == "open"]
    near = set().union(*(_zone(game, aim) for aim in aims if _of_use(aim, _tiles(game)[0])))
    return _distinct(game, aims, _on(near)), _spare(game, aims, near)


def _options(game: Game, aims: list[Aim]) -> list[Move]:
    """If the later tiles cannot meet an aim by themselves, this one has to help."""
    board, (tile, *later) = game.board, _tiles(game)
    needs: list[set[Move]] = []
    for aim in sorted(aims, key=lambda aim: sum(_of_use(aim, other) for other in later)):
        useful = [other for other in later if _of_use(aim, other)]
        holes = gaps(board, aim.territory(board)) if aim.kind == "flag" else set()
        if len(holes) > len(later) + 1:
            return []
        if not useful:
            needs.append(_finishing(board, aim, tile))
        elif len(holes) > len(later):
            needs.append(_on(holes))
        elif aim.tile == len(board.tiles) or not (useful[1:] or _finishing(board, aim, useful[0])):
            needs.append(_on(_zone(game, aim)) if _of_use(aim, tile) else set())
        if needs and not set.intersection(*needs):
            return []
    if needs:
        return _distinct(game, aims, set.intersection(*needs))
    near, spare = choices(game, tuple(aims))
    return spare + near


def _tiles(game: Game) -> list[Tile]:
    assert game.hand is not None
    return [game.hand.tile, *game.landscape]


def _of_use(aim: Aim, tile: Tile) -> bool:
    """Any tile can close an edge."""
    return aim.kind == "flag" or aim.terrain in tile.edges


def _finishing(board: Board, aim: Aim, tile: Tile) -> set[Move]:
    """Where this one tile meets the aim. If the aim's own tile is yet to come, this is that tile."""
    terrain, own, moves = aim.terrain, aim.cell(board), set()
    root = None if own is None else board.roots[own, terrain]
    sides = turned_sides(terrain, tile.edges)
    for cell in gaps(board, board.territories[root]) if root else _facing(board, aim):
        contacts, roots = board.contacts(terrain, cell)
        faced, *hemmed_in = contacts.parts[roots.index(root)] if root else (-1, 0, 0)
        for rotation in rotations_that_fit(tile.edges, board.frontier[cell]):
            if aim.met_at(*(contacts.joined(sides[rotation]) if sides[rotation] & faced else hemmed_in)):
                moves.add(Move(cell, rotation))
    return moves


def _facing(board: Board, aim: Aim) -> set[Cell]:
    return {cell for cell, facing in board.frontier.items() if aim.terrain in facing}


def _zone(game: Game, aim: Aim) -> set[Cell]:
    """The aim's gaps, and the cells that the later tiles could link to them, directly or by a territory."""
    board, terrain = game.board, aim.terrain
    if not (territory := aim.territory(board)):
        return set(board.frontier)
    zone = gaps(board, territory)
    for _ in (tile for tile in game.landscape if terrain in tile.edges):
        roots = {root for cell in zone & board.frontier.keys() for root in board.contacts(terrain, cell)[1]}
        zone.update([other for cell in zone for other in neighbours(cell) if other not in board.tiles])
        zone.update(*(gaps(board, board.territories[root]) for root in roots))
    return zone


def _on(cells: Iterable[Cell]) -> set[Move]:
    return {Move(cell, rotation) for cell in cells for rotation in SIDES}


def _distinct(game: Game, aims: list[Aim], moves: Iterable[Move]) -> list[Move]:
    """The legal ones. Two rotations are alike if they differ only in areas that no aim is about."""
    tile = _tiles(game)[0]
    terrains = {*LINES, *(aim.terrain for aim in aims)}
    masks = [tuple(edge if edge in terrains else "" for edge in tile.turned(turn)) for turn in SIDES]
    found: dict[object, Move] = {}
    for move in sorted(moves):
        if (key := (move.cell, masks[move.rotation])) not in found and not game.why_not(move):
            found[key] = move
    return list(found.values())


def _spare(game: Game, aims: list[Aim], near: set[Cell]) -> list[Move]:
    """A placement that is out of the way of every aim or, if there is none, one on each other cell."""
    board = game.board
    needed = set().union(*(_zone(game, aim) if aim.territory(board) else _facing(board, aim) for aim in aims))
    away = {
        cell: min((distance(cell, other) for other in needed), default=2)
        for cell in sorted(board.frontier.keys() - near)
    }
    found = []
    for cell in sorted(away, key=lambda cell: -away[cell]):
        found += _distinct(game, aims, _on([cell]))[:1]
        if found and away[cell] > 1:
            break
    return found
