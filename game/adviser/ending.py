"""The end of a game, where points can be counted rather than estimated.

Whether a move ends the game follows from the heights of the piles, which all can see. In a match the other
map may call for a Task tile too, so the end is certain only once both piles are empty.
"""

from collections.abc import Collection, Generator, Iterator

from game.adviser.placing import Rated
from game.adviser.unseen import unseen
from game.engine.contacts import matching_sides
from game.engine.game import TASKS_AT_ONCE, Game, Hand
from game.engine.markers import Fate, Progress
from game.engine.match import completed, next_pick_at, pick_due, step
from game.engine.moves import GOLDEN_HEART, RED_HEART, Move, picking


def ends_game(game: Game, move: Move) -> bool:
    """Whether no tile can follow a legal move."""
    return _out_of_landscape(game) and _nothing_follows(game, game.trial(move))


def may_end(game: Game) -> bool:
    """Whether some placement of the tile in hand ends the game, as far as that is up to this map."""
    return _out_of_landscape(game) and not all(_calls_for_task(game, trial) for _, trial in game.trials())


def must_end(game: Game) -> bool:
    """Whether the tile in hand is the last, wherever it is placed."""
    if not _out_of_landscape(game) or _other_map_may_call(game):
        return False
    return all(_nothing_follows(game, trial) for _, trial in game.trials())


def rate_at_the_end(game: Game, also: Collection[Move] = ()) -> Generator[None, None, list[Rated]]:
    """Each placement with its final score, best first.

    One that brings another Task tile also counts what that may add.
    """
    blind = game._replace(tasks=(), markers={})
    # How the tasks are settled decides whether the game goes on.
    ways: dict[object, list[tuple[int, int, Move]]] = {}
    for move, matches in (dict.fromkeys(also, -1) | dict(_candidates(game))).items():
        after = blind.play(move)
        key = tuple((done.marker, done.cell, done.completed) for done in after.events.settled)
        ways.setdefault(key, []).append((after.score(), matches, move))
        yield
    ranked = []
    for alike in ways.values():
        move = max(alike)[-1]
        after, goes_on = blind.play(move), _calls_for_task(game, game.trial(move))
        more = (yield from _next_task_tile(game, after)) if goes_on else 0.0
        if pick_due(after):
            more += yield from _best_pick(after)
        # Among equals, another tile can only add points, and a task is not given up for nothing.
        ranked += [
            (score + more, goes_on, len(after.active), matches, move) for score, matches, move in alike
        ]
    return [Rated(rank[0], rank[-1]) for rank in sorted(ranked, reverse=True)]


def _out_of_landscape(game: Game) -> bool:
    return not (game.landscape or game.stored)


def _other_map_may_call(game: Game) -> bool:
    return game.deal.sides > 1 and bool(game.tasks)


def _nothing_follows(game: Game, trial: list[Progress]) -> bool:
    return not (_other_map_may_call(game) or _calls_for_task(game, trial) or _brings_pick(game, trial))


def _calls_for_task(game: Game, trial: list[Progress]) -> bool:
    started = bool(game.hand and game.hand.marker)
    settled = sum(progress.fate is not Fate.WAITING for progress in trial)
    return bool(game.tasks) and len(game.active) + started - settled < TASKS_AT_ONCE


def _brings_pick(game: Game, trial: list[Progress]) -> bool:
    need = next_pick_at(game)
    return need is not None and completed(game) + sum(p.fate is Fate.COMPLETED for p in trial) >= need


def _best_pick(side: Game) -> Generator[None, None, int]:
    """The most points that a picked tile could add at once."""
    most = had = side.score()
    for pick in side.deal.picks:
        if pick.id not in side.picked:
            holding = step(side, picking(pick.id), (pick,))
            for move, _ in _candidates(holding) if holding.hand else ():
                most = max(most, holding.play(move).score())
                yield
    return most - had


def _candidates(game: Game) -> Iterator[tuple[Move, int]]:
    """Each placement that looks different, and its matching sides. No later tile could take a heart."""
    assert game.hand is not None
    tile = game.hand.tile
    heart = next((heart for heart in (GOLDEN_HEART, RED_HEART) if tile.plain and heart in game.hearts), "")
    distinct = {(move.cell, tile.turned(move.rotation)): move for move in reversed(game.placements())}
    for (cell, edges), move in distinct.items():
        matches = len(matching_sides(edges, game.board.frontier[cell]))
        yield move._replace(heart=heart if matches else ""), matches


def _next_task_tile(game: Game, after: Game) -> Generator[None, None, float]:
    """The points from markers that the next Task tile would complete at once, on average."""
    rest, points = unseen(game), 0.0
    for tile in rest.tasks:
        markers = [marker for marker in rest.markers if marker.type == tile.task]
        for marker in dict.fromkeys(markers):
            trials = (tasks for _, tasks in after._replace(hand=Hand(tile, marker)).trials())
            gains = (sum(p.task.marker.value for p in tasks if p.fate is Fate.COMPLETED) for tasks in trials)
            points += max(gains, default=0) * markers.count(marker) / len(markers)
            yield
    return points / len(rest.tasks)
