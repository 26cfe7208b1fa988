"""What placing a tile would do to the tasks, without placing it. Each answer is for several rotations."""

from collections.abc import Iterable, Sequence

from game.engine.board import Board
from game.engine.contacts import turned_sides
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Fate, Marker, Progress, Task, fate_of
from game.engine.tiles import Tile


def own_outcomes(
    board: Board, tile: Tile, marker: Marker, cell: Cell, rotations: Sequence[int]
) -> list[tuple[int, int, Fate]]:
    """The size, the open edges and the fate that a Task tile would give its own marker."""
    contacts, _ = board.contacts(marker.terrain, cell)
    sides, outcomes = turned_sides(marker.terrain, tile.edges), []
    for rotation in rotations:
        size, open_edges = contacts.joined(sides[rotation])
        outcomes.append((size, open_edges, fate_of(marker, size, open_edges)))
    return outcomes


def progress_of(
    board: Board, tile: Tile, tasks: Iterable[Task], cell: Cell, rotations: Sequence[int]
) -> list[list[Progress]]:
    """What a tile would do to those of the tasks on the map that have an open edge on this cell."""
    trials: list[list[Progress]] = [[] for _ in rotations]
    for task in tasks:
        marker, terrain = task.marker, task.marker.terrain
        if terrain not in board.frontier[cell]:
            continue
        root = board.roots[task.cell, terrain]
        if board.territories[root].cells.isdisjoint(neighbours(cell)):
            continue
        contacts, roots = board.contacts(terrain, cell)
        if root not in roots:
            continue
        faced, before, still_open = contacts.parts[roots.index(root)]
        hemmed_in = Progress(task, before, before, still_open, fate_of(marker, before, still_open))
        sides = turned_sides(terrain, tile.edges)
        for rotation, trial in zip(rotations, trials, strict=True):
            if sides[rotation] & faced:
                size, open_edges = contacts.joined(sides[rotation])
                trial.append(Progress(task, before, size, open_edges, fate_of(marker, size, open_edges)))
            else:
                trial.append(hemmed_in)
    return trials
