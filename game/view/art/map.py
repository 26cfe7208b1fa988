"""Whole maps: for the page, as a picture to keep, and as a thumbnail."""

from collections.abc import Mapping

from game.cards.surroundings import balloon_cells
from game.engine.board import Board, Placed
from game.engine.hexes import SIDES, Cell
from game.engine.tiles import CLOUD, FOREST, GRAIN, STREAM, TRACK, VILLAGE
from game.view.art.areas import COVERS
from game.view.art.drawing import moved, picture
from game.view.art.geometry import APOTHEM, bounds, centre, outline, towards
from game.view.art.palette import Palette
from game.view.art.pieces import balloon, heart
from game.view.art.tile import THICKNESS, tile_art

#: The ink and the width of each terrain's brush in a thumbnail.
_THUMBNAIL = {
    CLOUD: ("cloud", 48),
    GRAIN: ("grain", 48),
    VILLAGE: ("tile", 48),
    FOREST: ("spruce", 48),
    STREAM: ("stream", 20),
    TRACK: ("rail", 11),
}
_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;"}


def tiles_art(tiles: Mapping[Cell, Placed], palette: Palette) -> str:
    """Tiles and their hearts, in map coordinates."""
    rows = sorted(tiles.items(), key=lambda item: item[0][::-1])
    arts = [(tile_art(placed.tile, placed.rotation, palette), centre(cell)) for cell, placed in rows]
    parts = [moved(art[layer], *at) for layer in range(3) for art, at in arts]
    parts += [moved(heart(placed.heart, palette), *centre(cell)) for cell, placed in rows if placed.heart]
    return "".join(parts)


def map_art(board: Board, palette: Palette) -> str:
    """All tiles, hearts and the balloon, in map coordinates."""
    balloons = (moved(balloon(palette), *centre(cell)) for cell in balloon_cells(board))
    return tiles_art(board.tiles, palette) + "".join(balloons)


def _text(title: str) -> str:
    """Any text as XML, which cannot hold control characters or halves of surrogate pairs even escaped."""
    allowed = (c if " " <= c < "\ud800" or "\ue000" <= c < "\ufffe" or c > "\uffff" else " " for c in title)
    return "".join(allowed).translate(_ESCAPES)


def _halo(board: Board, palette: Palette) -> str:
    """Rings of light round the land, like the shallows round an island."""
    shore = outline(board.tiles)
    return moved("".join(palette.stroke("aura", width, shore) for width in (108, 72, 38)), 0, THICKNESS / 2)


def map_svg(board: Board, palette: Palette, *, title: str = "", background: bool = True) -> str:
    """A document that stands alone. Its `title` is the name that viewers and screen readers give it."""
    x, y, width, height = bounds(board.tiles, 76)
    size = f'width="{width:g}" height="{height:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x:g} {y:g} {width:g} {height:g}"'
        f' {size} role="img">'
        + (f"<title>{_text(title)}</title>" if title else "")
        + (f'<rect x="{x:g}" y="{y:g}" {size} fill="{palette.table}"/>' if background else "")
        + (_halo(board, palette) if background else "")
        + f"{map_art(board, palette)}</svg>"
    )


def mini_map(board: Board, palette: Palette) -> str:
    """A flat thumbnail with one path for each terrain."""

    def whole(*points: complex) -> str:
        return " ".join(f"{round(point.real)} {round(point.imag)}" for point in points)

    data = dict.fromkeys(_THUMBNAIL, "")
    for cell, placed in board.tiles.items():
        at = complex(*centre(cell))
        for terrain in data.keys() & set(placed.edges):
            first, *others = (towards(side) for side in SIDES if placed.edges[side] == terrain)
            if terrain in COVERS:
                data[terrain] += f"M{whole(*(at + out * 25 for out in (first, *others, first)))}"
            else:
                start = whole(at + first * APOTHEM)
                data[terrain] += "".join(
                    f"M{start}Q{whole(at, at + out * APOTHEM)}" for out in others or [0j]
                )
    land = outline(board.tiles)
    markup = moved(palette.fill("rock", land), 0, THICKNESS * 1.5) + palette.fill("meadow", land)
    markup += "".join(
        palette.stroke(ink, width, data[terrain]) for terrain, (ink, width) in _THUMBNAIL.items()
    )
    return picture(markup, bounds(board.tiles, 18))
