"""Two real builds, one after the other, on a host that lets browsers cache everything for ten minutes."""

import pytest

from tests.browser.hosting import SUB_PATH, Host
from tests.browser.visits import flag, has_flag, lay_tiles, release_of, reload, tiles_placed

#: Resolves, once the browser has looked for a new release, with how far that one got.
LOOK_FOR_RELEASE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => worker.onstatechange = resolve);
    return worker?.state;
}"""


@pytest.fixture
def own_host(site):
    with Host(site, max_age=600) as host:
        yield host


@pytest.fixture
def page(open_page, own_host):
    """Two tiles into a game, on the first release."""
    page = open_page("seed=update", url=own_host.url, service_worker=True)
    lay_tiles(page, 2)
    flag(page, "offline-ready")
    return page


def next_parts(page):
    """Whether each of the three changed parts is the next release's."""
    return page.evaluate("""async () => [
        window.nextEdition === true,
        getComputedStyle(document.documentElement).getPropertyValue("--edition") === "next",
        (await (await fetch("licences.txt")).text()).includes("The next edition"),
    ]""")


def tap_update(page):
    with page.expect_navigation():
        page.get_by_test_id("update").click()
    flag(page, "ready")


def test_a_new_release_waits_for_one_tap_and_the_game_survives(page, own_host, next_site):
    neighbours = ["other-app", "dorfromantik:/a-fork/:1", f"dorfromantik:{SUB_PATH}nested/:1"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    page.evaluate("localStorage.setItem('other-app', 'theirs'); window.samePage = true")
    page.get_by_test_id("next-spot").click()
    previewed = page.get_by_test_id("place").get_attribute("data-move")

    own_host.folder = next_site
    own_host.sent.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    flag(page, "update-ready")
    assert page.evaluate("window.samePage")
    assert page.get_by_test_id("place").get_attribute("data-move") == previewed
    assert next_parts(page) == [False] * 3
    assert not any(name.startswith(("runtime-", "library-")) for name, _ in own_host.sent)
    page.get_by_test_id("place").click()

    own_host.stop()
    tap_update(page)
    assert next_parts(page) == [True] * 3
    assert tiles_placed(page) == 3
    flag(page, "offline-ready")
    assert not has_flag(page, "update-ready")
    assert page.evaluate("caches.keys()") == [
        *neighbours,
        f"dorfromantik:{SUB_PATH}:{release_of(next_site)['id']}",
    ]
    assert page.evaluate("localStorage.getItem('other-app')") == "theirs"


def test_a_release_that_breaks_half_way_is_not_taken_until_it_comes_whole(page, own_host, site, next_site):
    own_host.folder = next_site
    for fault in ("cut", "missing"):
        own_host.fault = lambda path, fault=fault: fault if path.endswith("game.bin") else None
        assert page.evaluate(LOOK_FOR_RELEASE) == "redundant"
        assert page.evaluate("caches.keys()") == [f"dorfromantik:{SUB_PATH}:{release_of(site)['id']}"]

    reload(page)
    flag(page, "offline-ready")
    assert not has_flag(page, "update-ready")
    assert next_parts(page) == [False] * 3

    own_host.fault = lambda path: None
    # The first look may join one that the reload began while the host was still broken.
    assert "installed" in (page.evaluate(LOOK_FOR_RELEASE) for _ in range(3))
    tap_update(page)
    assert next_parts(page) == [True] * 3
    assert tiles_placed(page) == 2


def test_a_host_that_still_has_some_old_files_yields_no_mixture(page, own_host, site, next_site, tmp_path):
    for file in next_site.iterdir():
        (tmp_path / file.name).symlink_to(site / file.name if file.name == "licences.txt" else file)
    own_host.folder = tmp_path
    assert page.evaluate(LOOK_FOR_RELEASE) == "redundant"
    assert next_parts(page) == [False] * 3


def test_an_update_in_one_tab_does_not_interrupt_another(page, own_host, next_site, open_page):
    own_host.folder = next_site
    other = open_page(url=own_host.url, beside=page)
    assert next_parts(other) == [False] * 3
    page.evaluate("window.samePage = true")
    tap_update(other)

    lay_tiles(page, 1)
    assert page.evaluate("window.samePage")
    tap_update(page)
    assert next_parts(page) == [True] * 3
    assert tiles_placed(page) == 3
