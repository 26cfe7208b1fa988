"""The flat top of a tile as printed. It turns with the tile as a whole."""

from functools import lru_cache
from itertools import pairwise

from game.content.chance import Chance
from game.engine.tiles import CLOUD, FOREST, GRAIN, MEADOW, NAMES, STREAM, TRACK, VILLAGE, Tile
from game.view.art.areas import Area, runs
from game.view.art.geometry import HEX_PATH, polygon, towards, xy
from game.view.art.lines import Course, points_of
from game.view.art.palette import Palette
from game.view.art.plan import POND, TUNNEL, Plan, Site, plan_of


def _disc(spot: complex, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 1 "
    return f"M{xy(spot - radius)}{arc}{2 * radius:g} 0{arc}{-2 * radius:g} 0"


def _blob(spot: complex, radius: float, chance: Chance) -> str:
    """A soft, uneven patch."""
    points = [spot + towards(side) * radius * chance.between(0.9, 1.35) for side in range(6)]
    bends = (f"Q{xy(a)} {xy((a + b) / 2)}" for a, b in pairwise([*points, points[0]]))
    return f"M{xy((points[-1] + points[0]) / 2)}{''.join(bends)}"


def _segment(site: Site, start: complex, end: complex) -> str:
    """A line in a site's own terms: real along the course, imaginary across it."""
    return f"M{xy(site.spot + site.heading * start)} {xy(site.spot + site.heading * end)}"


def _furrows(field: Area, heading: complex) -> str:
    """Parallel rows that stop just short of the field's border."""
    border = [point / heading for point in field.border]
    cuts: dict[int, list[float]] = {}
    for a, b in pairwise([*border, border[0]]):
        low, high = sorted((a.imag, b.imag))
        for row in range(int(low // 7) + 1, int(high // 7) + 1):
            cuts.setdefault(row, []).append(a.real + (b - a).real * (row * 7 - a.imag) / (b - a).imag)
    return "".join(
        f"M{xy(complex(start + 3.5, row * 7) * heading)} {xy(complex(end - 3.5, row * 7) * heading)}"
        for row, found in cuts.items()
        for start, end in zip(sorted(found)[::2], sorted(found)[1::2], strict=False)
        if end - start > 9
    )


def _area(shape: Area, edges: str, chance: Chance, palette: Palette) -> str:
    name = NAMES[shape.terrain]
    markup = palette.fill(name, shape.data)
    if shape.terrain != CLOUD:
        markup = palette.stroke(f"{name}-rim", 4.5, shape.shores, blunt=True) + markup
    if shape.terrain == GRAIN:
        rows = _furrows(shape, towards(chance.below(3)))
        markup += palette.stroke("furrow", 3.6, rows) + palette.stroke("ear", 1.3, rows, ".9 3.1")
    elif shape.terrain == VILLAGE:
        parts = runs(edges, VILLAGE)
        hub = sum(towards(side + (width - 1) / 2) * (26 - 4.4 * width) for side, width in parts) / len(parts)
        sides = [towards(side) for side in range(6) if edges[side] == VILLAGE]
        lanes = "".join(f"M{xy(out * 43.3)}Q{xy(out * 24)} {xy(hub)}" for out in sides)
        markup += palette.stroke("lane", 5, lanes, blunt=True) + palette.fill("lane", _disc(hub, 5))
    return markup


def _streams(streams: list[Course], chance: Chance, palette: Palette) -> str:
    data = "".join(course.data() for course in streams)
    ponds = [points_of(course)[-1] for course in streams if course.dead_end]
    markup, shape = "", str(chance.bits())
    for ink, width in (("bank", 20), ("stream", 15), ("shallows", 8.5)):
        markup += palette.stroke(ink, width, data, blunt=True)
        markup += palette.fill(ink, "".join(_blob(p, POND + width / 2 - 6.5, Chance(shape)) for p in ponds))
    ripples = ""
    for course in streams:
        points = points_of(course)
        for index, side in ((1, 0.35j), (4, -0.4j), (7, 0.3j), (10, -0.3j)):
            a, b = points[index : index + 2]
            aside = (b - a) / abs(b - a) * side * 7
            ripples += f"M{xy(a + aside)} {xy(a + (b - a) * chance.between(0.4, 0.9) + aside)}"
    return markup + palette.stroke("foam", 1, ripples)


def _tracks(plan: Plan, palette: Palette) -> str:
    tracks = [course for course in plan.courses if course.terrain == TRACK]
    markup = palette.stroke("track", 14, "".join(course.data() for course in tracks), blunt=True)
    decks = "".join(_segment(site, -14, 14) for site in plan.bridges)
    markup += palette.stroke("shadow", 25, decks, blunt=True) + palette.stroke("stone", 18, decks, blunt=True)
    walls = "".join(_segment(site, y - 15, y + 15) for site in plan.bridges for y in (-9j, 9j))
    markup += palette.stroke("plum", 3, walls) + palette.stroke("wall", 1.2, walls, "0 5")
    for course in tracks:
        # A whole number of sleepers, with half a gap at each end, keeps their beat from tile to tile.
        length = sum(abs(b - a) for a, b in pairwise(points_of(course)))
        gap = length / round(length / 5.4) - 2.4
        dashes = f"0 {gap / 2:.2f} 2.4 {gap / 2:.2f}"
        markup += palette.stroke("sleeper", 11, course.data(), dashes, blunt=True)
    roads = "".join(_segment(site, -15j, 15j) for site in plan.crossings)
    markup += palette.stroke("wood", 9.5, roads) + palette.stroke("road", 8, roads)
    rails = "".join(course.data(offset) for course in tracks for offset in (-3, 3))
    return markup + palette.stroke("rail", 1.4, rails, blunt=True)


def _roof(plan: Plan, palette: Palette) -> str:
    """An area's way across a line: a mound, with a stone arch wherever the line passes under it."""
    mouths = [
        Site(out * TUNNEL, out) for course in plan.courses for out in map(towards, (course.start, course.end))
    ]
    arches = "".join(
        f"M{xy(spot + out * (4 - 10j))}Q{xy(spot - out * 7)} {xy(spot + out * (4 + 10j))}"
        for spot, out in mouths
    )
    hollows = "".join(
        polygon(spot + out * point for point in (-2 - 7j, 4 - 7j, 4 + 7j, -2 + 7j)) for spot, out in mouths
    )
    return (
        palette.fill(NAMES[plan.roof], _disc(0j, TUNNEL + 1))
        + palette.fill("sun", _disc(0j, TUNNEL - 3))
        + palette.fill("dark", hollows)
        + palette.stroke("stone", 4, arches)
    )


@lru_cache(maxsize=256)
def ground(tile: Tile, palette: Palette) -> str:
    plan, chance = plan_of(tile), Chance("ground", tile.edges)
    markup = palette.fill("meadow", HEX_PATH)
    if not {FOREST, GRAIN, VILLAGE, CLOUD} >= set(tile.edges):
        turn = chance.between(0, 6)
        spots = [(towards(turn + 2 * index) * 24, 13 - 2 * index) for index in range(3)]
        markup += palette.fill("meadow-light", "".join(_blob(spot, size, chance) for spot, size in spots))
    markup += "".join(_area(shape, tile.edges, chance, palette) for shape in plan.areas)
    for terrain, points in plan.trails:
        data = f"M{' '.join(map(xy, points))}"
        markup += palette.stroke(NAMES[terrain], 5 if terrain == MEADOW else 9, data)
    markup += _streams([course for course in plan.courses if course.terrain == STREAM], chance, palette)
    markup += _tracks(plan, palette)
    return markup + (_roof(plan, palette) if plan.roof else "")
