"""What a game by turns adds to the table: the tiles that links have brought, and what they did."""

from collections.abc import Iterable
from functools import lru_cache

from game.art.geometry import HEX_PATH
from game.engine.hexes import Cell
from game.engine.markers import Marker
from game.text import Message, Text, message, plural
from game.ui.core import words
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted, names
from game.ui.core.table import Table
from game.ui.core.words import Remark
from game.ui.play.land import at

#: More tasks than this are counted, and not named.
_NAMED = 3


def tile_of_turn(table: Table) -> tuple[int, int]:
    """Which of a turn's tiles is in hand, and of how many."""
    stint = table.record.stint
    return len(table.game.board.tiles) % stint + 1, stint


def new_cells(table: Table) -> list[Cell]:
    return [move.cell for move in map(table.move_from, table.fresh) if move.places]


def rings(cells: Iterable[Cell]) -> Node:
    paths = (
        h(path, d=HEX_PATH, transform=at(cell) + " scale(.92)")
        for cell in cells
        for path in ("path.under", "path.ring")
    )
    return h("g.arrived", paths)


def strip(t: Text, table: Table) -> Node | None:
    parts = [(h("span", remark.text, cls=remark.tone), " ") for remark in report(t, table)]
    return h("p.turns-news", parts, data_testid="arrived") if parts else None


def report(t: Text, table: Table) -> list[Remark]:
    """Who placed the new tiles, and what came of them."""
    return _report(t, table, table.fresh) if table.fresh else []


@lru_cache(maxsize=2)
def _report(t: Text, table: Table, fresh: range) -> list[Remark]:
    record = table.record
    games = [position.sides[0] for position in table.games[fresh.start : fresh.stop + 1]]
    before, now = games[0], games[-1]
    if not (tiles := range(len(before.board.tiles), len(now.board.tiles))):
        return []
    who = names(record.players[player] for player in dict.fromkeys(map(record.placer, tiles)))
    points = now.score() - before.score()
    summary = dotted(
        t.plural("{n} new tile from {names}", "{n} new tiles from {names}", n=len(tiles), names=who),
        "+" + t.plural("{n} point", "{n} points", n=points) if points > 0 else "",
    )
    settled = now.settled[len(before.settled) :]
    done = _tasks(
        t,
        [task.marker for task in settled if task.completed],
        message("Completed: {tasks}"),
        plural("{n} task completed", "{n} tasks completed"),
    )
    lost = _tasks(
        t,
        [task.marker for task in settled if not task.completed],
        message("Lost: {tasks}"),
        plural("{n} task lost", "{n} tasks lost"),
    )
    flags = sum(len(territory.flags) for game in games[1:] for territory in game.events.closed_flags)
    closed = t.plural("{n} flag closed", "{n} flags closed", n=flags) if flags else ""
    found = Remark(summary), Remark(done, "good"), Remark(closed, "good"), Remark(lost, "bad")
    return [remark for remark in found if remark.text]


def _tasks(t: Text, markers: list[Marker], named: Message, counted: Message) -> str:
    if len(markers) > _NAMED:
        return t(counted, n=len(markers))
    return t(named, tasks=", ".join(words.task_name(t, marker) for marker in markers)) if markers else ""
