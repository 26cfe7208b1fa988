"""What a move would do, told before it is made."""

from typing import NamedTuple

from game.engine.contacts import matching_sides
from game.engine.game import Game
from game.engine.hexes import Cell
from game.engine.markers import Fate, Progress, Task
from game.engine.moves import Move
from game.engine.score import FLAGS, TASKS, ScoreLine, totals
from game.engine.tiles import Terrain


class Effects(NamedTuple):
    """Holds nothing that the next reveal would give away."""

    #: The tasks that the move starts, grows or settles.
    tasks: list[Progress]
    #: The points that it adds to each score line, but for the tasks.
    gains: dict[str, int]
    #: The open territories with a flag that it grows, and their new sizes.
    flags: list[tuple[Terrain, int]]
    #: The sides that face their own terrain.
    matches: int
    cell: Cell
    #: For each of the tasks, those of its parts that the move starts, grows or settles.
    parts: dict[Task, list[Progress]]

    @property
    def kind(self) -> str:
        """The effect that matters most: cancels, completes, closes, grows or other."""
        fates = {progress.fate for progress in self.tasks}
        if fates - {Fate.WAITING, Fate.COMPLETED}:
            return "cancels"
        if Fate.COMPLETED in fates:
            return "completes"
        if FLAGS in self.gains:
            return "closes"
        parts = (part for parts in self.parts.values() for part in parts if part.fate is Fate.WAITING)
        grows = any(part.size > (1 if part.task.cell == self.cell else part.before) for part in parts)
        return "grows" if self.flags or grows else "other"

    @property
    def points(self) -> int:
        done = (progress.task.marker.value for progress in self.tasks if progress.fate is Fate.COMPLETED)
        return sum(done) + sum(self.gains.values())


def effects_of(game: Game, move: Move, lines: list[ScoreLine] | None = None) -> Effects:
    """The effects of a legal placement. `lines` are the game's score lines, if they are at hand."""
    after = game.play(move)
    # Cards keep no state, so only their sums before and after tell what they gain.
    old, new = totals(lines or game.score_lines()), totals(after.score_lines())
    edges, events = after.board.tiles[move.cell].edges, after.events
    parts = {progress.task: _changed_parts(game, progress.task, move) for progress in events.tasks}
    return Effects(
        tasks=[progress for progress in events.tasks if parts[progress.task]],
        gains={id: gain for id, points in new.items() if id != TASKS and (gain := points - old.get(id, 0))},
        flags=[
            (t.terrain, t.size)
            for t in events.territories
            if t.flags and move.cell in t.cells and not t.closed and t.size > 1
        ],
        matches=len(matching_sides(edges, game.board.frontier[move.cell])),
        cell=move.cell,
        parts=parts,
    )


def _changed_parts(game: Game, task: Task, move: Move) -> list[Progress]:
    """A part of a Double that is lost already changes nothing by growing."""
    coming = game.gauges(task, move)
    if task.cell == move.cell:
        return coming
    pairs = zip(game.gauges(task), coming, strict=True)
    return [
        new for old, new in pairs if old.fate is Fate.WAITING and (old.size, old.fate) != (new.size, new.fate)
    ]
