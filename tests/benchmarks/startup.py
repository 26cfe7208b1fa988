"""Time until the game takes input, against an empty stock PyScript page on the same runtime.

``python -m tests.benchmarks.startup [--rounds N] [--megabits N] [--site DIR]``

Each round gives each page a new browser profile, and visits it three times, closing the browser in between.
Before the third, 45 tiles are laid. The two pages take turns, so a busy machine slows both.
Times count from the start of the navigation.
"""

import argparse
import shutil
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from game.site import node
from game.site.command import build
from tests.browser.engines import chromium_options
from tests.browser.hosting import Host, gzipped
from tests.browser.visits import flag, tiles_placed

STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""

STOPWATCH = """window.times = {};
new MutationObserver(() => times.input ??= performance.now())
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]});
new PerformanceObserver((list) => {
    for (const {id, startTime} of list.getEntries()) if (id === "splash-picture") times.picture ??= startTime;
}).observe({type: "largest-contentful-paint", buffered: true});"""

FIRST, RETURN = {"input": 0.5, "picture": 0.25}, {"input": 0.25, "picture": 0.25}
LAY_TILE = (
    """() => ["next-spot", "place"].forEach((id) => document.querySelector(`[data-testid=${id}]`).click())"""
)

LINK = "#seed=benchmark"
TILES = 45
VISITS = ("first visit", "cached", f"cached, {TILES} tiles")


class SlowHost(Host):
    """All connections share one line of `megabits` a second."""

    def __init__(self, folder, megabits):
        super().__init__(folder)
        self.megabits, self.line = megabits, threading.Lock()
        for file in self.folder.rglob("*"):  # Now, and not while the clock runs.
            if file.suffix in (".js", ".mjs", ".wasm"):
                gzipped(file.read_bytes())

    def pace(self, size):
        if self.megabits:
            with self.line:
                time.sleep(size * 8 / self.megabits / 1e6)


def write_stock(folder):
    shutil.copytree(node.packages() / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(node.packages() / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE)


def visit(playwright, profile, url, afterwards):
    with playwright.chromium.launch_persistent_context(profile, **chromium_options()) as browser:
        browser.add_init_script(STOPWATCH)
        page = browser.pages[0]
        page.wait_for_timeout(1000)  # A browser that has just started is busy with itself.
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.times?.input", polling=250, timeout=120_000)
        afterwards(page)
        page.wait_for_timeout(1000)
        return page.evaluate("times")


def wait_for_cache(page):
    flag(page, "snapshot=true")


def play_on(page):
    for _ in range(TILES):
        page.evaluate(LAY_TILE)
    page.wait_for_function("() => JSON.parse(localStorage['dorfromantik:splash'] ?? '{}').picture")
    assert tiles_placed(page) == TILES


def measure(ours, theirs, rounds):
    times, sent = defaultdict(list), {}
    visits = zip(VISITS, (LINK, LINK, ""), (wait_for_cache, play_on, wait_for_cache), strict=True)
    turns = [
        turn
        for kind, fragment, afterwards in visits
        for turn in (
            (kind, "game", ours, fragment, afterwards),
            (kind, "stock", theirs, "", lambda page: None),
        )
    ]
    with sync_playwright() as playwright:
        for _ in range(rounds):
            with tempfile.TemporaryDirectory() as profiles:
                for kind, name, host, fragment, afterwards in turns:
                    host.sent.clear()
                    found = visit(playwright, Path(profiles, name), host.url + fragment, afterwards)
                    sent[name, kind] = sum(size for _, size in host.sent)
                    for event, milliseconds in found.items():
                        times[name, kind, event].append(milliseconds)
    return times, sent


def report(times, sent):
    print(f"{'':26}{'game':>9}{'stock':>9}{'ratio':>7}  {'range':12} target")
    met = True
    for kind in VISITS:
        stock = times["stock", kind, "input"]
        for event, target in (FIRST if kind == VISITS[0] else RETURN).items():
            game = times["game", kind, event]
            if len(game) < len(stock):
                print(f"{kind}, {event}: seen in only {len(game)} of {len(stock)} rounds")
                met = False
                continue
            ratios = [ours / theirs for ours, theirs in zip(game, stock, strict=True)]
            met &= median(ratios) <= target
            print(
                f"{f'{kind}, {event}':26}{median(game):6.0f} ms{median(stock):6.0f} ms{median(ratios):7.2f}"
                f"  {min(ratios):.2f} to {max(ratios):.2f} {target}"
            )
        print(f"{f'{kind}, sent':26}{sent['game', kind] / 1e6:6.2f} MB{sent['stock', kind] / 1e6:6.2f} MB")
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--megabits", type=float, default=0, help="the line's speed (default: no limit)")
    parser.add_argument("--site", type=Path, help="a built site (default: build one)")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        site, stock = asked.site or Path(scratch, "site"), Path(scratch, "stock")
        if not asked.site:
            build(site)
        write_stock(stock)
        with SlowHost(site, asked.megabits) as ours, SlowHost(stock, asked.megabits) as theirs:
            return 0 if report(*measure(ours, theirs, asked.rounds)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
