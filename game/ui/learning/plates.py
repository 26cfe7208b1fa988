"""The rulebook's pictures and tables that are no examples of play."""

from game.art.boxes import box_picture
from game.art.drawing import picture as svg
from game.art.geometry import bounds
from game.art.palette import Palette
from game.art.pieces import marker
from game.editions.edition import Edition
from game.editions.registry import DEFAULT
from game.engine.game import TASKS_AT_ONCE
from game.engine.tiles import FOREST, GRAIN, MEADOW, STREAM, TRACK, VILLAGE, Tile
from game.landscape.map import map_art, map_svg
from game.landscape.scenes import lay_out, showcase
from game.landscape.tile import tile_svg
from game.text import Text
from game.ui.core.icons import terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.widgets import picture
from game.ui.core.words import terrain_name

_SAMPLES = {
    FOREST: "FFFFFM",
    GRAIN: "GGGGGM",
    VILLAGE: "VVVVVM",
    TRACK: "TMMTMM",
    STREAM: "SMMSMM",
    MEADOW: "MMMMMM sheep=2",
}
#: The first tiles of a Duel, and where each side lays them.
_OPENING = ("GGGGGG task=G", "SMSMMM task=S", "VVVMMG task=V", "FFFVVM")
_RED, _BLUE = ("0,0,0", "1,0,4", "0,1,5", "1,1,5"), ("0,0,0", "-1,0,2", "0,-1,2", "1,-1,0")


def _gallery(*items: tuple[str, Child]) -> Node:
    return h("ul.rule-gallery", [h("li", picture(art), h("span", label)) for art, label in items])


def _tile(notation: str, palette: Palette) -> str:
    return tile_svg(Tile.parse(notation), 0, palette)


def landscape(t: Text, palette: Palette) -> Node:
    art = picture(map_svg(showcase(), palette, background=False))
    return h(
        "div.rule-landscape",
        art,
        role="img",
        aria_label=t("A small land of forests, fields and villages, with a stream and a track."),
    )


def terrains(t: Text, palette: Palette) -> Node:
    return _gallery(
        *((_tile(tile, palette), (terrain_badge(x), " ", terrain_name(t, x))) for x, tile in _SAMPLES.items())
    )


def pieces(t: Text, palette: Palette) -> Node:
    return _gallery(
        (_tile("SMGSMF", palette), t("Landscape tile")),
        (_tile("VVVMMG task=V", palette), t("Task tile")),
        (svg(marker(VILLAGE, 5, None, palette), (-36, -56, 72, 72)), t("Task marker")),
    )


def piles(t: Text, palette: Palette) -> Node:
    return _gallery(
        (_tile("GGGGMM task=G", palette), t("0, 1 or 2 markers: a Task tile")),
        (_tile("TVMTFM", palette), t("3 markers: a Landscape tile")),
    )


def boxes(t: Text, palette: Palette) -> Node:
    return _gallery(
        *((box_picture(number, False, palette), t(box.name)) for number, box in DEFAULT.boxes.items())
    )


def titles(edition: Edition, t: Text, _: Palette) -> Node:
    circles = any(rank.circles for rank in edition.ranks)
    head = h(
        "tr", [h("th", name, scope="col") for name in (t("From"), t("Title"), *[t("Circles")] * circles)]
    )
    rows = [
        h("tr", h("td", rank.points), h("th", t(rank.name), scope="row"), [h("td", rank.circles)] * circles)
        for rank in edition.ranks
    ]
    return h("table.rule-titles", h("thead", head), h("tbody", rows))


def task_types(edition: Edition, t: Text, palette: Palette) -> Node:
    samples = {tile.task: str(tile) for tile in reversed(edition.first_game.tiles)}
    return _gallery(
        *(
            (_tile(samples[x], palette), (terrain_badge(x), " ", terrain_name(t, x)))
            for x in edition.task_types
        )
    )


def sides(t: Text, palette: Palette) -> Node:
    def land(moves: tuple[str, ...]) -> str:
        lines = "\n".join(f"{move} {tile}" for move, tile in zip(moves, _OPENING, strict=True))
        board = lay_out(lines)
        return svg(map_art(board, palette), bounds(board.tiles, 18))

    return h("div.rule-sides", _gallery((land(_RED), t("Red")), (land(_BLUE), t("Blue"))))


def shared_piles(t: Text, palette: Palette) -> Node:
    return _gallery(
        (_tile("FMGMVM task=W", palette), t("Fewer than {n} on either map: a Task tile", n=TASKS_AT_ONCE)),
        (_tile("TVMTFM", palette), t("{n} or more on both maps: a Landscape tile", n=TASKS_AT_ONCE)),
    )
