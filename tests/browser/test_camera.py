"""What the camera does by itself on a small screen, and that it always comes to rest sharp."""

import pytest
from playwright.sync_api import expect

from tests.tour.table import stored, well_played

STILL = {"reduced_motion": "reduce"}
#: How much the panes are stretched, which blurs them, and how much the drawing inside them is enlarged.
_SCALES = """() => [".pane", ".pane > svg"].map(
    (part) => new DOMMatrix(document.querySelector(part).style.transform).a)"""
_SHARP = """() => new DOMMatrix(document.querySelector(".pane").style.transform).a === 1"""


def late(open_page, **options):
    return open_page(storage=stored(well_played("benchmark", limit=60)), **options)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_phone_shows_the_last_tile_and_goes_close_to_a_tapped_cell(open_page):
    page = late(open_page, viewport=(360, 640), touch=True, **STILL)
    expect(page.locator(".last").last).to_be_in_viewport(ratio=0.99)
    far = page.evaluate(_SCALES)[1]
    spot = min(page.locator(".spot").all(), key=lambda spot: abs(complex(*middle(spot)) - (180 + 260j)))
    finger = middle(spot)
    page.touchscreen.tap(*finger)
    chosen = page.get_by_test_id("place").get_attribute("data-move")
    assert far < 0.4 and page.evaluate(_SCALES) == pytest.approx([1, 0.62])
    page.touchscreen.tap(*finger)
    assert page.get_by_test_id("place").get_attribute("data-move")[:-1] == chosen[:-1]
    page.get_by_test_id("place").tap()
    assert page.evaluate(_SCALES)[1] < 0.4


def test_a_narrow_screen_offers_to_turn_a_wide_map(open_page):
    page = open_page(storage=stored(well_played("benchmark", limit=40)), viewport=(844, 340), **STILL)
    far = page.evaluate(_SCALES)[1]
    wide = page.locator(".board").get_attribute("data-map")
    page.get_by_role("button", name="Turn the map to fit").click()
    assert page.locator(".board").get_attribute("data-map") != wide and page.evaluate(_SCALES)[1] >= far


def test_keys_pan(open_page):
    page = late(open_page, **STILL)
    before = middle(page.locator(".last").last)
    page.keyboard.press("Shift+ArrowRight")
    assert round(before[0] - middle(page.locator(".last").last)[0]) == 96


def test_the_wheel_always_ends_sharp(open_page):
    page = late(open_page)
    page.mouse.move(5, 5)
    for held in (False, True):
        if held:
            page.mouse.down()
        far = page.evaluate(_SCALES)[1]
        page.mouse.wheel(0, -120)
        page.wait_for_timeout(400)
        page.mouse.up()
        page.wait_for_function(_SHARP)
        assert page.evaluate(_SCALES)[1] > far
