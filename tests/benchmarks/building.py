"""In Chromium: panning, changing and opening a landscape of 500 tiles, by turns with an empty one.

Run ``python -m tests.benchmarks.building``. It exits with 1 if a target is missed.
"""

import statistics
import sys

from game.formats.landscape import MAX_TILES
from tests.benchmarks.playing import PAN, bench
from tests.browser.visits import reload
from tests.landscapes import building, grown

#: Each in ms: until the DOM is up to date, and until the frame after.
_CHANGE = """async () => {
    const times = [];
    for (const name of ["undo", "place"]) {
        await pause(1000);
        const start = performance.now();
        times.push(timed(() => hook(name).click()));
        await frame();
        times.push(performance.now() - start);
    }
    return times;
}"""
_OPENED = "async () => { await frame(); return performance.now(); }"


def _opening(page):
    reload(page)
    return page.evaluate(_OPENED)


def _by_turns(pages, measure, rounds):
    """For each page, its measurements."""
    return zip(*([measure(page) for page in pages] for _ in range(rounds)), strict=True)


def main():
    with bench() as run:
        full = grown(MAX_TILES)
        pages = [run.visit(building(one._replace(changes=one.tiles[-1:])).items) for one in (grown(1), full)]
        pages[0].evaluate("() => hook('undo').click()")
        for view in ("as it opens", "all in view"):
            empty, rate = map(statistics.median, _by_turns(pages, lambda page: page.evaluate(PAN), 5))
            run.report("Panning an empty board", empty, "fps")
            run.report(f"Panning 500 tiles, {view}, against it", rate / empty, least=0.7)
            for page in pages:
                page.evaluate("() => { named('Show the whole map').click(); return pause(2000); }")
        pages[0].evaluate("() => hook('place').click()")
        changes = _by_turns(pages, lambda page: page.evaluate(_CHANGE), 5)
        openings = _by_turns(pages, _opening, 3)
        for size, times, opening in zip(("1 tile", "500 tiles"), changes, openings, strict=True):
            names = ("Undo", "Undo, to the frame", "Placement", "Placement, to the frame")
            for name, column in zip(names, zip(*times, strict=True), strict=True):
                run.report(f"{name}, {size}, median", statistics.median(column), "ms")
            run.report(f"Opening the page, {size}, median", statistics.median(opening), "ms")
    return bool(run.missed)


if __name__ == "__main__":
    sys.exit(main())
