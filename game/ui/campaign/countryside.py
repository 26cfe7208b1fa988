"""The country that the track winds through. It is a pencil sketch until the players get there."""

from functools import cache
from math import sin

from game.art import nature
from game.art.buildings import HOUSES, SAILS
from game.art.drawing import Drawing, Prop, paint, put
from game.art.geometry import xy
from game.art.palette import CONTRAST, Palette
from game.editions.track import START, Path, Track
from game.landscape import landmarks
from game.ui.campaign.layout import RIBBON_DROP, layout

# The ink of each kind of ground, and what grows on it. Nothing here comes out of a box.
_WOOD = ("forest-rim", (*nature.WOODS[0], *nature.WOODS[1], nature.MAPLE))
_FIELD = ("grain", (nature.WHEAT, nature.WHEAT, nature.HAYSTACK, nature.WHEAT, nature.BALE, nature.POPPIES))
_HAMLET = ("village-rim", (*HOUSES, nature.OAK))
_PASTURE = ("meadow-light", (nature.SHEEP, nature.BUSH, nature.LUPINS, nature.OAK, nature.TUFT, nature.FENCE))
_LANDS = (_WOOD, _HAMLET, _FIELD, _WOOD, _PASTURE, _WOOD, _FIELD, _HAMLET, _PASTURE)
#: Here and there, a plot with room around it gets one of these.
_SIGHTS = {"grain": landmarks.WINDMILL + put(SAILS, 0, -22), "village-rim": landmarks.CHURCH}

_PLOT = 15
_MARGIN = 26


@cache
def countryside(track: Track, path: Path, sideways: bool, palette: Palette, visited: bool) -> tuple[str, str]:
    """Markup for the ground beside a path, and for what stands on it."""
    inks = palette if visited else _sketch(palette)
    plots = _plots(track, sideways)[path]
    road = "M" + " ".join(map(xy, layout(track, sideways).roads[path][::2]))
    patches: dict[str, str] = {}
    for ink, prop in plots:
        patches[ink] = f"{patches.get(ink, '')}M{xy(prop.spot - 3 - 1j)}h6"
    ground = inks.stroke("meadow", 62, road) + inks.stroke("meadow", 38, "".join(patches.values()))
    shadows, props = paint((prop for _, prop in plots), inks)
    soil = "".join(inks.stroke(ink, 21, data) for ink, data in patches.items())
    return ground, soil + shadows + props


@cache
def _plots(track: Track, sideways: bool) -> dict[Path, list[tuple[str, Prop]]]:
    """Whatever stands clear of the roads and hexes, by the nearest path, with the ink of its ground."""
    size, spots, roads = layout(track, sideways)
    hexes = [spots[id] for id in (START, *track.hexes)]
    posts = [(point, path) for path, road in roads.items() for point in road[2::4]]
    plots: dict[Path, list[tuple[str, Prop]]] = {path: [] for path in roads}
    sights: list[Prop] = []
    for row in range(int((size.imag - 2 * _MARGIN) / _PLOT)):
        for column in range(int((size.real - 2 * _MARGIN) / _PLOT)):
            chance = _chance(row, column)
            spot = complex(column + row % 2 / 2 + chance / 2, row + 0.7 + chance * 7 % 0.5) * _PLOT
            spot += _MARGIN * (1 + 1j)
            if chance > 0.74 or any(_hides(hex - spot) for hex in hexes):
                continue
            crown = spot - 7j
            distances = [abs(point - crown) for point, _ in posts]
            if 25 < (distance := min(distances)) < 62:
                post, path = posts[distances.index(distance)]
                ink, drawings = _LANDS[
                    (track.paths.index(path) + 2 * _side(roads[path], post, spot)) % len(_LANDS)
                ]
                drawing = drawings[int(chance * 1000) % len(drawings)]
                if distance > 36 and row > 1 and ink in _SIGHTS and _is_rare(_SIGHTS[ink], spot, sights):
                    sights.append(Prop(_SIGHTS[ink], spot, 0.85, lead=10))
                    plots[path].append((ink, sights[-1]))
                else:
                    plots[path].append((ink, Prop(drawing, spot, 0.85)))
    return plots


def _chance(row: int, column: int) -> float:
    """From 0 to 1, without a pattern, and the same at every visit."""
    return sin(row * 12.9898 + column * 78.233) * 43758.5453 % 1


def _hides(offset: complex) -> bool:
    return abs(offset.real) < 56 and (abs(offset + 6j) < 44 or abs(offset.imag + RIBBON_DROP + 6) < 20)


def _side(road: list[complex], post: complex, spot: complex) -> bool:
    return ((spot - post) / (road[-1] - road[0])).imag > 0


def _is_rare(drawing: Drawing, spot: complex, sights: list[Prop]) -> bool:
    return all(abs(sight.spot - spot) > 260 for sight in sights if sight.drawing == drawing)


@cache
def _sketch(palette: Palette) -> Palette:
    """The same inks as shades of the parchment, with the ground left bare."""
    darkest, lightest = ("252a46", "6a7199") if palette.dusk else ("a98a58", "fffbea")
    if palette is CONTRAST:
        darkest, lightest = "aaaaaa", "ffffff"

    def shade(colour: str) -> str:
        light = sum(bytes.fromhex(colour[1:7])) / (3 * 255)
        ends = zip(bytes.fromhex(darkest), bytes.fromhex(lightest), strict=True)
        return f"#{bytes(int(low + (high - low) * light) for low, high in ends).hex()}{colour[7:]}"

    bare = dict.fromkeys(("meadow", "glow", *(ink for ink, _ in _LANDS)), "")
    return Palette("sketch", {name: colour and shade(colour) for name, colour in palette.inks.items()} | bare)
