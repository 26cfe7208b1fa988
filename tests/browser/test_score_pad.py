"""The score pad under a thumb."""

from playwright.sync_api import expect

from tests.browser.saving import choose_file, press, saves_of, to_backup
from tests.browser.visits import reload
from tests.campaigns import CAMPAIGN, fresh, stocked
from tests.pad_results import totals_in


def test_a_pad_is_filled_in_across_a_reload_and_a_double_click_enters_it_once(open_page):
    page = open_page(storage=stocked(fresh())[0].items, viewport=(360, 640), touch=True)
    total = page.get_by_test_id("pad-total")
    press(page, "Score pad")
    page.get_by_label("Enter it in a campaign?").select_option(label="Valley")
    page.get_by_role("button", name="Forest 6").last.tap()
    page.get_by_role("textbox", name="Grain flags").press_sequentially("10")
    reload(page)
    press(page, "Score pad")
    expect(total).to_have_text("16")
    flags = page.get_by_role("textbox", name="Grain flags")
    flags.press("End")
    flags.press("ArrowLeft")
    flags.press_sequentially("2x")
    expect(flags).to_have_accessible_description("Use only the digits 0–9, for a whole number from 0 to 416.")
    flags.press("Backspace")
    expect(flags).to_have_value("120")
    page.get_by_role("button", name="Longest stream: more").dblclick()
    expect(total).to_have_text("128")
    expect(total).to_be_in_viewport(ratio=1)
    page.get_by_test_id("enter-pad").dblclick()
    expect(total).to_have_count(0)
    expect(page.locator(".layer:not([inert]) h1")).to_contain_text("Valley")
    campaign = saves_of(page).campaign(CAMPAIGN)
    assert ([entry.score for entry in campaign.entries], campaign.left) == ([128], 3)


def test_a_duel_is_scored_kept_once_and_found_in_another_tab_and_on_another_device(open_page):
    page = open_page(viewport=(360, 640), touch=True)
    press(page, "Score pad")
    page.get_by_role("radio", name="Duel").tap()
    page.get_by_role("textbox", name="Blue", exact=True).press_sequentially("Bo Berg")
    page.get_by_role("button", name="Blue: All: Wraparound").tap()
    page.get_by_role("button", name="Red: Grain or village 6").tap()
    reload(page)
    press(page, "Score pad")
    page.get_by_role("textbox", name="Red: Task cards").press_sequentially("11")
    for hook, points in (("pad-total", "17"), ("2-pad-total", "18")):
        expect(page.get_by_test_id(hook)).to_have_text(points)
        expect(page.get_by_test_id(hook)).to_be_in_viewport(ratio=1)
    tab = open_page(beside=page)
    press(tab, "Score pad")
    page.get_by_test_id("keep-pad").dblclick()
    expect(page.locator(".layer:not([inert]) h1")).to_have_text("Kept result")
    press(tab, "Kept results (1)")
    expect(tab.get_by_role("listitem")).to_contain_text("Bo Berg\u2069 wins!")
    other = open_page()
    to_backup(other)
    choose_file(other, saves_of(page).export(0).encode())
    other.get_by_test_id("import-now").click()
    expect(other.get_by_test_id("import-now")).to_have_count(0)
    assert totals_in(saves_of(other)) == [[17, 18]]
