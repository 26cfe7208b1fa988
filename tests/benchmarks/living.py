"""In Chromium: what the living landscape costs the main thread, while it runs and once it has stopped.

Run ``python -m tests.benchmarks.living``. It counts the thread's processor time, which other work on the
machine hardly changes, and exits with 1 if a target is missed.
"""

import sys

from tests.benchmarks.playing import bench, busy
from tests.duels import HOT_SEAT, whole_duel
from tests.games import EVERYTHING
from tests.tour.duel import SEEN
from tests.tour.table import ALL_SEEN, before_the_last_tile, well_played

_RUNNING = "() => document.getAnimations().filter((animation) => animation.playState === 'running').length"


def measure(bench, name, record, **settings):
    page = bench.open(record, **settings)
    page.keyboard.press("Shift")
    page.wait_for_timeout(2000)
    bench.report(f"{name}: animations that run", page.evaluate(_RUNNING), least=10)
    bench.report(f"{name}: main thread busy", busy(page, 20), "%", most=5)
    page.wait_for_selector("html:not([data-alive])", state="attached", timeout=90_000)
    page.wait_for_timeout(4000)
    bench.report(f"{name}: the same after the idle minute", busy(page, 5), "%", most=1)
    page.close()


def main():
    late = before_the_last_tile(well_played("benchmark", EVERYTHING))
    duel, positions = whole_duel("benchmark", HOT_SEAT, levels=("adviser", "adviser"))
    duel = duel._replace(moves=duel.moves[:-2]).scored(positions[-3])
    with bench() as run:
        measure(run, "Late map with everything", late, seen=ALL_SEEN)
        measure(run, "Late Duel, with ambience", duel, seen=SEEN, ambience=True)
    return bool(run.missed)


if __name__ == "__main__":
    sys.exit(main())
