"""A game by turns between two profiles, and the new tiles on a phone."""

from playwright.sync_api import expect

from game.formats.link import game_link
from tests.browser.visits import reload
from tests.far_games import AWAY, HERE, far_game
from tests.tour.table import ALL_SEEN, stored

_PLAY = """() => {
    const hook = (id) => document.querySelector(`[data-testid=${id}]`);
    while (hook("place")) for (const id of ["next-spot", "place"]) hook(id).click();
}"""
_SIX_IN_VIEW = """() => {
    const board = document.querySelector(".board").getBoundingClientRect();
    const rings = [...document.querySelectorAll(".arrived .ring")].map((r) => r.getBoundingClientRect());
    return rings.length === 6 && rings.every(
        (r) => r.left >= board.left && r.right <= board.right
            && r.top >= board.top && r.bottom <= board.bottom
    );
}"""
PHONE = {"viewport": (360, 640), "touch": True, "reduced_motion": "reduce"}


def test_a_whole_game_by_turns_between_two_profiles(open_page):
    ann, jo = pages = [open_page(**PHONE) for _ in range(2)]
    ann.get_by_role("button", name="Short game").tap()
    ann.get_by_label("With someone far away").check()
    ann.get_by_label("Player 1", exact=True).fill("Ann")
    ann.get_by_label("Player 2", exact=True).fill("<b>Jo</b>")
    ann.get_by_label("6", exact=True).check()
    ann.get_by_role("button", name="Start the game").tap()
    while not all(page.get_by_test_id("final-score").count() for page in pages):
        sender, receiver = pages
        sender.evaluate(_PLAY)
        expect(sender.get_by_test_id("send")).to_contain_text("<b>Jo</b>" if sender is ann else "Ann")
        sender.get_by_test_id("send").dispatch_event("click")
        link = sender.get_by_test_id("game-link").input_value()
        sender.keyboard.press("Escape")
        receiver.evaluate("(link) => location.assign(link)", link)
        expect(receiver.get_by_test_id("arrived")).to_contain_text("Ann" if sender is ann else "<b>Jo</b>")
        pages.reverse()
    expect(jo.get_by_test_id("final-score")).to_have_text(ann.get_by_test_id("final-score").text_content())


def test_new_tiles_come_into_view_on_a_phone_and_stay_there_after_a_reload(open_page):
    page = open_page(storage=stored(far_game(30, stint=6, edition="classic"), seen=ALL_SEEN), **PHONE)
    page.locator(".board").dispatch_event("wheel", {"deltaY": -160, "ctrlKey": True})
    answer = far_game(36, stint=6, edition="classic", seats=(AWAY, HERE))
    page.evaluate("(link) => location.assign(link)", game_link(answer))
    page.wait_for_function(_SIX_IN_VIEW)
    reload(page)
    page.wait_for_function(_SIX_IN_VIEW)
