"""A finished map at each size, in each palette and to other eyes: ``python -m tests.landscape.views DIR``."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.art.geometry import APOTHEM, bounds
from game.art.palette import CONTRAST, DARK, LIGHT
from game.art.seasons import palette_of
from game.editions.registry import deal
from game.landscape.laid import places, seams
from game.landscape.map import map_art
from game.landscape.surroundings import water
from tests.art.sight import EYES
from tests.browser.engines import launch_chromium
from tests.games import play
from tests.tour.table import well_played

STYLES = Path(__file__).parents[2] / "game/ui/play/table_land.css"
SEASONS = [LIGHT, *(palette_of(season, False) for season in ("autumn", "winter", "spring"))]
DUSKS = [DARK, *(palette_of(season, True) for season in ("autumn", "winter", "spring"))]


def view(board, palette, width, height, cell, eyes="usual"):
    """The middle of the map, with cells so many pixels wide."""
    x, y, wide, high = bounds(board.tiles)
    across, down = (pixels * 2 * APOTHEM / cell for pixels in (width, height))
    x, y = x + (wide - across) / 2, y + (high - down) / 2
    plain, wooded = map("".join, zip(*(seams(place) for place, _ in places(board.tiles)), strict=True))
    matrix = " ".join(f"{r} {g} {b} 0 0" for r, g, b in EYES[eyes])
    return (
        f'<svg width="{width}" height="{height}" viewBox="{x} {y} {across} {down}"'
        f' data-contrast="{"high" * (palette is CONTRAST)}"'
        f' style="background: {palette.table}; filter: url(#{eyes})">'
        f'<filter id="{eyes}"><feColorMatrix values="{matrix} 0 0 0 1 0"/></filter>'
        f"{water(board.tiles, palette)}{map_art(board, palette)}"
        f'<g class="seams" style="--zoom: {width / across}"><path d="{plain}"/>'
        f'<path class="wooded" d="{wooded}"/></g></svg>'
    )


def sheets(board):
    phones = [(palette, "usual") for palette in (LIGHT, DARK, CONTRAST)] + [(LIGHT, "deuteranopia")]
    phones += [(palette, "usual") for palette in SEASONS[1:]] + [(DARK, "deuteranopia")]
    return {
        "desktop": [view(board, LIGHT, 1600, 1000, 84)],
        "close": [view(board, LIGHT, 1600, 600, 190), view(board, DARK, 1600, 400, 150)],
        "phones": [view(board, palette, 400, 500, 26, eyes) for palette, eyes in phones],
        "seasons": [view(board, palette, 400, 500, 80) for palette in SEASONS + DUSKS],
        "colour-blind-and-contrast": [
            *(view(board, p, 400, 500, 70, "deuteranopia") for p in (*SEASONS, *DUSKS[:2])),
            view(board, LIGHT, 400, 500, 70, "protanopia"),
            view(board, CONTRAST, 400, 500, 70),
        ],
    }


def main(folder):
    board = play(deal("tour", ()), well_played("tour").moves).board
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 1600, "height": 1000})
        for name, views in sheets(board).items():
            page.set_content(f'<body style="margin: 0; display: flex; flex-wrap: wrap">{"".join(views)}')
            page.add_style_tag(path=STYLES)
            page.screenshot(path=folder / f"{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
