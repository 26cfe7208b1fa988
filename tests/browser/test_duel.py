"""Whole Duels and a whole short game in a real browser, and what only a layout can show."""

from playwright.sync_api import expect

from tests.browser.visits import reload
from tests.duels import duel_until, red_places
from tests.tour.table import stored

#: Plays until the game is over, or until it is the friend's move.
_PLAY = """() => {
    const hook = (id) => document.querySelector(`[data-testid=${id}]`);
    while (hook("place")) for (const id of ["next-spot", "place"]) hook(id).click();
}"""
_IN_FRONT = """() => {
    const box = document.querySelector(".board").getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).ariaLabel;
}"""
TOUCH = {"viewport": (360, 640), "touch": True, "reduced_motion": "reduce"}


def start(page, opponent, picks=False):
    page.get_by_role("button", name="Duel").click()
    page.get_by_label(opponent).check()
    page.get_by_label("Points of Interest").set_checked(picks)
    page.get_by_label("Seed (optional)").fill("browser")
    page.get_by_role("button", name="Start the game").click()


def scores(page):
    return [int(text) for text in page.locator(".duel-head .score").all_text_contents()]


def totals(page):
    return [int(text) for text in page.locator(".duel-sheet tfoot td").all_text_contents()]


def test_a_whole_duel_on_one_device_by_mouse_and_keyboard(open_page):
    page = open_page("seed=browser&edition=duel", reduced_motion="reduce")
    red, blue = (board.bounding_box() for board in page.locator(".board").all())
    assert red["width"] > 400 and red["x"] + red["width"] <= blue["x"]
    page.get_by_role("button", name="Got it").click()
    for side in ("red", "blue", "blue", "red"):
        box = page.locator(f".is-{side} .spot").last.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.get_by_test_id("tiles-placed")).to_have_text("2")
    for side in ("Red", "Blue", "Blue"):
        page.keyboard.press("n")
        expect(page.get_by_role("application", name=f"Map: {side}")).to_be_focused()
        page.keyboard.press("Enter")
    page.evaluate(_PLAY)
    final = scores(page)
    assert totals(page) == final and page.get_by_test_id("final-score").text_content() == str(final[0])
    reload(page)
    assert scores(page) == final


def test_a_phone_shows_one_map_and_the_other_is_a_tap_away(open_page):
    page = open_page(storage=stored(duel_until(red_places(20))), **TOUCH)
    assert page.evaluate(_IN_FRONT) == "Map: Red"
    page.get_by_role("button", name="Blue").tap()
    assert page.evaluate(_IN_FRONT) == "Map: Blue"
    expect(page.locator(".is-red > .info")).to_be_hidden()
    page.get_by_test_id("next-spot").tap()
    assert page.evaluate(_IN_FRONT) == "Map: Red"


def test_a_whole_duel_against_the_computer(open_page):
    page = open_page(**TOUCH)
    start(page, "Computer", picks=True)
    page.evaluate(_PLAY)
    expect(page.get_by_role("heading", name="The computer wins.")).to_be_visible()
    assert totals(page) == scores(page)
    page.get_by_role("button", name="Rematch").click()
    expect(page.get_by_test_id("tiles-placed")).to_have_text("0")


def test_a_whole_duel_between_two_profiles(open_page):
    pages = [open_page(reduced_motion="reduce") for _ in range(2)]
    start(pages[0], "By link")
    while (
        not pages[0].get_by_test_id("final-score").count()
        or not pages[1].get_by_test_id("final-score").count()
    ):
        sender, receiver = pages
        sender.evaluate(_PLAY)
        sender.get_by_test_id("send").dispatch_event("click")
        link = sender.get_by_test_id("game-link").input_value()
        sender.keyboard.press("Escape")
        receiver.evaluate("(link) => location.assign(link)", link)
        receiver.wait_for_selector("[data-testid=place], [data-testid=final-score]", state="attached")
        pages.reverse()
    assert scores(pages[0]) == scores(pages[1]) == totals(pages[0])


def test_a_whole_short_game(open_page):
    page = open_page(**TOUCH)
    page.get_by_role("button", name="Short game").tap()
    page.get_by_role("button", name="Start the game").tap()
    page.evaluate(_PLAY)
    expect(page.get_by_test_id("final-score")).to_have_text(
        page.locator(".score-sheet tfoot td").text_content()
    )
    assert 24 <= int(page.get_by_test_id("tiles-placed").text_content()) <= 39
