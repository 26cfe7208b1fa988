"""Where keys go before Tab has been pressed."""

import pytest
from playwright.sync_api import expect

from tests.browser.saving import playing, press
from tests.games import random_record

LOW = (360, 420)
#: How far the topmost screen has been scrolled, whichever part of it is the long one.
SCROLLED = "Math.max(...[...document.querySelectorAll('.layers > :last-child *')].map((e) => e.scrollTop))"


def assert_keys_scroll(page):
    for down, up in [("PageDown", "PageUp"), ("ArrowDown", "ArrowUp"), ("End", "Home")]:
        page.keyboard.press(down)
        page.wait_for_function(f"() => {SCROLLED} > 0")
        page.keyboard.press(up)
        page.wait_for_function(f"() => {SCROLLED} === 0")


def test_long_screens_scroll_at_once(open_page):
    page = open_page(viewport=LOW, reduced_motion="reduce")
    assert_keys_scroll(page)
    for name in ("Rules", "Settings", "Score pad"):
        press(page, name)
        assert_keys_scroll(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("viewport", [(360, 640), (844, 390)])
def test_the_final_score_sheet_scrolls_at_once(open_page, viewport):
    whole = random_record("sheet")
    page = open_page(viewport=viewport, storage=playing(whole._replace(moves=whole.moves[:-1], score=None)))
    while not page.get_by_test_id("final-score").count():
        page.keyboard.press("n")
        page.keyboard.press("Enter")
    expect(page.locator(".ending .details")).to_be_visible(timeout=20_000)
    assert_keys_scroll(page)


def test_adding_a_player_leads_into_the_new_field_every_time(open_page):
    page = open_page(viewport=LOW)
    press(page, "Free play")
    for name in ("Ann", "Ben", "Cy"):
        press(page, "Add a player")
        page.keyboard.type(name)
    press(page, "Remove player 2")
    expect(page.locator("input:focus")).to_have_count(0)
    press(page, "Add a player")
    page.keyboard.type("Di")
    page.wait_for_function("""() => {
        const { x, bottom } = document.activeElement.getBoundingClientRect();
        return document.elementFromPoint(x + 20, bottom - 2) === document.activeElement;
    }""")
    fields = page.locator("input[name^=player]").all()
    assert [field.input_value() for field in fields] == ["", "Ben", "Cy", "Di"]
