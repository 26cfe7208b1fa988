"""The flat top of a tile. It turns with the tile as a whole, but its light and shade do not."""

from functools import lru_cache
from itertools import pairwise
from math import pi, sin

from game.art.geometry import HEX_PATH, disc, rounded, towards, xy
from game.art.palette import Palette
from game.engine.chance import Chance
from game.engine.tiles import FOREST, GRAIN, MEADOW, NAMES, STREAM, TRACK, VILLAGE, Tile
from game.landscape.areas import COVERS, Area, runs
from game.landscape.fields import patchwork
from game.landscape.lines import Course, points_of
from game.landscape.plan import Plan, Site, plan_of

#: These stand in a path for a shift down or up the screen, whichever way the tile is turned. A shifted
#: copy under a shape is the side of it that the viewer sees: an embankment, or a stream's far bank.
_LOWER, _HIGHER = "<lower", "<higher"
#: A pond is two overlapping pools: where each lies, and its share of the radius.
_COVES = ((1 - 3j, 1), (3 + 7j, 0.75))
#: The lane at a grade crossing, which winds away to a footpath on either side.
_ROAD = (4 + 20j, -1 + 13j, 6j, -6j, 1 - 13j, -4 - 20j)
#: From the outside in: an ink, half its width at an edge, how far it swells, and how far it lags.
_WATERS = (("bank", 9.4, 5.2, 0.4), ("shallows", 7.2, 4.6, 0), ("stream", 4.4, 3.2, -0.5))
#: A knoll's sunny side, and the shade behind it.
_KNOLL = (-1.2 + 0.1j, -0.5 - 0.7j, 0.4 - 0.8j, 0.8, -0.2 + 0.4j)
_LEE = (0.3 - 0.8j, 1.3 + 0.1j, 0.5 + 0.6j, -1.1 + 0.4j, 0.7 + 0.2j)


def _blob(spot: complex, radius: float, chance: Chance) -> str:
    """A soft, uneven patch."""
    return rounded([spot + towards(side) * radius * chance.between(0.85, 1.4) for side in range(6)])


def _segment(site: Site, start: complex, end: complex) -> str:
    """A line in a site's own terms: real along the course, imaginary across it."""
    return f"M{xy(site.spot + site.heading * start)} {xy(site.spot + site.heading * end)}"


def _area(shape: Area, edges: str, chance: Chance, palette: Palette) -> str:
    name = NAMES[shape.terrain]
    markup = palette.fill(name, shape.data)
    if shape.terrain == FOREST:
        bays = (disc(point, chance.between(2, 4.8)) for point in shape.rim if abs(point) < 38)
        markup += palette.fill(name, "".join(bays))
    elif shape.terrain == GRAIN:
        markup = palette.fill("grain-rim", shape.fringe).replace("<path", _LOWER) + markup
        markup += patchwork(shape.border, edges.count(GRAIN), chance, palette)
    elif shape.terrain == VILLAGE:
        markup = palette.fill("village-rim", shape.fringe).replace("<path", _LOWER) + markup
        parts = runs(edges, VILLAGE)
        hub = sum(towards(side + (width - 1) / 2) * (26 - 4.4 * width) for side, width in parts) / len(parts)
        sides = [towards(side) for side in range(6) if edges[side] == VILLAGE]
        lanes = "".join(f"M{xy(out * 43.3)}C{xy(out * 32)} {xy(out * (22 - 7j))} {xy(hub)}" for out in sides)
        square = _blob(hub, 4 + 2.4 * len(sides), chance)
        stones = (out * complex(chance.between(16, 40), chance.between(-12, 12)) for out in sides * 4)
        markup += palette.stroke("lane", 5.6, lanes, blunt=True)
        markup += palette.fill("lane", square + "".join(f"M{xy(stone)}h2l.6 1.4h-2.4" for stone in stones))
    return markup


def _ribbon(course: Course, half: float, swell: float, phase: float, short: float = 0) -> str:
    """A band along a course. It is as wide as every other at the tile's edges, and breathes between them."""
    points, banks = points_of(course)[::2], []
    headings = [-towards(course.start), *(b - a for a, b in zip(points, points[2:], strict=False))]
    headings.append(towards(course.end) * (-1 if course.dead_end else 1))
    points[0] += headings[0] * short
    points[-1] -= headings[-1] * short
    for way in (1j, -1j):
        widths = (
            half + swell * sin(i * pi / 6) * (0.25 + sin(phase + i * 1.1 + way.imag / 2)) for i in range(7)
        )
        bank = [p + h / abs(h) * way * w for p, h, w in zip(points, headings, widths, strict=True)]
        first, *bends, last = bank if way == 1j else bank[::-1]
        ends = [*((a + b) / 2 for a, b in pairwise(bends)), last]
        banks.append(f"{xy(first)}Q" + " ".join(f"{xy(a)} {xy(b)}" for a, b in zip(bends, ends, strict=True)))
    return f"M{'L'.join(banks)}Z"


def _streams(plan: Plan, chance: Chance, palette: Palette) -> str:
    streams = [course for course in plan.courses if course.terrain == STREAM]
    markup, shape, phase = "", str(chance.bits()), chance.between(0, 2 * pi)
    for ink, half, swell, lag in _WATERS:
        data = "".join(_ribbon(course, half, swell, phase + lag) for course in streams)
        layer = palette.fill(ink, data)
        if plan.pond:
            spot, radius = plan.pond.spot, plan.pond.radius + half - 7
            coves = (_blob(spot + aside, radius * size, Chance(shape)) for aside, size in _COVES)
            layer += palette.fill(ink, "".join(coves))
        if ink == "shallows":
            far_bank = "".join(_ribbon(course, half, swell, phase, 1.4) for course in streams)
            markup += palette.fill("rock", far_bank).replace("<path", _HIGHER)
        markup += layer
    return markup


def _tracks(plan: Plan, palette: Palette) -> str:
    tracks = [course for course in plan.courses if course.terrain == TRACK]
    bed = "".join(course.data() for course in tracks)
    markup = palette.stroke("shadow", 16, bed, blunt=True).replace("<path", _LOWER)
    markup += palette.stroke("ballast", 15.6, bed, blunt=True) + palette.stroke("track", 8.4, bed, blunt=True)
    decks = "".join(_segment(site, -14, 14) for site in plan.bridges)
    markup += palette.stroke("shadow", 25, decks, blunt=True) + palette.stroke("stone", 18, decks, blunt=True)
    walls = "".join(_segment(site, y - 15, y + 15) for site in plan.bridges for y in (-9j, 9j))
    markup += palette.stroke("rock", 4.4, walls) + palette.stroke("wall", 3, walls, "5.2 1", blunt=True)
    for course in tracks:
        # A whole number of sleepers, with half a gap at each end, keeps their beat from tile to tile.
        length = sum(abs(b - a) for a, b in pairwise(points_of(course)))
        gap = length / round(length / 5.4) - 1.6
        dashes = f"0 {gap / 2:.2f} 1.6 {gap / 2:.2f}"
        markup += palette.stroke("sleeper", 10.6, course.data(), dashes, blunt=True)
    roads = "".join(f"M{' '.join(xy(spot + way * p) for p in _ROAD)}" for spot, way in plan.crossings)
    markup += palette.stroke("road", 5, roads)
    planks = "".join(_segment(site, y - 4.5, y + 4.5) for site in plan.crossings for y in (-4.6j, 0, 4.6j))
    markup += palette.stroke("wood", 2.6, planks, blunt=True)
    rails = "".join(course.data(offset) for course in tracks for offset in (-2.5, 2.5))
    return markup + palette.stroke("rail", 0.7, rails, blunt=True)


@lru_cache(maxsize=64)
def _pasture(kind: int, palette: Palette) -> str:
    """Knolls that are lit from the upper left, tufts and flowers. All meadows share a few kinds."""
    chance, lit, shaded, petals = Chance("pasture", str(kind)), "", "", ""
    for index in range(3):
        top, r = towards(kind * 0.7 + 2 * index) * (21 + index) + 2j, 19 - 2 * index
        lit += rounded([top + r * point for point in _KNOLL])
        shaded += rounded([top + r * point for point in _LEE])
    for index in range(5):
        spot = towards(index * 2.29 + kind) * chance.between(12, 38)
        shaded += f"M{xy(spot)}l-1.6-3 2.2 1.6 .6-3 .8 3 2-1.6-1.4 3z"
        if index % 4 == 0:
            petals += f"M{xy(spot * 0.8)}l1 1 1-1-1-1zm3-2l1 1 1-1-1-1zm2 3l1 1 1-1-1-1z"
    return palette.fill("rise", lit) + palette.fill("slope", shaded) + palette.fill("petal", petals)


@lru_cache(maxsize=64)
def _brushwork(kind: int, palette: Palette) -> str:
    """Light and dark dabs over all terrain, slanted as one hand would make them."""
    chance, dabs = Chance("brushwork", str(kind)), []
    for index in range(10):
        spot, long = towards(index * 2.29 + kind) * 11 * index**0.5, chance.between(7, 13) * (1 - index / 22)
        half = long * towards(chance.between(-0.6, -0.1))
        stroke = f"q{xy(half * (0.6 - 0.5j))} {xy(half * 2)}q{xy(half * (-0.7 - 0.05j))} {xy(half * -2)}"
        dabs.append(f"M{xy(spot - half)}{stroke}m{xy(half * (0.3 + 0.3j))}{stroke}")
    return palette.fill("wash", "".join(dabs[::2])) + palette.fill("blot", "".join(dabs[1::2]))


def ground(tile: Tile, palette: Palette, rotation: int = 0) -> str:
    markup, down = palette.fill("meadow", HEX_PATH), (0.5 + 1.5j) / towards(rotation)
    kind = (sum(tile.edges.encode()) + rotation) % 7
    if any(edge not in COVERS for edge in tile.edges):
        markup += _pasture(kind, palette)
    printed = _printed(tile, palette)
    for mark, shift in ((_LOWER, down), (_HIGHER, -down * 0.8)):
        printed = printed.replace(mark, f'<path transform="translate({xy(shift)})"')
    markup += f'<g transform="rotate({60 * rotation})">{printed}</g>' if rotation else printed
    return markup + _brushwork(kind, palette)


@lru_cache(maxsize=256)
def _printed(tile: Tile, palette: Palette) -> str:
    plan, chance = plan_of(tile), Chance("ground", tile.edges)
    markup = "".join(_area(shape, tile.edges, chance, palette) for shape in plan.areas)
    for terrain, points in plan.trails:
        data = f"M{' '.join(map(xy, points))}"
        if terrain == MEADOW:
            markup += palette.stroke("meadow", 2.6, data)
        else:
            markup += palette.stroke(NAMES[terrain], 9, data)
    markup += _streams(plan, chance, palette)
    return markup + _tracks(plan, palette)
