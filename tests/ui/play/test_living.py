"""What the living pane holds, and what a map sounds like."""

import json

import pytest

from game.engine.board import Board
from game.engine.tiles import Tile
from game.landscape.tile import sails
from game.ui.core.app import Ui
from game.ui.core.markup import h, html
from game.ui.play.land import land
from game.ui.play.living import MOST_CHIMNEYS, MOST_GLINTS, MOST_MILLS, living
from game.ui.play.soundscape import mix
from tests.player import Player, walk

MILL, STREAM, TRACK, VILLAGE, FOREST = "GGGGGG task=G", "SMMSMM", "TMMTMM", "VVVVVV", "FFFFFF"


def row(*tiles, heart=""):
    board = Board()
    for q, tile in enumerate(tiles):
        board = board.with_tile((q, 0), Tile.parse(tile), 0, heart)
    return board


def ui_with(**settings):
    app = Player().app
    app.saves.change_settings(**settings)
    return Ui.of(app)


def having(name, board, **settings):
    nodes = walk(living(ui_with(**settings), board))
    return [node for node in nodes if name in node.attributes.get("class", "").split()]


@pytest.mark.parametrize(
    ("tile", "name", "most"),
    [(MILL, "turning", MOST_MILLS), (STREAM, "glint", MOST_GLINTS), (VILLAGE, "smoke", MOST_CHIMNEYS)],
)
def test_only_so_much_moves_and_a_new_tile_disturbs_only_the_oldest(tile, name, most):
    before, after = (having(name, row(*[tile] * count)) for count in (30, 31))
    assert len(before) == len(after) == most
    assert before[1:] == after[:-1]
    assert not having(name, row(*[tile] * 30), motion="reduced")
    assert not having(name, row(FOREST))


@pytest.mark.parametrize("motion", ["auto", "reduced"])
@pytest.mark.parametrize("heart", ["", "heart"])
def test_every_mill_has_one_set_of_sails(motion, heart):
    ui, board = ui_with(motion=motion), row(*[MILL] * (MOST_MILLS + 2), FOREST, heart=heart)
    drawn = html(h("div", land(board, ui.palette), living(ui, board)))
    assert drawn.count(sails(ui.palette)) == MOST_MILLS + 2


@pytest.mark.parametrize(("tile", "vehicle"), [(TRACK, "train"), (STREAM, "boat")])
def test_a_line_of_three_has_a_traveller_who_sets_off_anew_only_when_it_grows(tile, vehicle):
    assert not having("traveller", row(tile, tile))
    assert not having("traveller", row(tile, tile, tile), motion="reduced")
    (first,), (same,), (longer,) = (
        having("traveller", row(tile, tile, tile, *more)) for more in ((), (FOREST,), (tile,))
    )
    assert first.children[0].attributes["data-enter"] == vehicle
    assert first.key == same.key != longer.key


@pytest.mark.parametrize(
    ("tile", "dusk", "heard"),
    [
        (FOREST, False, {"wind", "bird"}),
        (VILLAGE, False, {"bell"}),
        (VILLAGE, True, {"bell"}),
        (STREAM, False, {"wind", "water"}),
        (TRACK, False, {"wind", "train"}),
        ("GGGGGG", False, {"wind"}),
        ("GGGGGG", True, {"wind", "cricket"}),
    ],
)
def test_only_what_is_on_the_map_is_heard(tile, dusk, heard):
    assert {name for name, level in mix(row(tile), dusk).items() if level} == heard


def test_a_sound_grows_with_its_terrain_but_never_beyond_full_strength():
    birds = [mix(row(*[FOREST] * count), False)["bird"] for count in (0, 1, 5, 500)]
    assert birds == [0, 0.17, 0.5, 0.99]
    assert mix(row(*[FOREST] * 5), True)["bird"] < 0.1


def test_the_page_is_given_a_mix_only_with_both_ambience_and_sound():
    board = row(FOREST, "MMMMMM")

    def given(**settings):
        return json.loads(living(ui_with(**settings), board).attributes.get("data-sounds", "null"))

    assert given() is None
    assert given(ambience=True, sound=False) is None
    assert given(ambience=True) == mix(board, False) != mix(board, True) == given(ambience=True, theme="dark")
