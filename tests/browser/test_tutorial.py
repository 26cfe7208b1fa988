"""The guide in a real browser: it leaves its cells in view, and speaks of the device in use."""

import pytest

from game.ui.learning.lessons import LESSONS

_MARKED_CELL = """() => {
    const { x, y, width, height } = document.querySelector(".marked").getBoundingClientRect();
    const points = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]];
    const uncovered = ([a, b]) => document.elementFromPoint(x + a * width, y + b * height)?.closest(".board");
    return { x: x + width / 2, y: y + height / 2, clear: points.every(uncovered) };
}"""


@pytest.mark.parametrize("viewport", [(360, 640), (844, 390)])
def test_a_finger_can_follow_the_guide_to_the_end(open_page, viewport):
    page = open_page(viewport=viewport, touch=True, reduced_motion="reduce", locale="de-DE")
    page.locator(".choice.primary").tap()
    cue = page.locator(".guide-cue")
    for step in range(len(LESSONS) + 2):
        assert "Tippe" in cue.inner_text()
        assert page.locator(".guide").evaluate("guide => guide.scrollHeight <= guide.clientHeight"), step
        if "cue-undo" in cue.get_attribute("class"):
            page.get_by_test_id("undo").tap()
            continue
        for _ in range(6):
            cell = page.evaluate(_MARKED_CELL)
            assert cell["clear"], step
            if "cue-place" in cue.get_attribute("class"):
                break
            page.touchscreen.tap(cell["x"], cell["y"])
        page.get_by_test_id("place").tap()
    assert page.get_by_test_id("final-score").inner_text() == "22"


def test_the_cue_changes_from_the_mouse_to_the_keys(open_page):
    page = open_page(viewport=(1366, 768))
    page.get_by_role("button", name="Learn to play").click()
    page.get_by_test_id("place").click()
    cue = page.locator(".guide-cue")
    assert cue.inner_text() == "Point at the golden cell."
    page.keyboard.press("n")
    assert cue.inner_text() == "Go to the golden cell with the arrows or N."
