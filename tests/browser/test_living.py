"""The landscape moves and sounds while somebody is there, and at no other time."""

import json

from playwright.sync_api import expect

from tests.browser.visits import run_python
from tests.tour.table import ALL_SEEN, stored, well_played

_RUNNING = """() => [...new Set(document.getAnimations()
    .filter((it) => it.playState === "running" && it.animationName && it.effect.target.closest(".living"))
    .map((it) => it.animationName))].sort()"""
_EVERYTHING = ["glint", "journey", "sails", "smoke"]
_IN_STEP = """() => {
    const all = document.querySelector(".living").getAnimations({ subtree: true });
    const frames = all.map((it) => (it.currentTime - all[0].currentTime) * 12 / 1000);
    return all.every((it) => it.effect.getTiming().easing.startsWith("steps"))
        && frames.every((frame) => Math.abs(frame - Math.round(frame)) < 0.02);
}"""
_HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
#: For some moments of each journey: where the vehicle is, and how far that is from its line.
_JOURNEYS = """() => [...document.querySelectorAll(".traveller > div")].map((vehicle) => {
    const way = vehicle.querySelector("path"), length = way.getTotalLength();
    const points = Array.from({ length: 400 }, (_, n) => way.getPointAtLength(length * n / 400));
    return [1000, 2000, 3000].map((time) => {
        vehicle.getAnimations()[0].currentTime = time;
        const { transform, opacity } = getComputedStyle(vehicle), { e, f } = new DOMMatrix(transform);
        const off = Math.min(...points.map(({ x, y }) => Math.hypot(x - e, y - f)));
        return { transform, opacity, off };
    });
})"""
#: Keeps the last audio context that played a loop, and counts the notes that are started in it.
_LISTEN = """{
    const { createBufferSource, createOscillator } = BaseAudioContext.prototype;
    window.notes = 0;
    AudioContext.prototype.createBufferSource = function () {
        window.heard = this;
        return createBufferSource.call(this);
    };
    AudioContext.prototype.createOscillator = function () {
        notes += this === window.heard;
        return createOscillator.call(this);
    };
}"""
_RENDER = """
from pyscript import window
from shell.voices import Voices
window.offline = window.OfflineAudioContext.new(2, 44100 * 20, 44100)
voices = Voices(window.offline)
voices.blend({{"wind": {beds}, "water": {beds}}}, 0)
for name in {calls}:
    voices.call(name, 5)
voices.blend({{}}, 17)
"""
#: A click is what is left of a sound after eight differences, which remove all but the highest pitches.
_LEVELS = """async () => {
    const samples = (await offline.startRendering()).getChannelData(0);
    const peak = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    let high = samples;
    for (let n = 0; n < 8; n++) high = high.map((sample, at, all) => (sample - (all[at - 1] ?? 0)) / 2);
    const middle = samples.slice(44100 * 5, 44100 * 15);
    const rms = Math.sqrt(middle.reduce((sum, sample) => sum + sample * sample, 0) / middle.length);
    const [start, end] = [samples.slice(0, 441), samples.slice(-441)].map(peak);
    return { peak: peak(samples), rms, click: peak(high), start, end };
}"""


def late_game(**settings):
    return stored(well_played("tour", limit=66), seen=ALL_SEEN, **settings)


def with_a_clock(open_page, host, storage, **options):
    """The clock has to be there before the game sets its first timer."""
    blank = open_page(storage=storage, url=host.url + "licences.txt", wait=False)
    blank.clock.install()
    return open_page(beside=blank, **options)


def test_the_landscape_moves_only_while_somebody_is_there(open_page, host, site):
    page = with_a_clock(open_page, host, late_game())

    def running():
        return page.evaluate(_RUNNING)

    page.keyboard.press("Shift")
    page.wait_for_selector(".board:not([data-moving])")
    page.wait_for_function(_IN_STEP)
    assert running() == _EVERYTHING
    sails = page.locator(".mill > div")
    expect(sails).not_to_have_css("transform", sails.evaluate("(it) => getComputedStyle(it).transform"))

    for wake in (lambda: page.mouse.move(5, 5), lambda: page.keyboard.press("Shift")):
        page.clock.fast_forward(61_000)
        assert running() == []
        expect(sails.locator("path").first).to_be_visible()
        wake()
        assert running() == _EVERYTHING
    for _ in range(2):
        page.keyboard.press("Shift")
        page.clock.fast_forward(40_000)
        assert running() == _EVERYTHING

    page.mouse.move(300, 300)
    page.mouse.down()
    page.mouse.move(340, 300)
    assert running() == []
    page.mouse.up()
    assert running() == _EVERYTHING
    page.wait_for_function(_IN_STEP)
    for journey in page.evaluate(_JOURNEYS):
        assert len({moment["transform"] for moment in journey}) == 3
        assert all(moment["off"] < 3 and float(moment["opacity"]) > 0.5 for moment in journey)

    page.evaluate(_HIDE, True)
    assert running() == []
    page.evaluate(_HIDE, False)
    assert running() == _EVERYTHING
    page.get_by_role("button", name="Menu").click()
    assert running() == []
    page.keyboard.press("Escape")
    assert running() == _EVERYTHING

    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".living > *")).to_have_count(1)
    expect(sails.locator("path").first).to_be_visible()
    assert running() == []
    assert run_python(page, site, "import sys; 'shell.voices' not in sys.modules")


def test_ambience_waits_for_a_gesture_and_rests_whenever_nobody_listens(open_page, host):
    page = with_a_clock(open_page, host, late_game(ambience=True), init_script=_LISTEN)

    def becomes(state):
        page.clock.fast_forward(4000)
        page.wait_for_function("(state) => heard.state === state", arg=state)

    page.mouse.move(5, 5)
    assert page.evaluate("() => window.heard === undefined")
    page.keyboard.press("Shift")
    becomes("running")
    before = page.evaluate("() => { Math.random = () => 0; return notes; }")
    becomes("running")
    assert page.evaluate("notes") > before
    page.clock.fast_forward(61_000)
    becomes("suspended")
    page.mouse.move(9, 9)
    becomes("running")
    for hidden, state in ((True, "suspended"), (False, "running")):
        page.evaluate(_HIDE, hidden)
        becomes(state)

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    for name in ("Sound", "Sounds of the landscape"):
        box = page.locator("label", has=page.get_by_text(name, exact=True))
        for state in ("suspended", "running"):
            box.click()
            becomes(state)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Home").click()
    becomes("suspended")


def test_the_sounds_are_soft_and_neither_clip_nor_click(open_page, site):
    page = open_page(reduced_motion="reduce")

    def levels(beds, *calls):
        run_python(page, site, _RENDER.format(beds=beds, calls=calls))
        found = page.evaluate(_LEVELS)
        print(beds, calls, json.dumps(found))
        return found

    for call in ("bird", "cricket", "bell", "train"):
        alone = levels(0, call)
        assert 0.001 < alone["peak"] < 0.06
        assert alone["click"] < 2e-5
    together = levels(1, "bird", "cricket", "bell", "train")
    assert together["rms"] > 0.004
    assert together["peak"] < 0.16  # No louder than a tile that is placed.
    assert max(together["start"], together["end"], together["click"]) < 1e-4
