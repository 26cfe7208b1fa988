"""What a placement spoils, short of cancelling a task."""

from collections.abc import Iterator
from typing import NamedTuple

from game.adviser import odds
from game.adviser.ending import ends_game
from game.adviser.pool import Pool
from game.engine.board import Board, Patch
from game.engine.game import Game
from game.engine.markers import Fate
from game.engine.moves import Move
from game.engine.tiles import DOUBLES, LINES, Terrain


class Harm(NamedTuple):
    """With a `value`, the `terrain` is the type of a marker. `part` is one area of a Double."""

    kind: str
    terrain: Terrain = ""
    value: int = 0
    part: Terrain = ""


ENDS = Harm("ends")


def harms(game: Game, move: Move) -> tuple[Harm, ...]:
    """What a legal placement puts out of reach for good. One that ends the game does so to everything."""
    assert game.hand is not None
    if ends_game(game, move):
        return (ENDS,)
    board = game.board.with_tile(move.cell, game.hand.tile, move.rotation)
    now, later = odds.to_come(game, game.hand.tile), odds.to_come(game, None)
    hopeless = (Harm("hopeless", *task.marker) for task in odds.newly_hopeless(game, move))
    scoring = (*_flags(game.board, board, now, later), *_lines(game.board, board, now, later))
    return tuple(dict.fromkeys((*hopeless, *_halved(game, move), *scoring)))


def narrowed(game: Game, move: Move) -> Iterator[Harm]:
    """The waiting tasks that lose an open edge to a placement, and gain nothing."""
    for task, *_, fate in game.trial(move):
        if fate is Fate.WAITING and task.cell != move.cell:
            both = zip(game.gauges(task), game.gauges(task, move), strict=True)
            live = [(old, new) for old, new in both if old.fate is Fate.WAITING]
            grows = any(new.size > old.size and new.fate is Fate.WAITING for old, new in live)
            if not grows and any(new.open_edges < old.open_edges for old, new in live):
                yield Harm("narrows", *task.marker)


def _halved(game: Game, move: Move) -> Iterator[Harm]:
    """The Doubles that go on waiting, but lose one of their two territories."""
    for task, *_, fate in game.trial(move):
        if fate is Fate.WAITING and task.marker.type in DOUBLES:
            for part in game.gauges(task, move):
                waited = task.cell == move.cell or game.standing(part.task).fate is Fate.WAITING
                if waited and part.fate is not Fate.WAITING:
                    yield Harm("halves", *task.marker, part.task.marker.type)


def _flags(before: Board, after: Board, now: Pool, later: Pool) -> Iterator[Harm]:
    for root, (terrain, _, _, flags) in after.territories.items():
        if flags and not odds.can_close(after, root, later):
            earlier = (before.roots.get((cell, terrain)) for cell in flags)
            if any(old is None or odds.can_close(before, old, now) for old in earlier):
                yield Harm("strands-flag", terrain)


def _lines(before: Board, after: Board, now: Pool, later: Pool) -> Iterator[Harm]:
    for terrain in LINES:
        (was, old), (size, new) = _longest(before, terrain), _longest(after, terrain)
        if not any(odds.can_grow(after, root, later) for root in new):
            # It is no harm to lengthen a line with the last tile that could.
            pool = later if size > was else now
            if any(odds.can_grow(before, root, pool) for root in old):
                yield Harm("cuts-line", terrain)


def _longest(board: Board, terrain: Terrain) -> tuple[int, list[Patch]]:
    sizes = {root: line.size for root, line in board.territories.items() if root[1] == terrain}
    most = max(sizes.values(), default=0)
    return most, [root for root, size in sizes.items() if size == most]
