"""A tour of every screen: axe in each theme, and nothing clipped in any language, size or size of text.

With SHOTS set to a folder, it saves a picture of each stop there.
"""

import os
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

import tests.tour
from game.text import LANGUAGES
from tests.words import Text

SCREENS = {
    f"{module.name}-{name}": stop
    for module in pkgutil.iter_modules(tests.tour.__path__)
    for name, stop in getattr(import_module(f"tests.tour.{module.name}"), "SCREENS", {}).items()
}
#: These take turns, unless pictures are asked for: all of them on every screen would add two minutes.
SHORTER = sorted(LANGUAGES.keys() - {"en", "de", "fr", "ko"})
PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (844, 390), (1024, 768), (1920, 1080)
LAPTOPS = ((1280, 720), (1280, 1024), (1366, 768), (1440, 900))

_SPEAK = """(language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("languagechange"));
}"""

#: Painting the landscape at every size would take most of the tour's time, and only a picture needs it.
_SPARE_THE_LAND = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".pane, .picture > svg > * { display: none; }");
    document.adoptedStyleSheets = [sheet];
}"""

_FLAWS = Path(__file__).with_name("flaws.js").read_text("utf-8")


def press(page, step):
    key, values = (step, {}) if isinstance(step, str) else step
    if "file" in values:
        file = {"name": "export.json", "mimeType": "application/json", "buffer": values["file"].encode()}
        page.get_by_test_id(key[1:]).set_input_files(file)
        page.get_by_test_id("import-now").wait_for()
    elif key.startswith("#"):
        page.get_by_test_id(key[1:]).click()
    else:
        name = re.compile("^" + re.escape(Text("en")(key, **values)))
        top = page.locator(".layers > :last-child, .notices")
        top.get_by_role("button", name=name).or_(top.get_by_role("checkbox", name=name)).first.click()
    page.wait_for_selector("html:not([data-busy])", state="attached")


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_accessible_and_fits(name, open_page):
    stop = SCREENS[name]()
    page = open_page(stop.fragment, storage=stop.storage, viewport=PHONE, reduced_motion="reduce")
    if not (folder := os.environ.get("SHOTS")):
        page.evaluate(_SPARE_THE_LAND)
    for step in stop.steps:
        press(page, step)
    flaws, dress = [], []

    def look(view, size, language="en", *, axe=False, **media):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        # Only a change of language or colours needs the game to draw again.
        if dress != [language, media]:
            dress[:] = language, media
            page.emulate_media(**{"color_scheme": "light", "contrast": "no-preference", **media})
            page.evaluate(_SPEAK, language)
            page.wait_for_selector(f"html[lang={language}]", state="attached")
        flaws.extend(f"{view}: {flaw}" for flaw in page.evaluate(_FLAWS, 44))
        if axe:
            # The landscape is thousands of paths that are hidden from screen readers, and slow to check.
            found = (
                Axe().run(page, context={"exclude": [[".pane"], [".picture > svg"]]}).response["violations"]
            )
            flaws.extend(f"{view}: {v['id']} {node['html'][:200]}" for v in found for node in v["nodes"])
        if folder:
            page.screenshot(path=Path(folder, f"{name}.{view}.png"))

    look("phone", PHONE, axe=True)
    for language in ("ko", *(SHORTER if folder else [SHORTER[[*SCREENS].index(name) % len(SHORTER)]])):
        look(f"phone-{language}", PHONE, language)
    look("phone-de", PHONE, "de")
    look("sideways", SIDEWAYS, "de")
    for width, height in LAPTOPS:
        look(f"{width}x{height}-de", (width, height), "de")
    look("1440x900-fr", (1440, 900), "fr")
    look("tablet-fr", TABLET, "fr")
    look("phone-fr", PHONE, "fr")
    look("desktop", DESKTOP, contrast="more")
    look("tablet", TABLET, axe=True, color_scheme="dark")
    page.evaluate("() => document.documentElement.style.fontSize = '200%'")
    look("large-text", TABLET)
    look("large-text-phone", PHONE)
    assert not flaws, "\n".join(flaws)
