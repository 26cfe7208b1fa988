"""The calendar, in what only a browser has: arrow keys and focus."""

from playwright.sync_api import expect


def test_a_missed_day_is_reached_and_begun_by_keyboard(open_page):
    page = open_page("")
    page.get_by_role("button", name="Daily deal").click()
    page.get_by_role("button", name="Previous month").click()
    days = page.locator(".share-calendar button")
    days.first.focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowLeft"):
        page.keyboard.press(key)
    expect(days.nth(13)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".share-today h2")).to_be_focused()
    expect(page.locator(".share-today h2")).to_contain_text(" 14, ")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".share-strip")).to_contain_text("Played late")
