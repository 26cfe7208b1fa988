"""Four friends on one deal, each in a browser profile of their own."""

from playwright.sync_api import expect

from game.editions.registry import named
from game.formats.link import deal_link
from tests.browser.test_sharing import MARKUP, play, press, reload

NAMES = ("Anna", "Ben", MARKUP, "Dora")


def test_four_profiles_end_with_the_same_standings(open_page):
    pages, links, scores = [], [], {}
    for turns, name in enumerate(NAMES):
        fragment = links[0] if links else deal_link("four-friends", (), named("short"))
        page = open_page(fragment.partition("#")[2], reduced_motion="reduce")
        if links:
            press(page, "Play this deal")
        for _ in range(turns):
            page.get_by_test_id("rotate").click()
        play(page)
        scores[name] = page.get_by_test_id("final-score").text_content()
        page.get_by_test_id("share").click()
        page.get_by_label("Your name in the link").fill(name)
        page.keyboard.press("Tab")
        links.append(page.get_by_test_id("game-link").input_value())
        press(page, "Close")
        pages.append(page)

    anna = pages[0]
    press(anna, "Menu", "Standings", "Paste a chat")
    anna.get_by_role("textbox").fill("\n".join(f"15/01/2027, 12:03 - Someone: {link}" for link in links))
    press(anna, "Take in the games")
    expect(anna.get_by_role("dialog")).to_contain_text("New games: 3")
    press(anna, "four-friends", "Pass the standings on")
    standings = anna.get_by_test_id("standings-link").input_value()
    press(anna, "Close")

    for page in pages[1:]:
        page.goto(standings)
    for page, own in zip(pages, NAMES, strict=True):
        rows = page.locator(".layers > :last-child .standings-rows > li:not(.standings-par)")
        expect(rows).to_have_count(len(NAMES))
        for name, score in scores.items():
            expect(rows.filter(has_text="You" if name == own else name).locator("b")).to_have_text(score)
        expect(page.locator("#bad")).to_have_count(0)
        if page is not anna:
            page.close()

    reload(anna)
    anna.get_by_test_id("standings").click()
    press(anna, "Dora", "Compare with my game")
    expect(anna.locator(".share-side")).to_have_count(2)
