"""That play leaves the style of the laid tiles alone. One careless selector doubles the time to a frame."""

import json
import re

from tests.browser.visits import next_frame
from tests.tour.table import stored, well_played


def test_a_preview_a_turn_and_a_move_do_not_restyle_the_land(open_page):
    storage = stored(well_played("benchmark", limit=60))
    page = open_page(storage=storage, viewport=(360, 640), touch=True, reduced_motion="reduce")
    shapes = page.locator("map-land *")
    land = shapes.count()
    next_frame(page)
    page.context.browser.start_tracing(page=page, categories=["devtools.timeline"])
    for key in ("n", "r", "Enter"):
        page.keyboard.press(key)
        next_frame(page)
    events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
    assert shapes.count() > land
    assert 0 < max(event["args"].get("elementCount", 0) for event in events) < land / 2


def test_every_part_inside_a_has_names_a_class_or_a_tag(site):
    sheet = next(site.glob("app-*/style.css")).read_text("utf-8")
    arguments = re.findall(r":has\(((?:[^()]|\([^()]*\))*)\)", sheet)
    parts = {part for argument in arguments for part in re.split(r"[\s>+~,]+", argument) if part}
    assert len(arguments) == sheet.count(":has(") > 0
    assert [part for part in parts if not re.match(r"[.a-z]", part) or ":not(" in part or "[" in part] == []
