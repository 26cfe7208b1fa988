"""What the regions of one terrain promise together."""

from collections.abc import Sequence

from game.adviser.forecast import Forecast, Supply
from game.adviser.outlook import Outlook
from game.adviser.regions import Gap
from game.engine.hexes import Cell, neighbours


def promise(
    outlooks: Sequence[Outlook], longest: int, gaps: dict[Cell, Gap], supply: Supply, forecast: Forecast
) -> float:
    """The expected points of a terrain's open regions. `longest` is its longest closed line."""
    points, lead, leader = 0.0, 0.0, None
    for outlook in outlooks:
        points += outlook.own
        if outlook.lead > lead:
            lead, leader = outlook.lead, outlook
    if leader:
        lead += _links(leader, outlooks, gaps, supply, forecast) * forecast.future
    return points + _homes(outlooks, supply) + max(lead, longest) * (1 + supply.aim.line)


def _homes(outlooks: Sequence[Outlook], supply: Supply) -> float:
    """The best home for each coming marker counts in full, and spare ones for less and less."""
    homes = [outlook.ready for outlook in outlooks if outlook.ready]
    if not homes:
        return 0.0
    weights, points = supply.weights, 0.0
    spare_weight = weights.spare * (supply.task_tiles - 1) / supply.task_tiles
    for wanted, offers in zip(supply.wanted, zip(*homes, strict=True), strict=True):
        best = max(offers)
        spare = -best
        for offer in offers:
            spare += offer
        points += wanted.weight * (best + spare_weight * spare / (1 + spare / weights.ready0))
    return points


def _links(
    leader: Outlook, outlooks: Sequence[Outlook], gaps: dict[Cell, Gap], supply: Supply, forecast: Forecast
) -> float:
    """What the leading region stands to gain from the regions that one or two tiles could join to it."""
    weights, main = supply.weights, leader.region
    per_tile = (main.assets.flags + supply.flags * weights.coming) * leader.closing + supply.line
    nearby = set(main.gaps).union(*map(neighbours, main.gaps))
    points = 0.0
    for outlook in outlooks:
        other = outlook.region
        if other is main or nearby.isdisjoint(other.gaps):
            continue
        gain = (
            per_tile * max(0.0, other.size - weights.ragged * (len(other.gaps) - 1))
            + other.assets.flags * main.size * leader.closing
            + main.assets.keepers * other.assets.herd
        )
        if extra := supply.aim.gathered_flags:
            gain += (
                2 * extra * main.assets.flags * other.assets.flags * (main.size + other.size) * leader.closing
            )
        if shared := [cell for cell in other.gaps if cell in main.gaps]:
            ways = 0
            for cell in shared:
                ways |= (
                    gaps[cell].fitting & supply.showing[main.gaps[cell]] & supply.showing[other.gaps[cell]]
                )
            bridges = forecast.tiles(ways)
            chance = weights.bridge * bridges / (bridges + weights.scarce)
        else:
            chance = weights.near * forecast.future
        points += gain * chance * (weights.busy if other.markers or main.markers else 1)
    return points
