"""A sketch of the map as whole numbers, for the network. Each is scaled so that `ONE` is a usual size.

A change here, or to the estimates that are read here, calls for ``python -m game.commands.learn``.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from game.adviser.forecast import Forecast
from game.adviser.outlook import Outlook
from game.adviser.placing import in_store
from game.adviser.pool import Ways
from game.adviser.regions import Gap, reach
from game.adviser.survey import Sketch, Stand
from game.adviser.uses import LAST_STEP, Use, best_gains, uses_of
from game.engine.game import TASKS_AT_ONCE, Game
from game.engine.hexes import Cell, distance, neighbours
from game.engine.tiles import MEADOW

ONE = 256
#: How many numbers there are. The last of a terrain's and the first of the map's are given: the same for
#: every placement of one tile.
TERRAIN_FEATURES, TERRAIN_GIVEN = 90, 9
MAP_FEATURES, MAP_GIVEN = 34, 12

_VALUES = (4, 5, 6, 7)
_NO_REGION = (0.0,) * 14


class Described(NamedTuple):
    """One terrain's features, and what the map's features need to know of its tasks."""

    features: list[int]
    markers: int
    #: The tiles that could bring one of its tasks nearer, those that could complete one, and their gaps.
    helping: Ways
    finishing: Ways
    gaps: set[Cell]
    uses: list[Use]


def of_terrain(game: Game, stand: Stand, gaps: dict[Cell, Gap], forecast: Forecast) -> Described:
    supply, outlooks, longest, points = stand
    waiting = [each for each in outlooks if each.region.markers]
    regions = [each.region for each in outlooks]
    helping = finishing = markers = values = missing = 0
    for region in (each.region for each in waiting):
        value = min(region.markers)
        every, onward = reach(region, regions, gaps, supply.showing)
        finishing |= every.get(value, 0)
        for size, ways in onward.items():
            helping |= ways if size < value else 0
        markers, values = markers + len(region.markers), values + sum(region.markers)
        missing += sum(region.markers) - len(region.markers) * region.size
    helping |= finishing

    first, second, *_ = *sorted(outlooks, key=lambda each: (-each.lead, -each.region.size)), None, None
    worst = min(waiting, key=lambda each: each.own, default=None)
    building = next((each for each in outlooks if each.region.assets.repeats), None)
    numbers = (
        *_region(first, supply.showing, gaps, forecast),
        *_region(second, supply.showing, gaps, forecast),
        *_region(worst, supply.showing, gaps, forecast),
        *_around_the_leader(first, stand),
        *_free_by_size(outlooks),
        *_homes(stand),
        _nearness(first, second),
        _nearness(first, worst),
        sum(region.assets.flags for region in regions) / 2,
        values / 6,
        missing / 3,
        2 * _part_of_landscape(helping, forecast),
        2 * _part_of_landscape(finishing, forecast),
        *(
            (building.openness, min(building.region.size, 8) / 6, building.own / 10)
            if building
            else (0, 0, 0)
        ),
        points / 20,
        longest / 6,
        # Given
        supply.share * 2,
        supply.share * forecast.turns / 20,
        supply.flags / 2,
        supply.task_tiles / 4,
        supply.repeats,
        forecast.future,
        forecast.turns / 40,
        forecast.hurry,
        game.deal.store,
    )
    cells = {cell for each in waiting for cell in each.region.gaps}
    uses = list(uses_of(stand, first, gaps))
    return Described([int(ONE * number) for number in numbers], markers, helping, finishing, cells, uses)


def of_map(game: Game, sketch: Sketch, terrains: Sequence[Described], forecast: Forecast) -> list[int]:
    helping = twice = finishing = markers = 0
    for terrain in terrains:
        twice |= helping & forecast.pool.any_way(terrain.helping)
        helping |= forecast.pool.any_way(terrain.helping)
        finishing |= terrain.finishing
        markers += terrain.markers
    landscape, tasks = forecast.landscape_tiles, forecast.task_tiles
    wanted = (wanted for supply in forecast.supplies.values() for wanted in supply.wanted)
    meadow = next((stand.points for stand in sketch.stands if stand.supply.terrain == MEADOW), 0)
    uses = [use for terrain in terrains for use in terrain.uses]
    numbers = (
        # Given
        landscape / 30,
        tasks / 15,
        forecast.future,
        forecast.queue,
        forecast.hurry,
        1 / (1 + landscape),
        min(tasks / (landscape + 1), 3),
        sum(value * count for value, count, _ in wanted) / 60,
        (landscape - forecast.plain_tiles) / 10,
        len(game.hearts) / 3,
        in_store(game.stored, forecast),
        game.deal.store,
        # The tasks together
        markers < TASKS_AT_ONCE,
        markers < TASKS_AT_ONCE - 1,
        (markers < TASKS_AT_ONCE) * forecast.queue,
        _part_of_landscape(helping, forecast),
        2 * _part_of_landscape(twice, forecast),
        2 * _part_of_landscape(finishing, forecast),
        forecast.pool.count(helping)[1] / (tasks + 1),
        sum(not one.gaps.isdisjoint(other.gaps) for one, other in combinations(terrains, 2)),
        # The coast and the cards
        len(sketch.gaps) / 40,
        sum(not gap.fitting for gap in sketch.gaps.values()) / 4,
        sum(gap.free.bit_count() <= 2 for gap in sketch.gaps.values()) / 4,
        sketch.landmark_points / 20,
        sketch.landmarks / 2,
        meadow / 10,
        # The next tile
        *_gains((use for use in uses if use.for_task), sketch.gaps, forecast),
        *_gains(uses, sketch.gaps, forecast),
    )
    return [int(ONE * number) for number in numbers]


def _region(
    outlook: Outlook | None, showing: Sequence[Ways], gaps: dict[Cell, Gap], forecast: Forecast
) -> tuple[float, ...]:
    if outlook is None:
        return _NO_REGION
    size, cells, markers, assets = outlook.region
    room = sum(gaps[cell].free.bit_count() for cell in cells)
    hardest = min(forecast.tiles(gaps[cell].fitting) for cell in cells)
    growing = {cell: forecast.tiles(gaps[cell].fitting & showing[sides]) for cell, sides in cells.items()}
    wide = sum(tiles > 0 and gaps[cell].free.bit_count() > 3 for cell, tiles in growing.items())
    return (
        size / 6,
        assets.flags / 2,
        assets.flags * size / 12,
        len(cells) / 4,
        1 / len(cells),
        room / (4 * len(cells)),
        2 / (2 + hardest),
        outlook.openness,
        outlook.closing,
        outlook.own / 10,
        outlook.lead / 10,
        len(markers),
        2 * max(growing.values()) * forecast.each,
        min(wide, 3) / 2,
    )


def _around_the_leader(leader: Outlook | None, stand: Stand) -> list[float]:
    """The other regions' tiles and flags, by the steps from its gaps to theirs; and links and homes."""
    if leader is None:
        return [*[0.0] * 7, stand.points / 5]
    rings = [set(leader.region.gaps)]
    for _ in range(2):
        rings.append(set().union(*map(neighbours, rings[-1])))
    tiles, flags, own = [0] * 4, [0] * 4, 0.0
    for each in stand.outlooks:
        own += each.own
        size, cells, _, assets = each.region
        if each is not leader and (size > 1 or assets.flags):
            steps = next(
                (steps for steps, ring in enumerate(rings) if not ring.isdisjoint(cells)), len(rings)
            )
            tiles[steps] += size - 1
            flags[steps] += assets.flags
    return [*(n / 6 for n in tiles), *(n / 2 for n in flags[:-1]), (stand.points - own - leader.lead) / 5]


def _gains(uses: Iterable[Use], gaps: dict[Cell, Gap], forecast: Forecast) -> tuple[float, ...]:
    """The mean gain from either pile, and the chances of a Landscape tile that serves two ends, or any."""
    gains, pile = best_gains(uses, gaps, forecast.pool), forecast.pool.landscape_tiles + 1
    return (
        sum(gain * tiles for gain, tiles, _ in gains) / (5 * pile),
        sum(gain * tiles for gain, _, tiles in gains) / (5 * (forecast.task_tiles + 1)),
        4 * sum(tiles for gain, tiles, _ in gains if gain > LAST_STEP) / pile,
        2 * sum(tiles for _, tiles, _ in gains) / pile,
    )


def _free_by_size(outlooks: Sequence[Outlook]) -> list[float]:
    """The regions without a marker, each counted by its openness. The last size takes all larger ones."""
    counts = [0.0] * 7
    for each in outlooks:
        if not each.region.markers:
            counts[min(each.region.size, len(counts)) - 1] += each.openness
    return counts


def _homes(stand: Stand) -> list[float]:
    """For each value: the markers to come, how good their best home is, and the product of both."""
    numbers = dict.fromkeys(_VALUES, (0.0, 0.0, 0.0))
    homes, ideal = [each.ready for each in stand.outlooks if each.ready], stand.supply.weights.ready0
    for index, (value, markers, _) in enumerate(stand.supply.wanted):
        if value in numbers:
            best = max([0.0, *(ready[index] for ready in homes)])
            numbers[value] = markers / 2, best / ideal, markers * best / ideal
    return [number for three in numbers.values() for number in three]


def _nearness(one: Outlook | None, other: Outlook | None) -> float:
    if one is None or other is None:
        return 0.0
    if not one.region.gaps.keys().isdisjoint(other.region.gaps):
        return 1.0
    return 2 / (2 + min(distance(here, there) for here in one.region.gaps for there in other.region.gaps))


def _part_of_landscape(ways: Ways, forecast: Forecast) -> float:
    return forecast.pool.count(ways)[0] / (forecast.pool.landscape_tiles + 1)
