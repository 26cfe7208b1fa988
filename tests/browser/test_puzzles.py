"""A daily puzzle in a real browser: offline, by link, on a phone, and across a reload."""

from game.formats.link import puzzle_link
from game.puzzles import catalogue
from tests.browser.hosting import Host
from tests.browser.visits import flag, reload

_GOAL_IN_VIEW = """() => {
    const board = document.querySelector(".board").getBoundingClientRect();
    const { left, right, top, bottom } = document.querySelector(".aimed").getBoundingClientRect();
    return left >= board.left && right <= board.right && top >= board.top && bottom <= board.bottom;
}"""


def test_a_daily_puzzle_is_solved_offline_with_its_goal_in_view(open_page, site):
    days = (f"2027-01-{day}" for day in range(10, 30))
    day = max(days, key=lambda day: len(catalogue.named(day).opening))
    with Host(site, max_age=0) as host:
        page = open_page(url=host.url, service_worker=True, viewport=(360, 640), reduced_motion="reduce")
        flag(page, "offline-ready")
        host.stop()
        page.goto(host.url + puzzle_link(catalogue.link_to(day)))
        page.get_by_test_id("goal").wait_for()
        page.wait_for_function(_GOAL_IN_VIEW)
        for index, move in enumerate(catalogue.named(day).solution):
            if index == 1:
                reload(page)
            for _ in range(3):
                page.keyboard.press("h")
            page.locator(f"[data-move='{move}']").click()
        assert page.locator(":focus").inner_text() == "Solved!"
