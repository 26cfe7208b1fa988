import pytest

from game.art.boxes import box_picture
from game.art.palette import LIGHT, PALETTES
from game.art.titles import portrait
from game.editions.classic.tiles import LANDSCAPE, TASKS
from game.editions.registry import DEFAULT, EDITIONS, named
from game.engine.board import lines_fit
from game.landscape.card_scenes import card_scene
from game.landscape.cards import card_picture, tiles_in
from game.landscape.scenes import app_icon, showcase
from game.ui.campaign.boxes import box_view
from tests.art.markup import parsed

every_palette = pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)


def test_the_showcase_could_be_built_in_a_first_game():
    board = showcase()
    assert len({placed.tile for placed in board.tiles.values()} & {*LANDSCAPE, *TASKS}) == len(board.tiles)
    assert all(lines_fit(placed.edges, board.facing(cell)) for cell, placed in board.tiles.items())


@every_palette
def test_each_card_has_a_picture_of_its_own_in_one_shape_and_without_words(palette):
    pictures = {card_picture(card, palette) for card in DEFAULT.cards.values()}
    assert len(pictures) == len(DEFAULT.cards)
    for elements in map(parsed, pictures):
        _, _, width, height = map(float, elements[0].get("viewBox").split())
        assert width / height == pytest.approx(1.5, abs=0.01)
        assert not any(letter.isalpha() for element in elements for letter in element.text or "")


@every_palette
@pytest.mark.parametrize("opened", [False, True])
def test_a_box_shows_its_number_and_has_a_lid_that_css_can_move(opened, palette):
    for number in range(1, 6):
        elements = parsed(box_picture(number, opened, palette))
        assert [element.text for element in elements if element.text] == [str(number)]
        assert [element.attrib for element in elements if element.get("class") == "lid"] == [{"class": "lid"}]
        assert any(element.get("class") == "thing" for element in elements) == opened


def test_an_open_box_shows_its_own_tiles():
    first, second = (tiles_in(DEFAULT.boxes[number], LIGHT) for number in (1, 2))
    shown = box_view(DEFAULT.boxes[1], True, LIGHT).children
    assert [tile in shown for tile in (*first, *second)] == [True, True, False, False]


def test_each_card_has_a_scene_of_its_own():
    assert len({card_scene(card, LIGHT) for card in DEFAULT.cards.values()}) == len(DEFAULT.cards)


def test_each_title_has_a_portrait_of_its_own():
    names = [rank.name.english for edition in map(named, EDITIONS) for rank in edition.ranks]
    portraits = {portrait(name) for name in names}
    assert len(portraits) == len(names) >= 38
    assert all(parsed(f"<svg>{markup}</svg>") for markup in portraits)


def test_only_the_maskable_icon_fills_its_corners():
    assert [parsed(app_icon(maskable))[1].get("rx") == "0" for maskable in (False, True)] == [False, True]
