"""The Advancement track as a graph. Saves hold the ids of its circles, so they are permanent."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

from game.content.unlocks import TRACK_HEARTS

START = "start"
#: A path's heart is on this circle, counted from its first-named end.
HEART_CIRCLE = 4


class Path(NamedTuple):
    """A row of circles between two hexes. `heart` is the unlock on its heart circle, if it has one."""

    start: str
    end: str
    circles: tuple[str, ...]
    heart: str = ""


def _path(start: str, end: str, length: int, heart: str = "") -> Path:
    return Path(start, end, tuple(f"{start}/{end}/{n + 1}" for n in range(length)), heart)


PATHS = (
    _path(START, "box-1", 2),
    _path("box-1", "box-2", 5),
    _path("box-2", "warehouse", 4),
    _path("box-2", "circus", 4),
    _path("warehouse", "grain-tunnel", 6),
    _path("warehouse", "signalman", 6),
    _path("circus", "signalman", 6),
    _path("circus", "deer", 6),
    _path("grain-tunnel", "village-tunnel", 8, TRACK_HEARTS[0]),
    _path("signalman", "shepherdess", 8, TRACK_HEARTS[1]),
    _path("deer", "castle", 8, TRACK_HEARTS[2]),
    _path("village-tunnel", "forest-tunnel", 10),
    _path("shepherdess", "hill", 10),
    _path("castle", "farm", 10),
    _path("forest-tunnel", "clouds", 10),
    _path("hill", "clouds", 10),
    _path("farm", "clouds", 10),
)

#: A hex has the id of what it unlocks.
HEXES = tuple(dict.fromkeys(path.end for path in PATHS))
CIRCLES = tuple(circle for path in PATHS for circle in path.circles)
HEARTS = {path.circles[HEART_CIRCLE - 1]: path.heart for path in PATHS if path.heart}


def _neighbours() -> dict[str, list[str]]:
    neighbours: dict[str, list[str]] = {}
    for path in PATHS:
        for one, other in pairwise((path.start, *path.circles, path.end)):
            neighbours.setdefault(one, []).append(other)
            neighbours.setdefault(other, []).append(one)
    return neighbours


#: What lies next to the start, to each hex and to each circle.
NEIGHBOURS = _neighbours()


def rewards(crossed: Iterable[str]) -> tuple[str, ...]:
    """The hexes and hearts that these circles bring, in the order of the circles."""
    found = []
    for circle in crossed:
        if circle in HEARTS:
            found.append(HEARTS[circle])
        found += (place for place in NEIGHBOURS[circle] if place in HEXES)
    return tuple(dict.fromkeys(found))


def reached(crossed: Iterable[str]) -> tuple[str, ...]:
    """The hexes beside a crossed circle."""
    return tuple(reward for reward in rewards(crossed) if reward in HEXES)


def crossable(crossed: Collection[str]) -> tuple[str, ...]:
    """The free circles next to the start, a crossed circle or a reached hex."""
    held = _held(crossed)
    return tuple(c for c in CIRCLES if c not in held and not held.isdisjoint(NEIGHBOURS[c]))


def route(crossed: Collection[str], target: str) -> tuple[str, ...]:
    """The fewest circles to cross, in order, to get to a circle or a hex. None if it is held already."""
    held = _held(crossed)
    ways: list[tuple[str, tuple[str, ...]]] = [(target, ())]
    seen = {target}
    while True:
        place, onward = ways.pop(0)
        if place in held:
            return onward
        free = [(other, onward) for other in NEIGHBOURS[place] if other not in seen]
        seen.update(NEIGHBOURS[place])
        # A hex costs nothing, so what lies behind it goes to the front of the queue.
        ways = free + ways if place in HEXES else ways + [(other, (place, *onward)) for other, _ in free]


def connected(crossed: Collection[str]) -> tuple[str, ...]:
    """Those of the circles that are joined to the start through the others, in their own order."""
    passable = {*crossed, *HEXES}
    joined, edge = {START}, [START]
    while edge:
        onward = passable.intersection(NEIGHBOURS[edge.pop()]) - joined
        joined |= onward
        edge += onward
    return tuple(circle for circle in crossed if circle in joined)


def _held(crossed: Collection[str]) -> set[str]:
    return {START, *crossed, *reached(crossed)}
