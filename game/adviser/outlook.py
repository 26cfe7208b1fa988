"""What one open region promises: its tasks, its use for coming markers, its flags and its cards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.adviser.forecast import TINY, Forecast, Supply
from game.adviser.pool import Ways
from game.adviser.regions import Gap, Region, reach
from game.engine.hexes import Cell
from game.engine.tiles import MEADOW

_USUAL_OPENNESS = 0.6


class Outlook(NamedTuple):
    region: Region
    #: Expected points that the region earns whatever the others do.
    own: float
    #: Expected points that only the best region of a terrain earns: the longest line, a coming flag.
    lead: float
    #: From 0 towards 1, as more tiles could make it larger.
    openness: float
    #: The chance that it is closed in time, where that matters.
    closing: float
    #: For each marker value that is wanted, how good a home the region would be. Empty if it is none.
    ready: Sequence[float]


def outlook(
    region: Region, others: Sequence[Region], gaps: dict[Cell, Gap], supply: Supply, forecast: Forecast
) -> Outlook:
    size, own_gaps, markers, assets = region
    if supply.terrain == MEADOW and not (assets.herd or assets.keepers):
        return Outlook(region, 0.0, 0.0, 0.0, 1.0, ())
    weights, future = supply.weights, forecast.future
    # A gap that takes every tile of the terrain counts as one outlet.
    outlets = 0.0
    for cell, sides in own_gaps.items():
        outlets += forecast.tiles(gaps[cell].fitting & supply.showing[sides])
    outlets *= forecast.each / (supply.share + TINY)
    openness = outlets / (outlets + weights.narrow)
    own, lead = _herd(region, openness, supply, forecast) if assets.herd or assets.keepers else (0.0, 0.0)
    if supply.terrain == MEADOW:
        return Outlook(region, own, lead, openness, 1.0, ())

    ready: Sequence[float] = ()
    if markers or (supply.wanted and size < supply.wanted[-1].value):
        every, onward = reach(region, others, gaps, supply.showing)
        for value in markers:
            own += _task(value, region, every, onward, supply, forecast)
            own -= weights.miss * (value - size) * future
            if value - size > 1:
                own += weights.outlet * (openness - _USUAL_OPENNESS) * future
        ready = _readiness(region, every, onward, openness, supply, forecast)
        if assets.repeats:
            for wanted, home in zip(supply.wanted, ready, strict=True):
                doubled = wanted.value * wanted.markers * home / weights.ready0
                own += forecast.weights.cards.repeat_ready * doubled * future

    closing, growth = 1.0, weights.grow * supply.share * forecast.turns * openness
    if assets.flags or (supply.flags and size > 1):
        closing, work = closing_chance(own_gaps, gaps, forecast)
        closed = closing * (size + growth)
        lead += supply.flags * weights.coming * openness * closed
        if assets.flags:
            own += assets.flags * weights.flag * closed - weights.flag_gap * work * future
            if extra := supply.aim.gathered_flags:
                hope = 1 if assets.flags >= supply.aim.least_flags else future
                own += assets.flags * assets.flags * extra * closed * hope
            lead += 0 if supply.line else assets.flags * weights.lead * future * closed
    if supply.line:
        lead += size + weights.lead * growth
    loose_ends = len(own_gaps) - (outlets if supply.line else 0)
    own += future * (weights.bulk * min(size, 8) * size - weights.gap * loose_ends)
    for need, points in assets.prizes:
        own += points * (
            1 if size >= need else forecast.weights.cards.prize * future * openness * (size + 3) / (need + 3)
        )
    return Outlook(region, own, lead, openness, closing, ready)


def closing_chance(cells: Iterable[Cell], gaps: dict[Cell, Gap], forecast: Forecast) -> tuple[float, float]:
    """The chance that all these gaps are filled before the game ends, and the turns that this may take."""
    pace = forecast.weights.pace
    chance, work = 1.0, 0.0
    for cell in cells:
        tiles = forecast.tiles(gaps[cell].fitting)
        work += 1 + pace.hard_gap * (1 / (tiles * forecast.each + 0.05) - 1)
        chance *= tiles / (tiles + pace.dead_gap)
    load = work / forecast.turns
    rush = pace.close_last * load
    return chance / ((1 + pace.close_cost * work) * (1 + pace.close_late * load + rush * rush * rush)), work


def _task(
    value: int,
    region: Region,
    every: dict[int, Ways],
    onward: dict[int, Ways],
    supply: Supply,
    forecast: Forecast,
) -> float:
    """A waiting marker: its likely points, less the cost of keeping the next Task tile waiting."""
    weights = supply.weights
    # Each tile counts for the longest step that it can take towards the marker.
    helping, chance, missing = 0, 0.0, weights.rare * (value - region.size - 1)
    for size in sorted(every, reverse=True):
        if size <= value and (ways := (every if size == value else onward)[size]):
            helping |= ways
            before, chance = chance, forecast.tiles(helping) * forecast.each
            missing += (chance - before) * (value - size)
    wait = (1 + missing * weights.step / (supply.share + weights.rare)) / (chance + weights.rare)
    alive, slack = chance / (chance + weights.stuck), forecast.turns / wait
    points = value * (1 + supply.aim.markers + forecast.weights.cards.repeat * region.assets.repeats)
    cost = forecast.hurry * wait / (1 + wait * weights.patience)
    return (
        points * weights.sure * alive * slack * slack / (slack * slack + weights.late)
        - cost * (weights.shared if len(region.markers) > 1 else 1)
        - forecast.queue * (forecast.weights.pace.slot + weights.stuck_gap * (1 - alive) * len(region.gaps))
        + weights.room * min(len(region.gaps), 3) * forecast.future
    )


def _readiness(
    region: Region,
    every: dict[int, Ways],
    onward: dict[int, Ways],
    openness: float,
    supply: Supply,
    forecast: Forecast,
) -> list[float]:
    """For each coming marker value: how nearly its Task tile alone would complete it here."""
    weights = supply.weights
    by_missing = (weights.ready0, weights.ready1, weights.ready2, weights.ready3)
    ready = []
    for value, _, _ in supply.wanted:
        best = 0.0
        for size in every:
            if 0 <= value - size <= 3 and (ways := (every if size == value else onward)[size]):
                joining = forecast.pool.count_tasks(ways, supply.terrain) / supply.task_tiles
                best = max(best, by_missing[value - size] * (1 - weights.attach + weights.attach * joining))
        if region.markers:
            best *= weights.held
            # Once its present markers are done, the region is ready for a larger one.
            if 0 <= (missing := value - max(region.markers) - 1) <= 3:
                best += weights.chain * by_missing[missing] * openness
        ready.append(best)
    return ready


def _herd(region: Region, openness: float, supply: Supply, forecast: Forecast) -> tuple[float, float]:
    """The `own` and the `lead` points of a herd."""
    cards, future, herd = forecast.weights.cards, forecast.future, region.assets.herd
    if region.assets.keepers:
        return herd, (cards.herd_grow * supply.herd * openness + (supply.terrain == MEADOW)) * future
    if supply.terrain not in forecast.herded:
        return 0.0, 0.0
    return cards.herd_stray * herd * openness * future, supply.keepers * cards.herd_coming * herd * openness
