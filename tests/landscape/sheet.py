"""All tiles in all rotations: ``python -m tests.landscape.sheet OUT.svg [--palette dark]``."""

import argparse
from pathlib import Path

from game.art.drawing import moved
from game.art.palette import PALETTES
from game.editions.classic.tiles import LANDSCAPE, TASKS
from game.editions.registry import DEFAULT, EDITIONS, named
from game.engine.hexes import SIDES
from game.landscape.tile import tile_art

BASE_TILES = (
    *LANDSCAPE,
    *TASKS,
    *(tile for unlock in DEFAULT.unlocks.values() for tile in unlock.pieces.tiles),
)
_PIECES = [edition.pieces(edition.unlocks) for edition in map(named, EDITIONS)]
#: The tiles that only another edition has.
OTHER_TILES = tuple(
    dict.fromkeys(
        tile
        for pieces in _PIECES
        for tile in (*pieces.tiles, *(pick.tile for pick in pieces.picks))
        if tile and tile not in BASE_TILES
    )
)
ALL_TILES = BASE_TILES + OTHER_TILES
ACROSS, WIDTH, HEIGHT = 3, 680, 145


def sheet(palette):
    parts = []
    for index, tile in enumerate(ALL_TILES):
        x, y = index % ACROSS * WIDTH + 70, index // ACROSS * HEIGHT + 70
        parts += [moved("".join(tile_art(tile, turn, palette)), x + 106 * turn, y) for turn in SIDES]
        parts.append(
            f'<text x="{x - 44}" y="{y + 76}" font-size="12" fill="{palette.inks["text"]}">{tile}</text>'
        )
    size = f'width="{ACROSS * WIDTH}" height="{-(-len(ALL_TILES) // ACROSS) * HEIGHT + 20}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
        f'<rect {size} fill="{palette.table}"/>{"".join(parts)}</svg>'
    )


def main(arguments=None):
    parser = argparse.ArgumentParser(description="Write a sheet of all tiles in all rotations.")
    parser.add_argument("out", type=Path)
    parser.add_argument("--palette", choices=PALETTES, default="light")
    options = parser.parse_args(arguments)
    options.out.write_text(sheet(PALETTES[options.palette]), encoding="utf-8")


if __name__ == "__main__":
    main()
