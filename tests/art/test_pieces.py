import pytest

from game.art.geometry import cell_at
from game.art.icons import ICONS, terrain_icon
from game.art.palette import LIGHT, PALETTES
from game.art.pieces import boat, flag, heart, marker, train
from game.engine.markers import Fate
from game.engine.moves import HEARTS
from game.engine.tiles import DOUBLES, TASK_TYPES, TERRAINS, WRAPAROUND
from game.landscape.tile import marker_spot
from tests.art.markup import parsed
from tests.landscape.sheet import ALL_TILES


@pytest.mark.parametrize(("size", "label"), [(3, "3/5"), (0, "0/5"), (None, "5")])
def test_a_marker_shows_its_size_and_its_value(size, label):
    assert [e.text for e in parsed(marker("F", 5, size, LIGHT)) if e.text] == [label]


def test_markers_and_flags_carry_their_terrains_icon():
    assert len({terrain_icon(terrain, "#000000") for terrain in TERRAINS}) == len(TERRAINS)
    for terrain in TASK_TYPES:
        assert ICONS[terrain] in marker(terrain, 4, 1, LIGHT)
        assert ICONS[terrain] in flag(terrain, LIGHT)


@pytest.mark.parametrize("type", [WRAPAROUND, *DOUBLES])
@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_a_wraparound_or_a_double_shows_its_icons_and_its_value(type, palette):
    elements = parsed(marker(type, 6, None, palette))
    assert [e.get("d") for e in elements if e.get("d") in ICONS.values()] == [ICONS[x] for x in type]
    assert [e.text for e in elements if e.text] == ["6"]


@pytest.mark.parametrize("fate", ["", *Fate])
def test_a_double_shows_both_sizes_and_strikes_out_a_dead_part(fate):
    def drawn(alive):
        return parsed(marker("GV", 6, 2, LIGHT, fate, ((12, alive), (2, True))))

    def strikes(elements):
        return [e for e in elements if e.get("stroke-width") == "2.6"]

    for alive in (True, False):
        assert [e.text for e in drawn(alive) if e.text] == ["12", "2", "/6"]
        assert {ICONS["G"], ICONS["V"]} <= {e.get("d") for e in drawn(alive)}
        assert len(strikes(drawn(alive))) == (not alive)


def test_the_one_part_of_any_other_task_changes_nothing():
    assert marker("F", 5, 3, LIGHT, "", ((3, True),)) == marker("F", 5, 3, LIGHT)


def test_fates_and_hearts_differ_in_shape_and_not_only_in_colour():
    def shapes(markup):
        return tuple(element.get("d") for element in parsed(markup))

    waiting, completed, too_large, closed_short = (shapes(marker("G", 5, 5, LIGHT, fate)) for fate in Fate)
    assert len({waiting, completed, too_large}) == 3
    assert too_large == closed_short
    assert len({shapes(heart(kind, LIGHT)) for kind in HEARTS}) == 2


def test_a_marker_points_at_its_own_tile():
    for tile in ALL_TILES:
        assert {cell_at(*marker_spot(tile, rotation)) for rotation in range(6)} == {(0, 0)}


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_travelling_pieces_are_sound_markup(palette):
    for piece in (boat, train):
        parsed(piece(palette))
