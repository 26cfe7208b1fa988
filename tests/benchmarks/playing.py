"""In Chromium: input to updated DOM on one map and two, panning, idling, hints, a review, and ten games.

Run ``python -m tests.benchmarks.playing`` on a quiet machine. It exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.formats.link import game_link
from tests.browser.engines import launch_chromium
from tests.browser.hosting import Host
from tests.browser.visits import storage_state
from tests.checkout import quick_site
from tests.duels import HOT_SEAT, against, whole_duel
from tests.games import EVERYTHING
from tests.reviews import advised, careless
from tests.tour.duel import SEEN
from tests.tour.table import stored, well_played

_HELPERS = """
window.frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.pause = (ms) => new Promise((done) => setTimeout(done, ms));
window.hook = (id) => document.querySelector(`[data-testid=${id}]`);
window.named = (name) => document.querySelector(`[aria-label^="${name}"]`);
window.timed = (act) => { const start = performance.now(); act(); return performance.now() - start; };
window.board = () => document.querySelector(".board[tabindex='0']");
window.pointer = (type, x, y) => board().dispatchEvent(
    new PointerEvent(type, { clientX: x, clientY: y, pointerId: 1, pointerType: "mouse", bubbles: true }));
window.hover = (spot) => {
    const box = spot.getBoundingClientRect();
    return timed(() => pointer("pointermove", box.x + box.width / 2, box.y + box.height / 2));
};
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.pythonMemory ??= made.exports?.memory;
    return made;
};
"""

#: Plays the given moves as a player would: looks at other cells first, then points, turns and places.
#: Intents run within their events, so the DOM is up to date when the event returns.
_PLAY = """async (moves) => {
    const previews = [], placings = [];
    for (const [n, move] of moves.entries()) {
        if (move.startsWith("pick=")) {
            while (hook("place").dataset.move !== move) hook("next-spot").click();
            placings.push(timed(() => hook("place").click()));
            await pause(120);
            continue;
        }
        const spots = document.querySelectorAll(".spot");
        for (const other of [spots[n * 7 % spots.length], spots[(n * 7 + 3) % spots.length]]) {
            previews.push(hover(other));
            await frame();
        }
        if (move === "swap") {
            placings.push(timed(() => document.querySelector(".warehouse").click()));
        } else {
            const [placement, heart] = move.split("+");
            previews.push(hover(document.querySelector(`[data-cell="${placement.slice(0, -2)}"]`)));
            for (let turns = 0; hook("place").dataset.move !== placement; turns++) {
                if (turns === 6) throw new Error(`cannot reach ${move}`);
                await frame();
                previews.push(timed(() => hook("rotate").click()));
            }
            if (heart) document.querySelector(`.is-${heart}`).click();
            await frame();
            placings.push(timed(() => hook("place").click()));
        }
        await pause(120);
        while ("busy" in document.documentElement.dataset) await pause(50);
        await frame();
    }
    return [previews, placings];
}"""

#: Plays a whole game within one task, so that the computer cannot think ahead.
_HASTY = """() => {
    let slowest = 0;
    while (hook("place")) {
        hook("next-spot").click();
        slowest = Math.max(slowest, timed(() => hook("place").click()));
    }
    return slowest;
}"""

PAN = """async () => {
    const board = document.querySelector(".board");
    board.setPointerCapture = () => {};
    pointer("pointerdown", 500, 380);
    const start = performance.now();
    let frames = 0;
    for (let time = 0; time < 3000; time = performance.now() - start, frames++) {
        pointer("pointermove", 500 + 160 * Math.sin(time / 250), 380 + 90 * Math.sin(time / 370));
        await new Promise(requestAnimationFrame);
    }
    pointer("pointerup", 500, 380);
    return frames / (performance.now() - start) * 1000;
}"""

_HINTS = """async (turns) => {
    const answers = [], gaps = [];
    for (let turn = 0; turn < turns && hook("place"); turn++) {
        await pause(700);
        const start = performance.now();
        let last = start, gap = 0;
        named("Hint").click();
        while (document.querySelector(".thinking")) {
            await new Promise(requestAnimationFrame);
            gap = Math.max(gap, performance.now() - last);
            last = performance.now();
        }
        answers.push(last - start);
        gaps.push(gap);
        (document.querySelector(".warehouse.urging") ?? hook("place")).click();
    }
    return [answers, gaps];
}"""

#: Each time is from the press. Pictures are painted after the review, and count only for the gaps.
_REVIEW = """async () => {
    const start = performance.now();
    let last = start, gap = 0, first = 0, all = 0;
    hook("review").click();
    while (!all || document.querySelector(".review-pair .tile")) {
        await new Promise(requestAnimationFrame);
        gap = Math.max(gap, performance.now() - last);
        last = performance.now();
        if (document.querySelector(".review-graph rect")) first ||= last - start;
        if (hook("review-sum")) all ||= last - start;
    }
    return [first, all, gap];
}"""

_WHOLE_GAME = """async () => {
    for (let turn = 0; hook("place"); turn++) {
        for (let step = 0; step <= turn % 5; step++) hook("next-spot").click();
        hook("place").click();
        await frame();
    }
    await pause(2000);
    document.querySelector(".ending .controls .primary").click();
    await pause(2000);
}"""


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


class Bench:
    def __init__(self, browser, url):
        self.browser, self.url, self.missed = browser, url, []

    def open(self, record, **settings):
        return self.visit(stored(record, **settings))

    def visit(self, storage, fragment=""):
        page = self.browser.new_page(
            viewport={"width": 1366, "height": 768},
            locale="en",
            service_workers="block",
            storage_state=storage_state(self.url, storage),
        )
        page.add_init_script(_HELPERS)
        page.goto(f"{self.url}#{fragment}")
        page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        page.wait_for_timeout(2500)
        return page

    def report(self, what, value, unit="", *, most=None, least=None):
        met = (most is None or value <= most) and (least is None or value >= least)
        target = f"at most {most}" if most is not None else f"at least {least}" if least is not None else ""
        print(f"{what:64}{value:8.2f} {unit:4}{target:14}{'' if met else 'MISSED'}", flush=True)
        self.missed += [what] * (not met)

    def input(self):
        for name, unlocks in (("first game", frozenset()), ("everything", EVERYTHING)):
            record = well_played("benchmark", unlocks)
            page = self.open(record._replace(moves=(), score=None), seen=EVERYTHING)
            moves = [str(move) for move in record.moves]
            early, late = (page.evaluate(_PLAY, part) for part in (moves[:-25], moves[-25:]))
            for kind, target, first, last in zip(("Preview", "Move"), (16, 50), early, late, strict=True):
                self.report(f"{kind}, {name}, 95th percentile", p95(first + last), "ms", most=target)
                self.report(f"{kind}, {name}, last 25 moves, 95th percentile", p95(last), "ms", most=target)
            page.close()

    def duel(self):
        """Against the computer, a move draws a tile on each map."""
        for name, seats in (
            ("Duel on one device", HOT_SEAT),
            ("Duel against the computer", against("adviser")),
        ):
            record, positions = whole_duel("benchmark", seats, levels=("adviser", "adviser"))
            page = self.open(record._replace(moves=()).scored(positions[0]), seen=SEEN)
            here = (
                move
                for move, match in zip(record.moves, positions, strict=False)
                if not record.seat(match).level
            )
            previews, placings = page.evaluate(_PLAY, [*map(str, here)])
            self.report(f"Preview, {name}, 95th percentile", p95(previews), "ms", most=16)
            self.report(f"Move, {name}, 95th percentile", p95(placings), "ms", most=50)
            page.close()
        page = self.open(record._replace(moves=()).scored(positions[0]), seen=SEEN)
        self.report("The computer's slowest answer, given no time", page.evaluate(_HASTY), "ms", most=1000)
        page.close()

    def panning(self):
        record = well_played("benchmark", EVERYTHING)
        pages = [
            self.open(record._replace(moves=moves, score=None), seen=EVERYTHING)
            for moves in ((), record.moves[:-1])
        ]
        pages[1].evaluate(_PLAY, [str(record.moves[-1])])
        pages[1].wait_for_timeout(5000)  # The ending is being shown.
        rates = [[page.evaluate(PAN) for page in pages] for _ in range(3)]
        empty, full = (statistics.median(column) for column in zip(*rates, strict=True))
        self.report("Panning an empty board", empty, "fps")
        self.report("Panning a finished map with everything, against it", full / empty, least=0.7)
        pages[1].wait_for_selector("html:not([data-alive])", state="attached", timeout=90_000)
        pages[1].wait_for_timeout(3000)
        self.report("Main thread busy on that map, left alone for a minute", busy(pages[1], 5), "%", most=1)
        for page in pages:
            page.close()

    def hints(self):
        answers, gaps = [], []
        for unlocks, start in ((frozenset(), 0), (frozenset(), 45), (EVERYTHING, 30), (EVERYTHING, 85)):
            record = well_played("benchmark", unlocks)
            page = self.open(record._replace(moves=record.moves[:start], score=None), seen=EVERYTHING)
            more_answers, more_gaps = page.evaluate(_HINTS, 10)
            answers, gaps = answers + more_answers, gaps + more_gaps
            page.close()
        self.report(f"Hint, median of {len(answers)}", statistics.median(answers), "ms")
        self.report("Hint, slowest, with the first of each visit", max(answers), "ms", most=1000)
        self.report("Longest gap between frames meanwhile", max(gaps), "ms", most=50)

    def review(self):
        """Each is the first of its visit. A good game takes longest, since close calls are looked into."""
        for name, record in (("careless", careless("classic")), ("the adviser's", advised("benchmark"))):
            page = self.visit(stored(record), game_link(record))
            first, whole, gap = page.evaluate(_REVIEW)
            self.report(f"Review of a first game, {name}: first results", first, "ms")
            self.report("The whole of it", whole, "ms", most=10_000)
            self.report("Longest gap between frames meanwhile", gap, "ms", most=50)
            page.close()

    def memory(self):
        page = self.open(well_played("benchmark", limit=0))
        samples = []
        for _ in range(10):
            page.evaluate(_WHOLE_GAME)
            metrics = _metrics(page, collect=True)
            python = page.evaluate("() => pythonMemory.buffer.byteLength")
            samples.append((metrics["Nodes"], metrics["JSHeapUsedSize"], python))
        for what, column in zip(
            ("DOM nodes", "JavaScript heap", "Python's memory"), zip(*samples, strict=True), strict=True
        ):
            self.report(
                f"{what}, games 8 to 10 against games 3 to 5", sum(column[7:]) / sum(column[2:5]), most=1.1
            )
        page.close()


def busy(page, seconds):
    """The main thread's processor time over the next seconds, in per cent of them."""
    before = _metrics(page)
    page.wait_for_timeout(1000 * seconds)
    after = _metrics(page)
    return 100 * (after["ThreadTime"] - before["ThreadTime"]) / (after["Timestamp"] - before["Timestamp"])


def _metrics(page, *, collect=False):
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
        page.devtools.send("Performance.enable")
    if collect:
        page.devtools.send("HeapProfiler.collectGarbage")
    return {
        metric["name"]: metric["value"] for metric in page.devtools.send("Performance.getMetrics")["metrics"]
    }


@contextmanager
def bench():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = quick_site(Path(folder, "site"))
        with Host(site) as host:
            yield Bench(launch_chromium(playwright), host.url)


def main():
    parts = ("input", "duel", "panning", "hints", "review", "memory")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    chosen = parser.parse_args().only or parts
    with bench() as run:
        for part in chosen:
            getattr(run, part)()
    return bool(run.missed)


if __name__ == "__main__":
    sys.exit(main())
