from xml.etree import ElementTree

import pytest

from game.art.drawing import moved
from game.art.palette import DARK, LIGHT
from game.art.pieces import heart
from game.editions.registry import DEFAULT
from game.engine.board import Board
from game.engine.tiles import Tile
from game.landscape.laid import laid_art, places, seams
from game.landscape.map import map_art, map_svg, mini_map
from game.landscape.scenes import lay_out, showcase
from game.landscape.surroundings import water
from tests.art.markup import parsed


def test_all_grounds_lie_over_all_bases_and_near_props_over_far_ones():
    board = lay_out("0,0,0 FFFFFF \n 0,-1,0 VVVVVV")
    near, far = (laid_art(*laid, LIGHT) for laid in places(board.tiles))
    markup = map_art(board, LIGHT)
    order = [markup.index(art[layer]) for layer in range(3) for art in (far, near)]
    assert order == sorted(order)


@pytest.mark.parametrize("pair", ["GM", "MF", "VG", "VM", "GG", "FC", "MM"])
def test_the_newer_tile_has_a_hedge_where_an_area_meets_other_terrain(pair):
    _, (place, placed) = places(lay_out(f"0,0,0 {pair[0]}MMMMM \n 1,0,0 MMM{pair[1]}MM").tiles)
    alone = laid_art(place._replace(joins=()), placed, LIGHT).props
    added = laid_art(place, placed, LIGHT).props.removesuffix(alone)
    assert (LIGHT.inks["hedge"] in added) == (pair not in ("GG", "FC", "MM"))


def test_each_join_has_one_seam_and_that_within_a_wood_is_apart():
    board = lay_out("0,0,0 FGMMMM \n 1,0,0 MMMFMM \n 0,1,0 MMMMMM")
    first, second, third = (seams(place) for place, _ in places(board.tiles))
    assert (first, second) == (("", ""), ("", "M43.3 25 43.3 -25"))
    assert [data.count("M") for data in third] == [2, 0]


def test_a_new_tile_changes_nothing_on_the_others_but_hides_their_cliffs():
    tiles = showcase().tiles
    before = [laid_art(*laid, LIGHT) for laid in places(dict([*tiles.items()][:7]))]
    after = [laid_art(*laid, LIGHT) for laid in places(tiles)][:7]
    assert [art[1:] for art in before] == [art[1:] for art in after]
    assert any(art.base for art in before) and not any(art.base for art in after)


def test_the_water_is_a_few_paths_for_a_map_of_any_size():
    cells = {(q, r) for q in range(25) for r in range(20)}
    assert len(parsed(water(cells, LIGHT))) == len(parsed(water(showcase().tiles, LIGHT))) <= 8
    assert water((), LIGHT) == ""


def test_a_heart_lies_on_its_tile_and_the_balloon_where_it_has_drifted():
    board = Board().with_tile((0, 0), DEFAULT.cards["balloon-launch-site"].tile, 0)
    board = board.with_tile((1, 0), Tile("MMMMMM"), 0, "gold")
    markup = map_art(board, LIGHT, DEFAULT.scoring(DEFAULT.pieces(DEFAULT.all)))
    assert moved(heart("gold", LIGHT), 86.6, 0) in markup
    ((cell, balloon),) = DEFAULT.cards["balloon-launch-site"].figures(board, LIGHT)
    assert cell == (1, 0) and moved(balloon, 86.6, 0) in markup


@pytest.mark.parametrize(
    ("title", "shown"),
    [("</title><script>&", "</title><script>&"), ("Zoë 山 🐑", "Zoë 山 🐑"), ("a\0b\ud800c\uffff", "a b c ")],
)
def test_a_title_stays_text(title, shown):
    document = ElementTree.fromstring(map_svg(Board(), LIGHT, title=title).encode())
    assert document.findtext("{http://www.w3.org/2000/svg}title") == shown


def test_a_document_has_its_size_and_may_leave_out_the_table():
    root = parsed(map_svg(showcase(), DARK))[0]
    assert root.get("viewBox").split()[2:] == [root.get("width"), root.get("height")]
    assert DARK.table in map_svg(showcase(), DARK)
    assert DARK.table not in map_svg(showcase(), DARK, background=False)


def test_a_thumbnail_fills_an_area_from_the_centre_to_its_sides_and_no_further():
    markup = mini_map(lay_out("0,0,0 FMMMMM"), LIGHT)
    assert LIGHT.fill("spruce", "M0 0l43.3 -25 0 50z") in markup


def test_a_thumbnail_is_a_few_paths():
    assert len(parsed(mini_map(showcase(), LIGHT))) <= 12
    parsed(mini_map(Board(), LIGHT))
