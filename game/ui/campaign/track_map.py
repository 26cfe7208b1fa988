"""The Advancement track as a map to point at. `game.ui.campaign.branches` does the same with buttons."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from math import sin
from typing import NamedTuple

from game.art.boxes import box
from game.art.drawing import draw, moved
from game.art.geometry import HEX_PATH, RADIUS, xy
from game.art.palette import Palette
from game.art.pieces import heart
from game.editions.card import Card, Unlock
from game.editions.edition import Box, Edition
from game.editions.registry import name_of
from game.editions.track import START, Track
from game.engine.moves import RED_HEART
from game.engine.tiles import Tile
from game.landscape.cards import tiles_in
from game.landscape.tile import tile_art
from game.text import Text, message
from game.ui.campaign.countryside import countryside
from game.ui.campaign.layout import HEX_RADIUS, RIBBON_DROP, layout
from game.ui.core.app import Ui
from game.ui.core.markup import Action, Node, escape, h, raw

_SCALE = round(HEX_RADIUS / RADIUS, 3)
_CROSS = '<path class="track-x" d="M-4-4.2Q0-.5 4.2 4M4-4.4Q-.5 0-4 4.2"/>'
_TICK = '<path class="track-x" d="M-20 0-6 15 22-17"/>'
_BLANK = f'<path class="track-top" d="{HEX_PATH}"/>'
_RIM = moved(f'<path class="track-rim" d="{HEX_PATH}"/>', 0, 2, 1.14)
_COMPASS = """<g class="track-compass"><circle r="15"/><circle r="12"/>
<path d="M0-23 4-4 23 0 4 4 0 23-4 4-23 0-4-4Z"/>
<path d="M0-23 4-4-4 4-23 0H23L4 4-4-4 0 23V0Z" class="half"/></g>"""


class Marks(NamedTuple):
    """What is on a sheet, and what pointing at it does."""

    crossed: tuple[str, ...]
    #: Circles that can still be taken back.
    draft: tuple[str, ...]
    #: Hexes whose picture may be shown.
    unwrapped: Collection[str] = ()
    #: Each is given a circle, and the first a hex too. Without them the map is only to look at.
    go_to: Callable[[str], Action] | None = None
    take_back: Callable[[str], Action] | None = None
    #: Whether there are circles left to cross.
    more: bool = False


def track_map(ui: Ui, edition: Edition, marks: Marks) -> Node:
    t, track, sideways = ui.t, edition.track, ui.app.host.wants("room")
    size, spots, _ = layout(track, sideways)
    marked = {*marks.crossed, *marks.draft}
    reached = track.reached(marked)
    onward = track.crossable(marked) if marks.more else ()

    def circle(id: str) -> Node:
        state = (
            "drafted" if id in marks.draft else "crossed" if id in marked else "next" if id in onward else ""
        )
        act = marks.take_back if state == "drafted" else None if state == "crossed" else marks.go_to
        return _circle(id, spots[id], id in track.hearts, state, ui.palette, act and act(id))

    def hex(id: str) -> Node:
        face = _face(edition.things.get(id), id in marks.unwrapped or id == START, id in reached, ui.palette)
        free = id not in (START, *reached)
        return raw(
            "g.track-hex",
            face + _ribbon(place_name(t, id)),
            transform=f"translate({xy(spots[id])})",
            cls=None if free else "reached",
            on=marks.go_to(id) if marks.go_to and free else None,
            data_place=id,
        )

    visited = tuple(path.start == START or not marked.isdisjoint(path.circles) for path in track.paths)
    label = t("{n} of {total} circles crossed.", n=len(marked), total=len(track.circles))
    if reached:
        label += " " + t("Reached: {places}.", places=", ".join(place_name(t, id) for id in reached))
    return h(
        "svg.track-map",
        _land(track, sideways, ui.palette, visited),
        h("g", map(circle, track.circles)),
        h("g", map(hex, (START, *track.hexes))),
        viewBox=f"0 0 {size.real:g} {size.imag:g}",
        role="img",
        aria_label=t("Map of the campaign.") + f" {label}",
        cls="sideways" if sideways else None,
    )


def place_name(t: Text, id: str) -> str:
    return t(message("Start") if id == START else name_of(id))


@lru_cache(maxsize=256)
def _circle(id: str, spot: complex, hearted: bool, state: str, palette: Palette, on: Action | None) -> Node:
    if hearted:
        face = '<circle r="11"/>' + moved(heart(RED_HEART, palette), 0, 0.6, 0.6)
    else:
        face = '<circle r="8.2"/>'
    face = (
        '<rect x="-15" y="-15" width="30" height="30"/>' + face + _CROSS * (state in ("crossed", "drafted"))
    )
    looks = f"{state} hearted" if hearted else state
    return raw("g.track-circle", face, transform=f"translate({xy(spot)})", cls=looks, on=on, data_place=id)


@lru_cache(maxsize=2)
def _land(track: Track, sideways: bool, palette: Palette, visited: tuple[bool, ...]) -> Node:
    size, _, roads = layout(track, sideways)
    country = [
        countryside(track, path, sideways, palette, seen) for path, seen in zip(roads, visited, strict=True)
    ]
    ways = "".join("M" + " ".join(map(xy, road)) for road in roads.values())
    compass = complex(size.real - 44, size.imag - 46)
    return h(
        "g",
        raw("g", _parchment(size) + moved(_COMPASS, compass.real, compass.imag)),
        raw("g.track-ground", "".join(ground for ground, _ in country)),
        raw("g", f'<path class="track-verge" d="{ways}"/><path class="track-road" d="{ways}"/>'),
        [raw("g", props) for _, props in country],
    )


@cache
def _parchment(size: complex) -> str:
    """A sheet with worn edges, and a ruled frame."""
    corners = (5 + 5j, size.real - 5 + 5j, size - 5 - 5j, 5 + (size.imag - 5) * 1j)
    edge: list[complex] = []
    for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
        steps = int(abs(end - start) / 13)
        inward = (end - start) / abs(end - start) * 1j
        edge += (
            start + (end - start) * n / steps + inward * (sin(n * n) + sin(n / 2)) * 1.3 for n in range(steps)
        )
    frame = f'x="13" y="13" width="{size.real - 26:g}" height="{size.imag - 26:g}" rx="6"'
    return f'<path class="track-paper" d="M{" ".join(map(xy, edge))}Z"/><rect class="track-frame" {frame}/>'


@cache
def _face(reward: Unlock | None, unwrapped: bool, reached: bool, palette: Palette) -> str:
    """A hex shows a question mark until what it unlocks has been seen."""
    if isinstance(reward, Box):
        tiles = tiles_in(reward, palette) if unwrapped else ()
        markup = _BLANK + moved(box(reward.number, unwrapped, palette, tiles), -1, -6, 0.78)
    elif not unwrapped:
        markup = _BLANK + (_TICK if reached else '<text class="track-query" y="18">?</text>')
    elif not isinstance(reward, Card):
        markup = "".join(tile_art(Tile("MMMFVV"), 0, palette))
    elif tile := reward.tile:
        markup = "".join(tile_art(tile, 0, palette))
    else:
        drawing = reward.feature.drawing if reward.feature else ""
        markup = tile_art(Tile("MMMMMM"), 0, palette).base + moved(draw(drawing, palette, 2.4), 0, 16)
    return moved(_RIM + markup, 0, 0, _SCALE)


@cache
def _ribbon(name: str) -> str:
    width = min(len(name) * 6.4, 88)
    half = width / 2 + 6
    squeeze = f' textLength="{width}" lengthAdjust="spacingAndGlyphs"' if len(name) > 14 else ""
    band = f"M{-half - 5:g}-9H{half + 5:g}l-4 9 4 9H{-half - 5:g}l4-9Z"
    return moved(
        f'<path class="track-ribbon" d="{band}"/><text y="4.2"{squeeze}>{escape(name)}</text>', 0, RIBBON_DROP
    )
