from itertools import combinations

import pytest

from game.art.palette import CONTRAST, LIGHT, PALETTES
from game.art.pieces import flag, marker
from game.art.seasons import palette_of
from game.engine.tiles import DOUBLES, TERRAINS, WRAPAROUND
from game.landscape.laid import DRIFTS, tints
from tests.art.sight import EYES, contrast

ALL = [
    *PALETTES.values(),
    *(palette_of(season, dusk) for season in ("spring", "autumn", "winter") for dusk in (False, True)),
]
pytestmark = pytest.mark.parametrize("palette", ALL, ids=[palette.name for palette in ALL])


def shades(palette, terrain):
    """Every colour that a terrain's ground has anywhere on a map."""
    inks = ("grain", "grain-pale", "grain-ripe") if terrain == "grain" else (terrain,)
    drifts = [tints(palette, 0, drift) | tints(palette, 1, drift) for drift in DRIFTS]
    return {drift.get(palette.inks[ink], palette.inks[ink]) for ink in inks for drift in drifts}


def test_every_palette_has_the_same_inks(palette):
    assert palette.inks.keys() == LIGHT.inks.keys()


@pytest.mark.parametrize("eyes", EYES)
def test_every_terrain_has_its_own_lightness_wherever_it_lies(palette, eyes):
    pairs = (*combinations(("forest", "grain", "village", "meadow"), 2), ("stream", "meadow"))
    least = {
        (a, b): min(contrast(x, y, eyes) for x in shades(palette, a) for y in shades(palette, b))
        for a, b in (*pairs, ("track", "meadow"))
    }
    assert {pair: round(ratio, 2) for pair, ratio in least.items() if ratio < 1.25} == {}
    assert contrast(palette.inks["rail"], palette.inks["track"], eyes) >= 4.5


def test_greens_and_golds_drift_except_in_high_contrast(palette):
    for terrain in ("meadow", "forest", "grain"):
        assert (len(shades(palette, terrain)) == 1) == (palette is CONTRAST)


def test_pieces_keep_their_daylight_colours_at_every_dusk(palette):
    if palette.name.endswith(("dark", "dusk")):
        assert flag("F", palette) == flag("F", LIGHT)
        assert marker("F", 5, 2, palette) == marker("F", 5, 2, LIGHT)


def test_signs_and_figures_stand_out_on_paper(palette):
    types = (*TERRAINS, WRAPAROUND, *DOUBLES)
    assert min(contrast(palette.of(type), palette.inks["paper"]) for type in types) >= 3
    assert min(contrast(palette.inks[ink], palette.inks["paper"]) for ink in ("text", "good", "bad")) >= 4.5
