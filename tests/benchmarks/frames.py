"""In Chromium at phone size: from a tap to the end of its frame, by turns with the first release.

Run ``python -m tests.benchmarks.frames`` on a quiet machine, in a clone that has that commit.
It exits with 1 if a target is missed.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.engines import launch_chromium
from tests.browser.hosting import Host
from tests.browser.visits import storage_state
from tests.checkout import quick_site

FIRST_RELEASE = "a72a28f"
TARGET = 0.65
#: So many moves are made before the visit, and so many are timed.
_MADE, _TIMED = 60, 20

#: The first release plays and stores the game, so that both can open it.
_GAME = f"""
import json
from game.content.unlocks import EVERYTHING
from tests.tour.table import ALL_SEEN, stored, well_played
record = well_played("benchmark", EVERYTHING, {_MADE + _TIMED})
begun = stored(record._replace(moves=record.moves[:{_MADE}]), seen=ALL_SEEN)
print(json.dumps([begun, [str(move) for move in record.moves[{_MADE}:]]]))
"""

#: A message that is sent from a frame's callback arrives once the main thread has handed that frame over.
_HELPERS = """
Element.prototype.setPointerCapture = () => {};
window.hook = (id) => document.querySelector(`[data-testid=${id}]`);
window.pause = (ms) => new Promise((done) => setTimeout(done, ms));
window.drawn = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
}));
window.timed = async (act, rest = 150) => {
    await pause(Math.random() * 17);
    const start = performance.now();
    act();
    await drawn();
    const time = performance.now() - start;
    await pause(rest);
    while (document.querySelector("[data-gliding], [data-busy]")) await pause(50);
    await drawn();
    return time;
};
window.tap = (spot) => {
    const { x, y, width, height } = spot.getBoundingClientRect();
    const finger = { clientX: x + width / 2, clientY: y + height / 2, pointerType: "touch", bubbles: true };
    return timed(() => {
        for (const type of ["pointerdown", "pointerup"])
            document.querySelector(".board").dispatchEvent(new PointerEvent(type, finger));
    });
};
"""

#: Tries another cell first, then taps the right one, turns the tile and places it.
_MOVE = """async (move) => {
    if (move === "swap") return [[], [await timed(() => document.querySelector(".warehouse").click(), 800)]];
    const [placement, heart] = move.split("+");
    const right = `[data-cell="${placement.slice(0, -2)}"]`, previews = [];
    for (const spot of [`.spot:not(${right})`, right]) previews.push(await tap(document.querySelector(spot)));
    for (let turns = 0; hook("place").dataset.move !== placement; turns++) {
        if (turns === 6) throw new Error(`cannot reach ${move}`);
        previews.push(await timed(() => hook("rotate").click()));
    }
    if (heart) await timed(() => document.querySelector(`.is-${heart}`).click());
    return [previews, [await timed(() => hook("place").click(), 800)]];
}"""


def check_out(commit, folder):
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


class Phone:
    """A visit that is frozen while the other one plays, so that neither takes time from the other."""

    def __init__(self, browser, url, storage, slowed):
        self.previews, self.moves = [], []
        self.page = browser.new_page(
            viewport={"width": 360, "height": 640},
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
            locale="en",
            service_workers="block",
            storage_state=storage_state(url, storage),
        )
        self.page.add_init_script(_HELPERS)
        self.page.goto(url)
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        self.page.wait_for_timeout(4000)
        self.slowed, self.devtools = slowed, self.page.context.new_cdp_session(self.page)
        self._run(False)

    def play(self, move):
        self._run(True)
        previews, moves = self.page.evaluate(_MOVE, move)
        self.previews, self.moves = self.previews + previews, self.moves + moves
        self._run(False)

    def _run(self, running):
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowed if running else 1})
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": int(running)})


def compare(browser, urls, storage, moves, slowed):
    """Prints the medians and their ratios. Returns whether the target is met."""
    old, new = phones = [Phone(browser, url, storage, slowed) for url in urls]
    for move in moves:
        phones.reverse()
        for phone in phones:
            phone.play(move)
    met = True
    for kind, *times in (("Preview", old.previews, new.previews), ("Move", old.moves, new.moves)):
        before, now = map(statistics.median, times)
        late_before, late_now = (statistics.quantiles(each, n=10)[-1] for each in times)
        met &= now <= TARGET * before
        print(
            f"{kind:8} slowed {slowed} times, {len(times[1])} inputs: "
            f"median {now:4.0f} ms against {before:4.0f}, {now / before:.2f} (at most {TARGET}); "
            f"90th percentile {late_now:4.0f} against {late_before:4.0f}",
            flush=True,
        )
    for phone in phones:
        phone.page.close()
    return met


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        released = check_out(FIRST_RELEASE, Path(scratch, "released"))
        storage, moves = json.loads(subprocess.check_output([sys.executable, "-c", _GAME], cwd=released))
        sites = quick_site(Path(scratch, "old"), released), quick_site(Path(scratch, "new"))
        with Host(sites[0]) as old, Host(sites[1]) as new:
            browser, urls = launch_chromium(playwright), (old.url, new.url)
            met = [compare(browser, urls, storage, moves, slowed) for slowed in (4, 1)]
            return not all(met)


if __name__ == "__main__":
    sys.exit(main())
