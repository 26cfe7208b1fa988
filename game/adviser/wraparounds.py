"""What Wraparound tasks promise: those that wait for neighbours, and the gaps that suit those to come."""

from collections.abc import Iterable

from game.adviser.forecast import Forecast
from game.adviser.regions import Gap
from game.engine.game import Game, Hand
from game.engine.hexes import Cell, neighbours
from game.engine.markers import Task
from game.engine.tiles import WRAPAROUND


class Wraparounds:
    def __init__(
        self, tasks: list[Task], coming: list[int], forecast: Forecast, gaps: dict[Cell, Gap]
    ) -> None:
        self._forecast, self._weights, self._gaps = forecast, forecast.weights.wraparound, gaps
        #: For each task: its empty cells, and its worth.
        self._tasks = {task: self._appraised(task, gaps) for task in tasks}
        self._coming = coming
        #: By their number of neighbours, how many gaps could take a Wraparound tile that is to come.
        self._homes = [0] * 7
        self._count(self._homes, gaps.values(), 1)
        pace = forecast.weights.pace
        self._ready = self._weights.ready * (pace.ready_base + pace.ready_hurry * forecast.hurry)
        self._ready /= len(coming) or 1

    @classmethod
    def of(cls, game: Game, forecast: Forecast, gaps: dict[Cell, Gap]) -> "Wraparounds | None":
        """None if none is on the map, in hand or to come."""
        tasks = [task for task in game.active if task.marker.type == WRAPAROUND]
        coming = [value for type, value in forecast.markers if type == WRAPAROUND]
        in_hand = game.hand and game.hand.tile.task == WRAPAROUND
        return cls(tasks, coming, forecast, gaps) if tasks or coming or in_hand else None

    def standing(self) -> float:
        points = self._readiness(self._homes)
        for _, worth in self._tasks.values():
            points += worth
        return points

    def after(self, hand: Hand, cell: Cell, gaps: dict[Cell, Gap], around: list[Cell]) -> float:
        """The points that a tile on `cell` scores and leaves to come. `around` are the `gaps` beside it."""
        homes, before = self._homes.copy(), self._gaps
        if self._coming:
            self._count(homes, (before[at] for at in (cell, *around) if at in before), -1)
            self._count(homes, (gaps[at] for at in around), 1)
        points = self._readiness(homes)
        for task, (empty, worth) in self._tasks.items():
            untouched = cell not in empty and empty.isdisjoint(around)
            points += worth if untouched else self._appraised(task, gaps)[1]
        if hand.marker and hand.marker.type == WRAPAROUND:
            points += self._appraised(Task(hand.marker, cell), gaps)[1]
        return points

    def _appraised(self, task: Task, gaps: dict[Cell, Gap]) -> tuple[set[Cell], float]:
        empty = {cell for cell in neighbours(task.cell) if cell in gaps}
        missing = task.marker.value - (6 - len(empty))
        if missing <= 0:
            return empty, task.marker.value
        forecast, weights = self._forecast, self._weights
        # It needs only the cells that are easiest to fill.
        easiest = sorted((forecast.tiles(gaps[cell].fitting) for cell in empty), reverse=True)[:missing]
        alive, wait = float(len(easiest) == missing), weights.rare
        for tiles in easiest:
            alive *= tiles / (tiles + weights.dead)
            wait += weights.step / (tiles * forecast.each + weights.rare)
        slack = forecast.turns / wait
        worth = task.marker.value * weights.sure * alive * slack * slack / (slack * slack + weights.late)
        wait = wait / (1 + wait / weights.stuck) * alive + weights.stuck * (1 - alive)
        cost = forecast.hurry * wait + forecast.queue * forecast.weights.pace.slot
        return empty, worth - cost - weights.miss * missing * forecast.future * alive

    def _count(self, homes: list[int], gaps: Iterable[Gap], each: int) -> None:
        for fitting, free in gaps:
            if self._forecast.pool.count_tasks(fitting, WRAPAROUND):
                homes[6 - free.bit_count()] += each

    def _readiness(self, homes: list[int]) -> float:
        points = 0.0
        for value in self._coming:
            worth = self._ready
            for size in range(min(value, 6), 0, -1):
                if homes[size]:
                    points += worth
                    break
                worth *= self._weights.fall
        return points
