from itertools import combinations

import pytest

from game.art.palette import LIGHT, PALETTES
from game.engine.tiles import DOUBLES, TERRAINS, WRAPAROUND

pytestmark = pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)


def luminance(colour):
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def test_every_palette_has_the_same_inks(palette):
    assert palette.inks.keys() == LIGHT.inks.keys()


def test_grounds_differ_in_greyscale(palette):
    for a, b in (*combinations(("forest", "grain", "village", "meadow"), 2), ("stream", "meadow")):
        assert contrast(palette.inks[a], palette.inks[b]) >= 1.25, (a, b)
    assert contrast(palette.inks["rail"], palette.inks["track"]) >= 4.5


def test_signs_and_figures_stand_out_on_paper(palette):
    types = (*TERRAINS, WRAPAROUND, *DOUBLES)
    assert min(contrast(palette.of(type), palette.inks["paper"]) for type in types) >= 3
    assert min(contrast(palette.inks[ink], palette.inks["paper"]) for ink in ("text", "good", "bad")) >= 4.5
