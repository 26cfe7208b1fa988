"""Everything that speaks for one `Aftermath` against another, each with a rough weight in points."""

from collections.abc import Iterator
from typing import NamedTuple

from game.adviser.aftermath import Aftermath, Spread, TaskAfter, TerrainAfter
from game.adviser.unseen import unseen
from game.editions.card import Heart, Landmark, scoring_cards
from game.engine.game import Game
from game.engine.markers import Fate, Marker
from game.engine.tiles import LINES, WRAPAROUND, Terrain

#: The part of a position's worth that the hearts and landmarks make, as `Survey.parts_after` names it.
PLACES = ""
#: Stands for a part where points are certain, whichever territory brings them.
CERTAIN = "+"
#: A territory is called ready for a marker if at most so many tiles are missing, the Task tile among them.
_READY_WITHIN = 4


class Difference(NamedTuple):
    """A fact, with its number after `ours` and after `theirs` move."""

    kind: str
    ours: int = 0
    theirs: int = 0
    #: With a `value`, the `terrain` is the type of a marker.
    terrain: Terrain = ""
    value: int = 0
    #: A second number about our move.
    also: int = 0
    card: str = ""


class Argument(NamedTuple):
    weight: float
    difference: Difference
    #: The part of the worth that it belongs to.
    part: str


_Weighed = Iterator[tuple[float, Difference]]


def arguments(side: Game, ours: Aftermath, theirs: Aftermath) -> Iterator[Argument]:
    rest = unseen(side)
    coming = sorted({marker for marker in rest.markers if any(t.task == marker.type for t in rest.tasks)})
    for home, task in ours.tasks.items():
        if other := theirs.tasks.get(home):
            yield from _about(_task(task, other, bool(rest.tasks)), *task.marker)
    for key, flag in ours.flags.items():
        if key in theirs.flags:
            yield from _about(_flag(flag, theirs.flags[key]), key[1])
    for terrain, own in ours.terrains.items():
        flag_to_come = any(terrain in tile.flags for tile in rest.coming(side.stored))
        rival = theirs.terrains[terrain]
        yield from _about(_line(own, rival) if terrain in LINES else _area(own, rival, flag_to_come), terrain)
        if values := [marker.value for marker in coming if terrain in marker.type]:
            yield from _about(_vacant(max(values), own.vacant, rival.vacant), terrain)
    for marker in coming:
        yield from _about(_ready(marker, ours, theirs), *marker)
    yield from _cards(side, ours, theirs)
    yield from (Argument(*found, PLACES) for found in _hearts(ours.hearts, theirs.hearts))


def _about(found: _Weighed, terrain: Terrain, value: int = 0) -> Iterator[Argument]:
    for weight, difference in found:
        yield Argument(weight, difference._replace(terrain=terrain, value=value), terrain)


def _more(kind: str, ours: int, theirs: int, weight: float) -> _Weighed:
    """A count of tiles, of which the first few matter most."""
    if ours > theirs:
        yield weight * (ours - theirs) / (ours + 2), Difference(kind, ours, theirs)


def _fewer(kind: str, ours: int, theirs: int, each: float) -> _Weighed:
    if ours < theirs:
        yield each * (theirs - ours), Difference(kind, ours, theirs)


def _task(ours: TaskAfter, theirs: TaskAfter, more_tasks: bool) -> _Weighed:
    value, waits = ours.marker.value, theirs.fate is Fate.WAITING
    if ours.fate is Fate.COMPLETED:
        if theirs.fate is not Fate.COMPLETED:
            yield value + 2, Difference("completes")
            if not waits or theirs.hopeless:
                yield value + 1, Difference("rescues")
            elif theirs.helpful:
                yield value + 1, Difference("spares", theirs=theirs.helpful)
    elif ours.fate is not Fate.WAITING:
        if waits and more_tasks:
            yield 3, Difference("gives-up", theirs=theirs.helpful)
    elif not waits:
        if theirs.fate is not Fate.COMPLETED and not ours.hopeless:
            yield value + 2, Difference("keeps-task")
    elif theirs.hopeless and not ours.hopeless:
        yield value + 2, Difference("keeps-hope")
    elif not ours.hopeless:
        yield from _more("helpful", ours.helpful, theirs.helpful, 4)
        nearer = theirs.missing - ours.missing
        if ours.finishing > theirs.finishing:
            yield from _more("finishing", ours.finishing, theirs.finishing, 3 + max(0, nearer))
        if nearer > 0 and not (ours.missing == 1 and ours.finishing > theirs.finishing):
            yield 1.5 * nearer, Difference("nearer", ours.missing, theirs.missing, also=ours.helpful)


def _flag(ours: Spread, theirs: Spread) -> _Weighed:
    if not ours.gaps:
        if theirs.gaps:
            yield 1 + ours.size / 2, Difference("flag-safe", theirs=theirs.gaps)
        elif ours.size > theirs.size:
            yield ours.size - theirs.size, Difference("flag-larger", ours.size, theirs.size)
    elif not theirs.gaps:
        if ours.growing:
            yield 2, Difference("flag-open", ours.growing)
    elif ours.tightest:
        if ours.size > theirs.size:
            larger = Difference("flag-larger", ours.size, theirs.size, also=ours.gaps)
            yield 0.9 * (ours.size - theirs.size), larger
        yield from _fewer("flag-gaps", ours.gaps, theirs.gaps, 1)
        yield from _more("flag-fit", ours.tightest, theirs.tightest, 2 if theirs.tightest else ours.size + 2)
        yield from _more("flag-growing", ours.growing, theirs.growing, 1)
        yield from _more("flag-joining", ours.joining, theirs.joining, 1)


def _line(ours: TerrainAfter, theirs: TerrainAfter) -> _Weighed:
    own, other = ours.leader, theirs.leader
    if own.size > other.size:
        yield own.size - other.size, Difference("line-longer", own.size, other.size, also=own.growing)
    if own.size >= other.size:
        yield from _more("line-growing", own.growing, other.growing, 2.5)
        yield from _more("line-joining", own.joining, other.joining, 1.5)
    yield from _fewer("ends", ours.ends, theirs.ends, 0.2)
    yield from _fewer("pieces", ours.pieces, theirs.pieces, 0.15)


def _area(ours: TerrainAfter, theirs: TerrainAfter, flag_to_come: bool) -> _Weighed:
    own, other = ours.leader.size, theirs.leader.size
    if own > other and flag_to_come:
        yield 0.6 * (own - other), Difference("awaits-flag", own, other)
    yield from _fewer("pieces", ours.pieces, theirs.pieces, 0.15)
    yield from _fewer("ends", ours.ends, theirs.ends, 0.05)


def _ready(marker: Marker, ours: Aftermath, theirs: Aftermath) -> _Weighed:
    own, other = _best_home(marker, ours), _best_home(marker, theirs)
    if own > other and marker.type == WRAPAROUND:
        yield 1 / (1 + marker.value - own), Difference("nook", own, other)
    elif own > other and marker.value - own <= _READY_WITHIN:
        yield (1 + (own - other) / 2) / (marker.value - own), Difference("ready", own, other)


def _best_home(marker: Marker, after: Aftermath) -> int:
    """The Task tile adds one to a territory, so that must be smaller than the marker."""
    if marker.type == WRAPAROUND:
        return max((size for size in after.nooks if size <= marker.value), default=0)
    sizes = (size for terrain in marker.type for size in after.terrains[terrain].vacant)
    return max((size for size in sizes if size < marker.value), default=0)


def _vacant(most: int, ours: tuple[int, ...], theirs: tuple[int, ...]) -> _Weighed:
    own, other = (sum(1 < size < most for size in sizes) for sizes in (ours, theirs))
    if own > other:
        yield 0.3, Difference("vacant", own, other)


def _cards(side: Game, ours: Aftermath, theirs: Aftermath) -> Iterator[Argument]:
    for card in scoring_cards(side):
        own, other = ours.points.get(card.id, 0), theirs.points.get(card.id, 0)
        if own > other:
            part = PLACES if isinstance(card, Heart | Landmark) else CERTAIN
            # A preview tells what a move adds, so a total is news only if both moves have points.
            kind = "card-total" if other else "card"
            yield Argument(own - other, Difference(kind, own, other, card=card.id), part)
        own, other = ours.awaited.get(card.id, 0), theirs.awaited.get(card.id, 0)
        if 0 < own < other:
            yield Argument(other - own, Difference("card-nearer", own, other, card=card.id), PLACES)


def _hearts(ours: tuple[int, ...], theirs: tuple[int, ...]) -> _Weighed:
    if len(ours) > len(theirs):
        yield 1, Difference("heart", ours[-1])
    elif len(ours) < len(theirs):
        yield 1, Difference("keeps-heart", theirs=theirs[-1])
    elif (own := sum(ours)) > (other := sum(theirs)):
        yield own - other, Difference("heart-sides", own, other)
