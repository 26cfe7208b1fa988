"""What good the next tile could do, for all unseen tiles at once. One tile may serve several ends."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.adviser.outlook import Outlook
from game.adviser.pool import Pool, Ways
from game.adviser.regions import Gap, Region
from game.adviser.survey import Stand
from game.engine.hexes import Cell

#: The gain from a step towards a marker, from the last step, and from closing its only gap without one.
STEP, LAST_STEP, _RUIN = 10, 15, -30
#: The gain from one more tile in the leading line, and in an area for each of its flags.
_LINE, _FLAG = 6, 4


class Use(NamedTuple):
    """What some ways of filling a gap do for one region."""

    cell: Cell
    ways: Ways
    gain: int
    for_task: bool


def uses_of(stand: Stand, leader: Outlook | None, gaps: dict[Cell, Gap]) -> Iterator[Use]:
    """For a terrain's tasks, its flags and its leading line."""
    supply = stand.supply
    for each in stand.outlooks:
        region = each.region
        if region.markers:
            yield from _for_task(region, stand, gaps)
        elif gain := _LINE * (each is leader) if supply.line else _FLAG * region.assets.flags:
            for cell, sides in region.gaps.items():
                yield Use(cell, gaps[cell].fitting & supply.showing[sides], gain, False)


def _for_task(region: Region, stand: Stand, gaps: dict[Cell, Gap]) -> Iterator[Use]:
    showing, spare = stand.supply.showing, min(region.markers) - region.size - 1
    too_large = [
        each.region for each in stand.outlooks if each.region.size > spare and each.region is not region
    ]
    for cell, sides in region.gaps.items():
        fitting, free = gaps[cell]
        ways = fitting & showing[sides]
        for other in too_large:
            if cell in other.gaps:
                ways &= ~showing[other.gaps[cell]]
        if len(region.gaps) == 1:
            ways &= showing[free] if spare else ways
            yield Use(cell, fitting & ~ways, _RUIN, True)
        yield Use(cell, ways, STEP if spare else LAST_STEP, True)


def best_gains(uses: Iterable[Use], gaps: dict[Cell, Gap], pool: Pool) -> list[tuple[int, int, int]]:
    """Each gain above zero, with the number of Landscape and of Task tiles whose best placement has it."""
    cells: dict[Cell, list[tuple[int, Ways]]] = {}
    for cell, ways, gain, _ in uses:
        cells[cell] = [
            outcome
            for so_far, among in cells.get(cell) or [(0, gaps[cell].fitting)]
            for outcome in ((so_far + gain, among & ways), (so_far, among & ~ways))
            if outcome[1]
        ]
    by_gain: dict[int, Ways] = {}
    for outcomes in cells.values():
        for gain, ways in outcomes:
            if gain > 0:
                by_gain[gain] = by_gain.get(gain, 0) | ways
    found, counted = [], 0
    for gain in sorted(by_gain, reverse=True):
        tiles = pool.any_way(by_gain[gain]) & ~counted
        counted |= tiles
        found.append((gain, *pool.count(tiles)))
    return found
