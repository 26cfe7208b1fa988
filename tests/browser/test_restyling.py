"""That play leaves the style of the laid tiles alone. One careless selector doubles the time to a frame."""

import json

from tests.browser.visits import next_frame
from tests.tour.table import stored, well_played


def test_a_preview_a_turn_and_a_move_do_not_restyle_the_land(open_page):
    storage = stored(well_played("benchmark", limit=60))
    page = open_page(storage=storage, viewport=(360, 640), touch=True, reduced_motion="reduce")
    land = page.locator(".pane").nth(1).locator("*").count()
    next_frame(page)
    page.context.browser.start_tracing(page=page, categories=["devtools.timeline"])
    for key in ("n", "r", "Enter"):
        page.keyboard.press(key)
        next_frame(page)
    events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
    assert page.locator(".pane").nth(1).locator("*").count() > land
    assert 0 < max(event["args"].get("elementCount", 0) for event in events) < land / 2
