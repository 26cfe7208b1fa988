"""Building on, by mouse, keyboard and touch."""

from playwright.sync_api import expect

from tests.browser.saving import press
from tests.browser.visits import lay_tiles, reload
from tests.landscapes import building, row

#: Of the tile that a path stamps on the map.
_CENTRE = """(stamp) => {
    const { x, y } = stamp.getPointAtLength(0).matrixTransform(stamp.getScreenCTM());
    return [x, y];
}"""


def test_a_landscape_is_built_in_two_tabs_shown_alone_and_saved_as_a_picture(open_page):
    page = open_page(storage=building(row("FFFFFM")).items, viewport=(360, 640), touch=True)
    tab, placed = open_page(beside=page), page.get_by_test_id("tiles-placed")
    lay_tiles(tab, 1)
    expect(placed).to_have_text("2")
    tab.close()
    page.keyboard.press("n")
    page.keyboard.press("Enter")
    expect(page.locator("#live")).to_contain_text("Placed. 3 tiles placed.")
    page.get_by_test_id("undo").tap()
    for left, point in (("1", page.touchscreen.tap), ("0", page.mouse.click)):
        expect(page.locator(".board[data-gliding]")).to_have_count(0)
        centre = page.locator("map-land g > path").last.evaluate(_CENTRE)
        point(*centre)
        press(page, "Take away")
        expect(placed).to_have_text(left)
    reload(page)
    page.get_by_test_id("undo").tap()
    press(page, "Hide the panel")
    assert page.locator(".board").bounding_box()["height"] == 640
    expect(page.get_by_role("button")).to_have_text(["Show the panel"])
    page.keyboard.press("Escape")
    with page.expect_download() as started:
        press(page, "Menu", "Save as PNG")
    assert started.value.path().read_bytes().startswith(b"\x89PNG")
