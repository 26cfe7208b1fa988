"""Whole maps: for the page, as a picture to keep, and as a thumbnail."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.art.drawing import moved, picture
from game.art.geometry import APOTHEM, bounds, centre, corner, outline, towards, xy
from game.art.palette import Palette
from game.art.pieces import heart
from game.editions.card import Scoring
from game.engine.board import Board, Placed
from game.engine.hexes import SIDES, Cell
from game.engine.tiles import CLOUD, FOREST, GRAIN, STREAM, TRACK, VILLAGE, Terrain
from game.landscape.laid import laid_art, places
from game.landscape.surroundings import water
from game.landscape.tile import THICKNESS

#: In a thumbnail: the ink of each area, and the ink and the width of each line.
_AREA_INKS = {CLOUD: "cloud", GRAIN: "grain", VILLAGE: "tile", FOREST: "spruce"}
_LINE_INKS = {STREAM: ("stream", 18), TRACK: ("rail", 9)}
_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;"}


def tiles_art(tiles: Mapping[Cell, Placed], palette: Palette) -> str:
    """Tiles and their hearts, in map coordinates."""
    rows = sorted(places(tiles), key=lambda item: item[0].cell[::-1])
    arts = [(laid_art(place, placed, palette), centre(place.cell)) for place, placed in rows]
    parts = [moved(art[layer], *at) for layer in range(5) for art, at in arts if art[layer]]
    parts += [moved(heart(placed.heart, palette), *centre(at.cell)) for at, placed in rows if placed.heart]
    return "".join(parts)


def map_art(board: Board, palette: Palette, cards: Iterable[Scoring] = ()) -> str:
    """All tiles and hearts, and the figures of these cards, in map coordinates."""
    figures = (figure for card in cards for figure in card.figures(board, palette))
    return tiles_art(board.tiles, palette) + "".join(moved(art, *centre(cell)) for cell, art in figures)


def xml_text(title: str) -> str:
    """Any text as XML, which cannot hold control characters or halves of surrogate pairs even escaped."""
    allowed = (c if " " <= c < "\ud800" or "\ue000" <= c < "\ufffe" or c > "\uffff" else " " for c in title)
    return "".join(allowed).translate(_ESCAPES)


def map_svg(
    board: Board, palette: Palette, cards: Iterable[Scoring] = (), *, title: str = "", background: bool = True
) -> str:
    """A document that stands alone. Its `title` is the name that viewers and screen readers give it."""
    x, y, width, height = bounds(board.tiles, 76)
    size = f'width="{width:g}" height="{height:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x:g} {y:g} {width:g} {height:g}"'
        f' {size} role="img">'
        + (f"<title>{xml_text(title)}</title>" if title else "")
        + (f'<rect x="{x:g}" y="{y:g}" {size} fill="{palette.table}"/>' if background else "")
        + (water(board.tiles, palette) if background else "")
        + f"{map_art(board, palette, cards)}</svg>"
    )


@cache
def _stencil(terrain: Terrain, sides: tuple[int, ...]) -> str:
    """Relative path data from a tile's centre, for a terrain that lies on these sides."""
    if terrain in _AREA_INKS:
        return "".join(f"l{xy(corner(side))} {xy(corner(side + 1) - corner(side))}z" for side in sides)
    first, *others = (towards(side) * APOTHEM for side in sides)
    return "".join(f"m{xy(first)}q{xy(-first)} {xy(end - first)}m{xy(-end)}" for end in others or [0j])


def mini_map(board: Board, palette: Palette) -> str:
    """A flat thumbnail with one path for each terrain."""
    data = dict.fromkeys((*_AREA_INKS, *_LINE_INKS), "")
    for cell, placed in board.tiles.items():
        start = f"M{xy(complex(*centre(cell)))}"
        for terrain in data.keys() & set(placed.edges):
            sides = tuple(side for side in SIDES if placed.edges[side] == terrain)
            data[terrain] += start + _stencil(terrain, sides)
    land = outline(board.tiles)
    markup = moved(palette.fill("rock", land), 0, THICKNESS * 1.5) + palette.fill("meadow", land)
    markup += "".join(palette.fill(ink, data[terrain]) for terrain, ink in _AREA_INKS.items())
    markup += "".join(palette.stroke(*pen, data[terrain]) for terrain, pen in _LINE_INKS.items())
    return picture(markup, bounds(board.tiles, 18))
