"""A return visit starts from a copy of Python's memory. Whatever befalls that copy costs only time."""

import json

import pytest

from game.storage.store import SaveStore
from tests.browser.hosting import SUB_PATH, Host
from tests.browser.seats import ENGINES, PlaywrightSeat
from tests.browser.visits import flag, release_of, run_python
from tests.storages import MemoryStorage

FROM_SNAPSHOT = "import sys; 'shell.preloading' in sys.modules"
#: Each turns the bytes and headers of a sound snapshot into those of a spoilt one.
CUT = "bytes = bytes.subarray(0, -1000)"
STALE = "headers.set('Snapshot', headers.get('Snapshot').replace(/^/, 'older'))"
FLIPPED = "bytes[bytes.length >> 1] ^= 1"
CRASHING = """const sum = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes.fill(0, 100_000)));
    headers.set("Snapshot", headers.get("Snapshot").replace(/ .*/, ` ${sum}`))"""

FILL_STORAGE = """(() => {
    for (let size = 1 << 22, n = 0; size >= 1; size /= 2)
        try { for (;;) localStorage.setItem(`other-${n++}`, "x".repeat(size)); } catch {}
})()"""


class Visit:
    def __init__(self, seat, host):
        self.seat, self.host = seat, host
        self.cache = f"dorfromantik:{SUB_PATH}:{release_of(host.folder)['id']}"
        seat.open(host.url)
        assert not self.began_from_snapshot() and self.keeps_one()

    def module(self, name):
        return f"import('{self.host.url}app-{release_of(self.host.folder)['id']}/{name}.js')"

    def began_from_snapshot(self):
        self.seat.wait_for("html[data-ready]")
        python = f"{self.module('interpreter')}.then((module) => module.loadPyodide())"
        return self.seat.ask(f"{python}.then((python) => python.runPython({json.dumps(FROM_SNAPSHOT)}))")

    def again(self):
        self.seat.reload()
        return self.began_from_snapshot()

    def keeps_one(self):
        self.seat.wait_for("html[data-snapshot]")
        return self.has_one()

    def has_one(self):
        return self.seat.ask("caches.match('snapshot').then(Boolean)")

    def put(self, change=""):
        """Store the first snapshot anew, after a change."""
        self.seat.ask(f"""(async () => {{
            const [cache, spares] = [await caches.open("{self.cache}"), await caches.open("spares")];
            if (!(await spares.match("sound"))) await spares.put("sound", await cache.match("snapshot"));
            const sound = await spares.match("sound"), headers = new Headers(sound.headers);
            let bytes = new Uint8Array(await sound.arrayBuffer());
            {change};
            await cache.put("snapshot", new Response(bytes, {{ headers }}));
        }})()""")

    def deal(self):
        """The seed of a new game on a device with no saves."""
        self.seat.press("Free play")
        self.seat.press("Start the game")
        self.lay_tile()
        [game] = SaveStore(MemoryStorage(self.seat.ask("({ ...localStorage })"))).games()
        return game.seed

    def lay_tile(self):
        """How many then lie on the map."""
        self.seat.click("next-spot")
        self.seat.click("place")
        return int(self.seat.read("tiles-placed"))


@pytest.mark.parametrize("seat", ENGINES, indirect=True)
def test_a_snapshot_is_only_ever_a_short_cut(seat, site, next_site):
    """One story, since every start takes seconds."""
    with Host(site) as host:
        visit = Visit(seat, host)
        assert visit.again()
        first = visit.deal()
        seat.ask("localStorage.clear()")
        seat.open("about:blank")
        seat.open(host.url)
        assert visit.began_from_snapshot()
        assert visit.deal() != first

        assert visit.keeps_one()
        visit.put(CUT)
        assert not visit.again() and visit.lay_tile() == 2
        assert visit.keeps_one(), "it is made anew"

        # The page reloads by itself, and so starts with the snapshot missing.
        visit.put(CRASHING)
        assert not visit.again() and visit.lay_tile() == 3
        assert not visit.keeps_one(), "it would crash again"

        for spoilt in (STALE, FLIPPED):
            visit.put(spoilt)
            assert not visit.again() and not visit.keeps_one()
        assert visit.lay_tile() == 4

        visit.put()
        seat.ask(FILL_STORAGE)
        visit.lay_tile()
        seat.wait_until("caches.match('snapshot').then((found) => !found)")
        seat.ask(
            "Object.keys(localStorage).map((key) => key.startsWith('other-') && delete localStorage[key])"
        )
        assert visit.lay_tile() == 6

        visit.put()
        host.folder = next_site
        seat.ask("dispatchEvent(new Event('online'))")
        seat.wait_for("[data-testid=update]")
        seat.click("update")
        seat.wait_until("window.nextEdition")
        assert not visit.began_from_snapshot() and visit.lay_tile() == 7
        assert visit.cache not in seat.ask("caches.keys()")


def test_a_start_that_never_ended_is_not_tried_again(open_page, host):
    """As when the snapshot has hung the page, or the browser has ended it."""
    page = open_page(service_worker=True)
    flag(page, "snapshot=true")
    page.add_init_script("if (!sessionStorage.hung) WebAssembly.instantiate = () => new Promise(() => {})")
    page.reload()
    PlaywrightSeat(page).wait_until("caches.match('snapshot-trials').then(Boolean)")
    page.evaluate("sessionStorage.hung = true")
    page.reload()
    flag(page, "ready")
    assert not run_python(page, host.folder, FROM_SNAPSHOT)


@pytest.mark.parametrize(
    "device",
    [
        "Object.defineProperties(navigator, {platform: {value: 'MacIntel'}, maxTouchPoints: {value: 5}})",
        "navigator.storage.estimate = async () => ({ quota: 1e9, usage: 9e8 })",
    ],
    ids=["an iPad", "little room"],
)
def test_some_devices_get_none(open_page, device):
    page = open_page(service_worker=True, init_script=device)
    flag(page, "snapshot=false")
    assert page.evaluate("caches.match('snapshot')") is None
