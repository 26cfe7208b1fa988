"""Whole games by mouse, touch and keyboard, each to the score that CPython gives for the same moves."""

import re

import pytest
from playwright.sync_api import expect

from game import Game, Move, deal
from tests.browser.visits import next_frame
from tests.games import EVERYTHING
from tests.tour.table import ALL_SEEN, SCREENS, before_the_last_tile, stored, well_played

LAND = ".pane:nth-child(2) > svg > g"
STILL = {"reduced_motion": "reduce"}

_CENTRE = """(selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
#: The middle of a legal cell that nothing covers. Counting on from `skip` spreads the tiles about.
_FREE_CELL = """(skip) => {
    const points = [...document.querySelectorAll(".spot")].map((spot) => {
        const box = spot.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    }).filter((point) => document.elementFromPoint(...point)?.matches(".board"));
    return points[skip % points.length];
}"""


def previewed(page):
    return page.get_by_test_id("place").get_attribute("data-move")


def expect_placed(page, count):
    expect(page.get_by_test_id("tiles-placed")).to_have_text(str(count))


def play_through(page, seed, choose, confirm):
    game = Game.start(deal(seed))
    while not game.finished:
        choose(len(game.board.tiles))
        game = game.play(Move.parse(previewed(page)))
        confirm()
    expect_placed(page, len(game.board.tiles))
    expect(page.get_by_test_id("final-score")).to_have_text(str(game.score()))
    return game


def test_a_whole_game_by_mouse(open_page):
    page = open_page("seed=mouse", **STILL)

    def choose(turn):
        page.mouse.move(*page.evaluate(_FREE_CELL, turn * 5))
        if turn % 4 == 0:
            page.mouse.down(button="right")
            page.mouse.up(button="right")

    game = play_through(page, "mouse", choose, lambda: (page.mouse.down(), page.mouse.up()))
    page.reload()
    expect(page.get_by_test_id("final-score")).to_have_text(str(game.score()), timeout=60_000)
    page.get_by_role("button", name=re.compile(r"^Longest: ")).click()
    expect(page.locator(".outline")).to_have_count(2)
    page.get_by_test_id("undo").click()
    expect(page.get_by_test_id("final-score")).to_have_count(0)


def test_a_whole_game_by_touch(open_page):
    page = open_page("seed=touch", viewport=(360, 640), touch=True, **STILL)
    place = page.evaluate(_CENTRE, "[data-testid=place]")

    def choose(turn):
        page.touchscreen.tap(*page.evaluate(_FREE_CELL, turn * 5))
        expect_placed(page, turn)

    play_through(page, "touch", choose, lambda: page.touchscreen.tap(*place))


def test_a_whole_game_by_keyboard_without_a_letter_key(open_page):
    page = open_page("seed=keys", **STILL)

    def choose(turn):
        page.keyboard.press(("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp")[turn % 4])
        if not previewed(page):
            page.keyboard.press("PageDown")
        page.keyboard.press("Space")

    play_through(page, "keys", choose, lambda: page.keyboard.press("Enter"))


def tile_box(page):
    return page.locator(LAND).bounding_box()


def test_a_drag_pans_and_the_wheel_zooms_and_neither_places(open_page):
    page = open_page(storage=stored(well_played("tour", limit=12)), **STILL)
    x, y = page.evaluate(_FREE_CELL, 0)
    before = tile_box(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y + 40, steps=4)
    page.mouse.up()
    panned = tile_box(page)
    assert (round(panned["x"] - before["x"]), round(panned["y"] - before["y"])) == (60, 40)
    page.mouse.wheel(0, -120)
    wider = "([land, width]) => document.querySelector(land).getBoundingClientRect().width > width"
    page.wait_for_function(wider, arg=[LAND, before["width"] * 1.1])
    page.mouse.wheel(0, -500)
    page.get_by_role("button", name="Show the whole map").click()
    board, fitted = page.locator(".board").bounding_box(), tile_box(page)
    assert board["x"] < fitted["x"] < fitted["x"] + fitted["width"] < board["x"] + board["width"]
    assert board["y"] < fitted["y"] < fitted["y"] + fitted["height"] < board["y"] + board["height"]
    expect_placed(page, 12)


def test_a_pinch_zooms_and_chooses_nothing(open_page):
    page = open_page(storage=stored(well_played("tour", limit=12)), viewport=(360, 640), touch=True, **STILL)
    x, y = page.evaluate(_FREE_CELL, 0)
    before = tile_box(page)
    fingers = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 20), ("touchMove", 40), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": x, "y": y, "id": 0}, {"x": x + gap, "y": y + gap, "id": 1}] if gap else []
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert tile_box(page)["width"] > 2.5 * before["width"]
    assert previewed(page) is None
    expect_placed(page, 12)


#: Sends events to the map, and tells how far it moved and by what factor it grew.
_GESTURE = """async (events) => {
    await new Promise((done) => setTimeout(done, 250));
    const board = document.querySelector(".board");
    const box = () => board.querySelector(".pane:nth-child(2) > svg > g").getBoundingClientRect();
    const before = box();
    const at = { clientX: before.x, clientY: before.y, cancelable: true };
    const made = events.map(({ type, scale, ...turn }) => type
        ? Object.assign(new MouseEvent(type, at), { scale })
        : new WheelEvent("wheel", { ...at, ...turn }));
    if (made.some((event) => board.dispatchEvent(event))) return "left to the browser";
    const after = box();
    const moved = [after.x - before.x, after.y - before.y].map((by) => Math.round(by / 10) * 10 || 0);
    return [...moved, Number((after.width / before.width).toFixed(2))];
}"""


def test_two_fingers_on_a_trackpad_pan_and_a_pinch_or_a_wheel_zooms(open_page):
    page = open_page(storage=stored(well_played("tour", limit=12)), **STILL)
    safari = [
        {"type": f"gesture{phase}", "scale": scale}
        for phase, scale in (("start", 1), ("change", 0.9), ("change", 0.8), ("end", 0.8))
    ]
    for events, outcome in (
        ([{"deltaY": 2}, {"deltaY": 18}, {"deltaY": 100}], [0, -120, 1]),
        ([{"deltaX": -30, "deltaY": -60}], [30, 60, 1]),
        ([{"deltaY": -10, "ctrlKey": True}] * 2, [0, 0, 1.22]),
        ([{"deltaY": 100}], [0, 0, 0.85]),
        ([{"deltaY": -3, "deltaMode": 1}], [0, 0, 1.16]),
        ([{"deltaY": -4.000244140625}], [0, 0, 1.07]),
        (safari, [0, 0, 0.8]),
    ):
        assert page.evaluate(_GESTURE, events) == outcome, events


def test_the_camera_glides_to_a_cell_that_is_out_of_view(open_page):
    page = open_page(storage=stored(well_played("tour", limit=24)))
    for _ in range(5):
        page.keyboard.press("+")
    page.wait_for_selector(".board:not([data-gliding])")
    moved_at_once = page.evaluate("""() => {
        const pane = document.querySelector(".pane");
        const before = new DOMMatrix(pane.style.transform);
        document.querySelector("[data-testid=next-spot]").click();
        const after = new DOMMatrix(pane.style.transform);
        return [Math.hypot(after.e - before.e, after.f - before.f), pane.parentElement.dataset.gliding];
    }""")
    assert moved_at_once[0] < 20 and moved_at_once[1] == ""
    page.wait_for_selector(".board:not([data-gliding])")
    expect(page.locator(".preview .rim")).to_be_in_viewport(ratio=0.999)


def test_the_controls_of_a_phone_lie_under_the_thumb_and_never_overlap(open_page):
    record = well_played("tour", frozenset({"warehouse", "red-hearts", "golden-heart"}), 12)
    page = open_page(storage=stored(record, seen=ALL_SEEN), viewport=(360, 640), touch=True, **STILL)
    boxes = [button.bounding_box() for button in page.get_by_role("button").all()]
    assert len(boxes) >= 15
    for n, a in enumerate(boxes):
        assert min(a["width"], a["height"]) >= 44
        for b in boxes[:n]:
            apart = [
                a[at] + a[size] <= b[at] + 0.5 or b[at] + b[size] <= a[at] + 0.5
                for at, size in (("x", "width"), ("y", "height"))
            ]
            assert any(apart), (a, b)
    for name in ("undo", "next-spot", "rotate", "place"):
        assert page.get_by_test_id(name).bounding_box()["y"] > 560


def _ended_on_a_phone(open_page, viewport):
    """A finished game whose last tile lies as far south as any can, where the floating buttons are."""
    record = well_played("tour")
    page = open_page(storage=stored(before_the_last_tile(record)), viewport=viewport, **STILL)
    page.keyboard.press("Shift+N")
    page.get_by_test_id("place").click()
    return page


@pytest.mark.parametrize("viewport", [(360, 640), (844, 390)])
def test_the_end_shows_the_whole_map_and_one_score(open_page, viewport):
    page = _ended_on_a_phone(open_page, viewport)
    expect(page.get_by_test_id("final-score")).to_be_visible()
    expect(page.get_by_test_id("score")).to_be_hidden()
    expect(page.locator(LAND)).to_be_in_viewport(ratio=0.999)


def test_a_marker_does_not_hide_the_tile_that_is_being_previewed(open_page):
    games = well_played("tour").positions()
    late = max(n for n, game in enumerate(games) if game.hand and game.hand.marker)
    page = open_page(storage=stored(well_played("tour", limit=late)), viewport=(360, 640), **STILL)
    page.get_by_test_id("next-spot").click()
    tile, marker = (page.locator(part).bounding_box() for part in (".preview .rim", ".pin.coming"))
    assert marker["y"] + marker["height"] < tile["y"] + tile["height"] / 4


def test_flags_stay_large_enough_to_see_on_the_whole_map(open_page):
    page = _ended_on_a_phone(open_page, (360, 640))
    widths = [flag.bounding_box()["width"] for flag in page.locator(".flag").all()]
    assert len(widths) == 3 and min(widths) >= 10


def test_a_double_click_on_the_last_place_does_not_start_a_new_game(open_page):
    record = well_played("tour")
    page = open_page(storage=stored(before_the_last_tile(record)), **STILL)
    page.get_by_test_id("next-spot").click()
    page.get_by_test_id("place").dblclick()
    expect(page.get_by_test_id("final-score")).to_be_visible()


#: Presses the last Place, and tells what a tap could reach half a second later, anywhere on the panel.
_REACHED_TOO_SOON = """() => {
    for (const id of ["next-spot", "place"]) document.querySelector(`[data-testid=${id}]`).click();
    document.getAnimations().forEach((animation) => { animation.currentTime = 550; });
    const reached = [...document.querySelectorAll(".panel button")].filter((button) => {
        const box = button.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === button;
    });
    return reached.map((button) => button.dataset.testid ?? button.textContent);
}"""


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_second_tap_on_the_last_place_reaches_nothing_new(open_page, motion):
    record = before_the_last_tile(well_played("tour"))
    page = open_page(storage=stored(record), touch=True, reduced_motion=motion)
    for width, height in ((360, 640), (844, 390), (768, 1024), (1440, 900)):
        page.set_viewport_size({"width": width, "height": height})
        place = page.get_by_test_id("place").bounding_box()
        assert page.evaluate(_REACHED_TOO_SOON) == ["undo"]
        undo = page.get_by_test_id("undo").bounding_box()
        assert undo["x"] + undo["width"] < place["x"]
        page.get_by_test_id("undo").click()
    page.get_by_test_id("place").click()
    page.get_by_role("button", name="New game").click()
    expect_placed(page, 0)


def test_a_tap_on_the_landscape_ends_its_moment(open_page):
    record = before_the_last_tile(well_played("tour"))
    patient = "const wait = setTimeout; window.setTimeout = (work, time) => time > 4000 || wait(work, time);"
    page = open_page(storage=stored(record), viewport=(360, 640), init_script=patient)
    for control in ("next-spot", "place"):
        page.get_by_test_id(control).click()
    expect(page.locator(".score-sheet")).to_be_hidden()
    page.get_by_role("button", name="Show the score sheet").click(trial=True)
    page.mouse.click(180, 200, delay=200)
    expect(page.locator(".score-sheet")).to_be_visible()


_COVERED = """([under, over]) => {
    const boxes = (selector) => Array.from(document.querySelectorAll(selector), (e) => e.getClientRects()[0])
        .filter(Boolean);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const [low, high] = [boxes(under), boxes(over)];
    return low.length && high.length ? low.filter((a) => high.some((b) => meet(a, b))).length : "missing";
}"""
SIZES = ((360, 640), (390, 720), (844, 390), (1280, 720))


def test_no_button_covers_a_legal_cell_of_the_whole_map(open_page):
    page = open_page(storage=stored(well_played("tour", EVERYTHING, 40), seen=ALL_SEEN), **STILL)
    page.get_by_test_id("undo").click()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        next_frame(page)
        page.get_by_role("button", name="Show the whole map").click()
        assert page.evaluate(_COVERED, [".spot", ".tools button, .extras button"]) == 0, (width, height)


def test_a_toast_covers_no_warning(open_page):
    page = open_page(storage=stored(well_played("tour", limit=12)), **STILL)
    page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
    )
    page.get_by_test_id("undo").click()
    expect(page.get_by_role("alert")).to_be_visible()
    toast = "<aside class='toast'>A passing note that is long enough to need a second line on a phone</aside>"
    page.evaluate("(toast) => document.getElementById('app').insertAdjacentHTML('beforeend', toast)", toast)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(_COVERED, [".notice, .task, .remarks", ".toast"]) == 0, (width, height)


def test_a_hint_can_be_read_whole_on_a_phone(open_page):
    record = well_played("tour", limit=12)._replace(players=("Charlotte", "Christophe"))
    page = open_page(storage=stored(record), viewport=(390, 720), touch=True, locale="de-DE", **STILL)
    for _ in range(6):
        page.get_by_role("button", name="Tipp").click()
        expect(page.locator(".remarks .hint")).to_be_visible()
        assert page.locator(".remarks").evaluate("(box) => box.scrollHeight - box.clientHeight") <= 2
        page.get_by_test_id("place").click()


def test_a_long_name_takes_no_room_from_the_map(open_page):
    heights = [
        open_page(storage=SCREENS["long-title"](*names).storage, viewport=(360, 640))
        .locator(".board")
        .bounding_box()["height"]
        for names in (("Us", ("Al", "Bo")), ())
    ]
    assert heights[0] == heights[1]


def test_a_python_error_is_told_and_keeps_the_save(open_page, faults):
    page = open_page(storage=stored(well_played("tour", limit=12)), **STILL)
    page.evaluate("() => { window.now = Date.now; Date.now = () => 'noon'; }")
    page.evaluate(
        "() => ['next-spot', 'place'].forEach((id) => document.querySelector(`[data-testid=${id}]`).click())"
    )
    page.evaluate("() => { Date.now = window.now; }")
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong (TypeError)")
    assert any("Traceback" in fault for fault in faults)
    faults.clear()
    expect_placed(open_page(beside=page), 12)


def test_what_a_move_sets_in_motion_comes_to_an_end(open_page):
    moves = well_played("tour").moves
    games = well_played("tour").positions()
    before = next(n for n, game in enumerate(games) if game.settled and game.settled[0].completed) - 1
    page = open_page(storage=stored(well_played("tour")._replace(moves=moves[: before + 1], score=None)))
    page.get_by_test_id("undo").click()
    page.get_by_test_id("place").click()
    page.wait_for_selector(".flying", state="attached")
    page.wait_for_function(
        "() => document.getAnimations().every((it) => it.effect.target.closest('.living'))"
    )


def test_sound_plays_until_it_is_muted_and_the_mute_is_remembered(open_page):
    counting = (
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;"
    )
    page = open_page("seed=sound", init_script=counting, **STILL)
    page.get_by_test_id("place").click()
    page.wait_for_function("() => notes > 0")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Turn sound off").click()
    again = open_page(beside=page, init_script=counting)
    again.get_by_test_id("next-spot").click()
    again.get_by_test_id("place").click()
    expect_placed(again, 2)
    assert again.evaluate("() => new Promise((done) => setTimeout(() => done(notes), 50))") == 0
