"""After one visit the game needs no network, and says so only when it is true."""

import ast
from collections import Counter

import pytest

from game.site import modules
from tests.browser.engines import whole_chromium_options
from tests.browser.hosting import Host
from tests.browser.visits import flag, has_flag, lay_tiles, reload, run_python, tiles_placed

FORGET = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
INSTALL_FAILS = """async () => {
    const worker = (await navigator.serviceWorker.register("sw.js")).installing;
    while (worker && worker.state !== "redundant")
        await new Promise((resolve) => worker.onstatechange = resolve);
}"""


@pytest.fixture
def own_host(site):
    """With no HTTP caching to hide a file that the service worker lacks."""
    with Host(site, max_age=0) as host:
        yield host


@pytest.fixture
def visited(open_page, own_host):
    page = open_page("seed=offline", url=own_host.url, service_worker=True)
    flag(page, "offline-ready")
    return page


def test_a_first_visit_sends_at_most_5_8_megabytes_and_nothing_large_twice(visited, own_host):
    times = Counter(name for name, size in own_host.sent if size > 20_000)
    assert sum(size for _, size in own_host.sent) <= 5_800_000
    assert set(times.values()) == {1}
    assert any(name.endswith(".wasm") for name in times)
    assert "dorfromantik.html" not in times


def test_offline_the_game_resumes_and_opens_a_link_never_seen(visited, own_host, open_page):
    lay_tiles(visited, 2)
    own_host.stop()
    visited.context.new_cdp_session(visited).send("Network.clearBrowserCache")
    reload(visited)
    assert tiles_placed(visited) == 2
    flag(visited, "offline-ready")

    tab = open_page("seed=never-seen", url=f"{own_host.url}index.html?utm_source=chat", beside=visited)
    assert tiles_placed(tab) == 0
    lay_tiles(tab, 1)
    assert tiles_placed(tab) == 1
    assert "Mozilla" in tab.evaluate("async () => (await fetch(dorfromantik.licences)).text()")


def test_offline_every_screen_and_language_loads_with_all_that_it_imports(visited, own_host, site):
    sources = modules.for_browser(modules.project())
    statements = {f"import {modules.module_name(path)}" for path in sources}
    for (
        source
    ) in sources.values():  # Those inside functions would otherwise run only when a player gets there.
        functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
        inner = [node for function in functions for node in ast.walk(function)]
        statements |= {ast.unparse(node) for node in inner if isinstance(node, ast.Import | ast.ImportFrom)}
    own_host.stop()
    reload(visited)
    loaded = run_python(
        visited, site, "\n".join([*sorted(statements), "import sys", "' '.join(sys.modules)"])
    )
    assert {modules.module_name(path) for path in sources} <= set(loaded.split())


def test_it_is_not_ready_offline_until_the_last_file_has_come(open_page, own_host):
    own_host.fault = lambda path: "missing" if path == "licences.txt" else None
    page = open_page(url=own_host.url, service_worker=True)
    page.evaluate(INSTALL_FAILS)
    assert not has_flag(page, "offline-ready")
    own_host.fault = lambda path: None
    back_online = "() => dispatchEvent(new Event('online')) && document.querySelector('[data-offline-ready]')"
    page.wait_for_function(back_online, polling=500)


def test_an_emptied_cache_is_noticed_and_filled_again(visited, own_host):
    own_host.fault = lambda path: "missing"
    visited.evaluate(FORGET)
    visited.context.new_cdp_session(visited).send("Network.clearBrowserCache")
    visited.evaluate("dispatchEvent(new Event('online'))")
    visited.wait_for_selector("html:not([data-offline-ready])", state="attached")

    own_host.fault = lambda path: None
    visited.evaluate("dispatchEvent(new Event('online'))")
    flag(visited, "offline-ready")
    own_host.stop()
    reload(visited)
    assert tiles_placed(visited) == 0


def test_chromium_finds_nothing_against_installing_it_as_an_app(playwright, host, tmp_path):
    with playwright.chromium.launch_persistent_context(tmp_path, **whole_chromium_options()) as profile:
        page = profile.new_page()
        page.goto(host.url)
        flag(page, "offline-ready")
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url


def test_a_qr_code_can_be_made_offline_though_its_encoder_has_not_been_loaded(visited):
    assert not visited.evaluate("performance.getEntries().some(({ name }) => name.endsWith('qr.mjs'))")
    visited.context.set_offline(True)
    visited.get_by_test_id("share").click()
    visited.get_by_role("button", name="QR code").first.click()
    # Each finder pattern begins with seven dark modules.
    assert visited.locator(".share-qr path").get_attribute("d").startswith("M0 0.5H7M")
