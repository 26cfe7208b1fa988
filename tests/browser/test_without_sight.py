"""A campaign's first game and its first step on the sheet, by roles and names alone."""

import re

from playwright.sync_api import expect


def test_a_game_and_a_campaign_step_by_roles_and_names(open_page):
    page = open_page(reduced_motion="reduce")
    heard = page.locator("[aria-live=polite]")

    def press(name):
        page.get_by_role("button", name=re.compile(f"^{name}")).first.press("Enter")

    press("Campaigns")
    press("Start the campaign")
    press("Play the first game")
    expect(heard).to_contain_text("Task tile: ")
    landscape = page.get_by_role("application", name="Map")
    expect(landscape).to_be_focused()

    moves = 0
    while "The game is over" not in heard.text_content():
        page.keyboard.press("l")
        page.get_by_role("dialog", name="List of placements").get_by_role("listitem").first.get_by_role(
            "button"
        ).press("Enter")
        page.keyboard.press("Enter")
        expect(heard).to_have_text(re.compile(r"^Placed\. "))
        moves += 1
        if moves == 10:
            expect(landscape).to_be_focused()
            page.get_by_role("group", name="Tasks").get_by_role("button").first.press("Enter")
            expect(heard).to_contain_text(re.compile(r": \d tiles?, \d+ open edges?.*It holds the task"))
            landscape.press("s")
            expect(heard).to_contain_text("Landscape tiles left")
    assert moves >= 48

    score = re.search(r"over, with (\d+) point", heard.text_content())[1]
    expect(page.get_by_role("row", name=f"Total {score}")).to_be_visible()
    press("Share")
    assert "#game=" in page.get_by_role("textbox", name="Link to this game").input_value()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Share", exact=True)).to_be_focused()

    press("Confirm the result")
    confirm = page.get_by_role("button", name="Confirm", exact=True, disabled=False)
    for _ in range(15):
        if not confirm.count():
            press("Towards ")
    confirm.press("Enter")
    expect(heard).to_contain_text("Your circles are crossed.")
