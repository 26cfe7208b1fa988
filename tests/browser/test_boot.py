"""The loading screen, and all that can go wrong before Python takes input."""

import base64
from fnmatch import fnmatch

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.site.server import TYPES
from game.site.splash import words
from tests.browser.hosting import Host
from tests.browser.saving import saves_of
from tests.browser.visits import flag, has_flag, lay_tiles, tiles_placed
from tests.checkout import build, copy_checkout
from tests.words import Text

say = Text()
SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>'
PICTURE = f"data:image/svg+xml;base64,{base64.b64encode(SQUARE).decode()}"


@pytest.fixture
def own_host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def open_splash(open_page, own_host):
    """The page while its largest download stands half-way."""
    own_host.fault = lambda path: "stall" if path.endswith(".wasm") else None
    return lambda **options: open_page(url=own_host.url, wait=False, **options)


def expect_picture(page, source):
    page.wait_for_function(
        "source => [...document.images].some((image) => image.src.endsWith(source) && image.naturalWidth)",
        arg=source,
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_newcomer_sees_a_landscape_the_rules_and_real_progress(open_splash, scheme):
    page = open_splash(color_scheme=scheme)
    expect_picture(page, "landscape.svg")
    expect(page.get_by_role("listitem")).to_have_text([words()[rule] for rule in ("place", "tasks", "flags")])
    page.wait_for_function("() => document.querySelector('progress').value > 0.3")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.8
    assert Axe().run(page).response["violations"] == []


def test_a_returning_player_sees_their_board_in_their_theme_and_language(open_splash):
    page = open_splash(
        storage={
            "dorfromantik:splash": {"picture": PICTURE, "theme": "dark"},
            "dorfromantik:settings": {"version": 1, "kind": "settings", "language": "fr"},
        }
    )
    expect_picture(page, PICTURE)
    expect(page.get_by_text(words("fr")["welcome"])).to_be_visible()
    expect(page.locator("#splash")).to_have_css("background-color", "rgb(20, 27, 54)")


def test_the_game_leaves_a_small_picture_of_the_board_for_the_next_start(open_page):
    page = open_page("seed=picture")
    lay_tiles(page, 3)
    stored = "() => JSON.parse(localStorage.getItem('dorfromantik:splash'))?.picture"
    picture = page.wait_for_function(stored).json_value()
    assert len(picture) < 100_000
    page.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    expect(page.locator("#splash[data-returning]")).to_be_visible()
    expect_picture(page, "")


@pytest.mark.parametrize(
    "stored",
    [
        "{cut",
        "null",
        {"picture": "elsewhere.png", "language": "constructor", "theme": ["dark"]},
        {"picture": "data:image/png;base64,AAAA"},
        {"picture": PICTURE + " " * 1_000_000},
    ],
    ids=["cut", "null", "wrong", "no picture", "too large"],
)
def test_a_damaged_picture_gives_way_to_the_landscape_in_the_browsers_language(open_splash, stored):
    page = open_splash(storage={"dorfromantik:splash": stored}, locale="de-AT")
    expect_picture(page, "landscape.svg")
    expect(page.get_by_text(words("de")["place"])).to_be_visible()


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("*.wasm", "missing"),
        ("*.wasm", "cut"),
        ("library-*", "cut"),
        ("*/game.bin", "missing"),
        ("*/style.css", "missing"),
        ("*/pyodide.asm.mjs", "cut"),
        ("*/core-*.js", "missing"),
        ("*/error-*.js", "missing"),
    ],
)
def test_a_failed_download_gets_a_message(open_page, own_host, faults, pattern, fault):
    own_host.fault = lambda path: fault if fnmatch(path, pattern) else None
    page = open_page(url=own_host.url, wait=False)
    expect(page.get_by_role("alert")).to_have_text(words()["download"], timeout=60_000)
    assert not has_flag(page, "ready")
    page.close()
    faults[:] = [fault for fault in faults if "/error-" not in fault]  # PyScript does not catch its own.


def test_retry_starts_the_game_that_the_link_asked_for(open_page, own_host):
    own_host.fault = lambda path: "cut" if path.endswith(".wasm") else None
    page = open_page("seed=second-try", url=own_host.url, wait=False)
    expect(page.get_by_role("button", name="Retry")).to_be_focused()
    assert Axe().run(page).response["violations"] == []
    own_host.fault = lambda path: None
    page.keyboard.press("Enter")
    flag(page, "ready")
    lay_tiles(page, 1)
    assert tiles_placed(page) == 1


def test_a_download_that_stands_still_offers_retry(open_splash):
    hurry = "{ const later = setTimeout; setTimeout = (work, delay) => later(work, delay / 20); }"
    page = open_splash(init_script=hurry)
    expect(page.get_by_role("alert")).to_have_text(words()["stalled"])
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


@pytest.mark.parametrize(
    ("missing", "message"),
    [(("boot.js",), "lifeless"), ((".wasm", ".bin", ".css", ".mjs", ".py"), "download")],
    ids=["the first script", "the rest"],
)
def test_retry_gets_past_a_cached_404_and_keeps_the_link(open_page, own_host, missing, message):
    own_host.max_age_of_404 = 600
    own_host.fault = lambda path: "missing" if path.endswith(missing) else None
    page = open_page("seed=from-a-friend", url=own_host.url, wait=False)
    page.evaluate("() => document.getAnimations().forEach((animation) => animation.finish())")
    expect(page.get_by_role("alert")).to_have_text(words()[message])
    own_host.fault = lambda path: None
    page.get_by_role("button", name="Retry").click()
    flag(page, "ready")
    lay_tiles(page, 1)
    assert [game.seed for game in saves_of(page).games()] == ["from-a-friend"]


@pytest.mark.parametrize(
    ("browser", "message"),
    [
        ("delete window.WebAssembly", "unsupported"),
        ("delete window.DecompressionStream", "outdated"),
        ("WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError())", "outdated"),
    ],
    ids=["WebAssembly turned off", "Safari 16.3", "an older WebAssembly"],
)
def test_a_browser_that_cannot_run_the_game_is_told_the_true_reason(open_page, browser, message):
    page = open_page(init_script=browser, wait=False)
    expect(page.get_by_role("alert")).to_have_text(words()[message])
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_a_browser_that_runs_out_of_memory_is_not_left_waiting(open_page):
    exhaust = """{ const real = WebAssembly.instantiate;
        WebAssembly.instantiate = (module, imports) =>
            imports?.env ? Promise.reject(new RangeError("Out of memory")) : real(module, imports); }"""
    page = open_page(init_script=exhaust, wait=False)
    expect(page.get_by_role("alert")).to_have_text(words()["crashed"], timeout=60_000)
    expect(page.get_by_text("Out of memory")).to_be_visible()


def test_a_trap_in_the_interpreter_is_tried_once_more_and_then_shown(open_page):
    trap = """sessionStorage.starts = Number(sessionStorage.starts ?? 0) + 1;
        WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.RuntimeError("Out of bounds"))"""
    page = open_page(init_script=trap, wait=False)
    expect(page.get_by_role("alert")).to_have_text(words()["crashed"], timeout=60_000)
    assert page.evaluate("sessionStorage.starts") == "2"


def test_a_python_error_while_starting_is_shown_and_the_saves_are_kept(open_page, faults, tmp_path):
    checkout = copy_checkout(tmp_path, with_cache=True)
    (checkout / "web/shell/main.py").write_text("def start():\n    raise ValueError('<b>broken</b>')")
    assert build(checkout, "--quick").returncode == 0
    with Host(checkout / "dist") as host:
        page = open_page(url=host.url, wait=False, storage={"dorfromantik:anything": "kept"})
        expect(page.get_by_role("alert")).to_have_text(words()["crashed"], timeout=60_000)
    expect(page.get_by_text("ValueError: <b>broken</b>")).to_be_visible()
    assert page.evaluate("({...localStorage})") == {"dorfromantik:anything": "kept"}
    assert 'File "shell/main.py", line 1, in start' in faults.pop()


def test_the_game_starts_where_all_storage_is_blocked_and_the_host_mislabels_files(open_page, site):
    block = """for (const name of ["localStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {
            configurable: true, get() { throw new DOMException("", "SecurityError"); }})"""
    with Host(site, types=TYPES | {".wasm": "application/octet-stream"}) as host:
        page = open_page("seed=blocked", url=host.url, init_script=block)
    lay_tiles(page, 1)
    assert tiles_placed(page) == 1


def test_starting_leaves_the_browser_as_it_found_it(open_page):
    page = open_page()
    for name in ("fetch", "WebAssembly.instantiateStreaming", "indexedDB.open"):
        assert "[native code]" in page.evaluate(f"() => String({name})")
    assert page.evaluate("indexedDB.databases()") == []
