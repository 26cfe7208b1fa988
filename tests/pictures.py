"""Make the README's pictures from the game as it is: ``python -m tests.pictures``."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.engines import launch_chromium
from tests.browser.hosting import Host
from tests.browser.test_every_screen import PHONE, SCREENS, press
from tests.browser.visits import storage_state
from tests.checkout import quick_site
from tests.tour.stop import Stop
from tests.tour.table import stored, well_played

FOLDER = Path(__file__).parents[1] / "docs/pictures"
_ROW = "margin: 0; padding: 24px; display: flex; gap: 24px; width: max-content; background: #e9e2cc"
_PHONE = "width: 360px; border: 8px solid #3b3a32; border-radius: 26px"


def picture(browser, url, stop, size):
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        locale="en",
        has_touch=size == PHONE,
        reduced_motion="reduce",
        service_workers="block",
        storage_state=storage_state(url, stop.storage),
    )
    page.goto(f"{url}#{stop.fragment}")
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    for step in stop.steps:
        press(page, step)
    page.wait_for_timeout(500)
    png = page.screenshot()
    page.close()
    return png


def side_by_side(browser, pictures):
    images = (f'<img style="{_PHONE}" src="data:image/png;base64,{b64encode(p).decode()}">' for p in pictures)
    page = browser.new_page()
    page.set_content(f'<!doctype html><body style="{_ROW}">{"".join(images)}')
    return page.locator("body").screenshot()


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = quick_site(Path(scratch, "site"))
        with Host(site) as host:
            browser = launch_chromium(playwright)
            game = Stop(stored(well_played("benchmark", limit=44)), steps=["Hint"])
            stops = (SCREENS[name]() for name in ("table-hint", "campaign-blank", "review-review"))
            phones = [picture(browser, host.url, stop, PHONE) for stop in stops]
            FOLDER.mkdir(exist_ok=True)
            (FOLDER / "table.png").write_bytes(picture(browser, host.url, game, (1366, 768)))
            (FOLDER / "phones.png").write_bytes(side_by_side(browser, phones))


if __name__ == "__main__":
    main()
