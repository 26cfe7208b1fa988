"""What the records need of a finished map. It is kept with the game, so that no list has to replay one.

Facts are bytes: the points of the best flag, the longest track and the longest stream, and then for each of
`TASK_KINDS` how many were completed and how many were placed. Zeros at the end are left out. Saves depend on
this order.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest

from game.engine.match import Position
from game.engine.score import FLAGS, LONGEST
from game.engine.tiles import DOUBLES, STREAM, TASK_TYPES, TRACK, WRAPAROUND
from game.formats.record import Record

#: The ids of the score lines whose best is kept.
FEATS = (FLAGS, LONGEST[TRACK], LONGEST[STREAM])
TASK_KINDS = (*TASK_TYPES, WRAPAROUND, *DOUBLES)


def own_side(record: Record) -> int:
    """Of a finished match, the side that was played here. If both were, the better one."""
    side = record.own_side
    return int((record.blue_score or 0) > (record.score or 0)) if side is None else side


def own_score(record: Record) -> int:
    return (record.blue_score if record.blue_score is not None and own_side(record) else record.score) or 0


def facts_of(record: Record, end: Position) -> bytes:
    """Never empty, so that they are known to have been worked out."""
    game = end.sides[own_side(record)]
    lines = game.score_lines()
    numbers = [max((line.points for line in lines if line.id == id), default=0) for id in FEATS]
    completed = Counter(task.marker.type for task in game.settled if task.completed)
    placed = Counter([task.marker.type for task in game.settled] + [task.marker.type for task in game.active])
    numbers += (tally[kind] for kind in TASK_KINDS for tally in (completed, placed))
    return bytes(min(number, 255) for number in numbers).rstrip(b"\0") or b"\0"


def best_feats(games: Iterable[Record]) -> dict[str, tuple[int, Record]]:
    """For each of `FEATS` that has scored, its most points and the first of these games that made them."""
    known = [game for game in games if game.facts]
    columns = zip(FEATS, _columns(known), strict=False)
    return {id: (most, known[column.index(most)]) for id, column in columns if (most := max(column))}


def tasks_completed(games: Iterable[Record]) -> dict[str, tuple[int, int]]:
    """For each kind of task that was placed, how many were completed and how many there were."""
    sums = [sum(column) for column in _columns(games)[len(FEATS) :]]
    kinds = zip(TASK_KINDS, sums[::2], sums[1::2], strict=False)
    return {kind: (min(completed, placed), placed) for kind, completed, placed in kinds if placed}


def _columns(games: Iterable[Record]) -> list[tuple[int, ...]]:
    return list(zip_longest(*(game.facts for game in games), fillvalue=0))
