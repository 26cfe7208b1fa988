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
from game.text import Text

SCREENS = {
    f"{module.name}-{name}": stop
    for module in pkgutil.iter_modules(tests.tour.__path__)
    for name, stop in getattr(import_module(f"tests.tour.{module.name}"), "SCREENS", {}).items()
}
PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (844, 390), (1024, 768), (1920, 1080)

_SPEAK = """(language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("languagechange"));
}"""

#: Text that runs out of the window, out of its button, or out of a box that hides it; words that are broken
#: across lines, which only enlarged text may do; and small controls.
_FLAWS = """(leastSize) => {
    const flaws = [];
    const shown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
        && !element.closest("[inert], .unseen, svg, textarea");
    const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
        if (!text.data.trim() || !shown(text.parentElement)) continue;
        const range = new Range();
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        const mayBreak = document.documentElement.style.fontSize || text.parentElement.closest("bdi");
        for (const word of mayBreak ? [] : text.data.matchAll(/\\p{L}{4,}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map((piece) => piece.top));
            if (lines.size > 1) flaws.push(`broken: ${word[0]}`);
        }
        let reachable = false;
        for (let around = text.parentElement; around; around = around.parentElement) {
            const style = getComputedStyle(around);
            const limit = around.getBoundingClientRect();
            const frame = around.matches("button, #app, .sheet, .body") || style.overflowX !== "visible";
            if (style.textOverflow === "ellipsis") break;
            if (!frame || style.display === "contents") continue;
            if (scrolls(around, "X") && !around.matches(".body, .page, .info, .details, .remarks")) break;
            reachable ||= scrolls(around, "Y");
            const wide = box.left < limit.left - 1 || box.right > limit.right + 1;
            const slack = parseFloat(getComputedStyle(text.parentElement).fontSize) / 3;
            const tall = !reachable && (box.top < limit.top - slack || box.bottom > limit.bottom + slack);
            if (wide || tall) flaws.push(`clipped by ${around.className || around.id}: ${text.data}`);
            if (wide || tall || around.id === "app") break;
        }
    }
    for (const control of document.querySelectorAll("#app .button, #app .choice, #app .task")) {
        const { width, height } = control.getBoundingClientRect();
        if (shown(control) && Math.min(width, height) < leastSize - 0.5) {
            flaws.push(`small: ${control.outerHTML}`);
        }
    }
    return flaws;
}"""


def press(page, step):
    key, values = (step, {}) if isinstance(step, str) else step
    if key.startswith("#"):
        page.get_by_test_id(key[1:]).click()
    else:
        name = re.compile("^" + re.escape(Text("en")(key, **values)))
        page.locator(".layers > :last-child, .notices").get_by_role("button", name=name).first.click()
    page.wait_for_selector("html:not([data-busy])", state="attached")


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_accessible_and_fits(name, open_page):
    stop = SCREENS[name]()
    page = open_page(stop.fragment, storage=stop.storage, viewport=PHONE, reduced_motion="reduce")
    for step in stop.steps:
        press(page, step)
    flaws = []

    def look(view, size, language="en", *, axe=False, **media):
        page.set_viewport_size({"width": size[0], "height": size[1]})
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
        if folder := os.environ.get("SHOTS"):
            page.screenshot(path=Path(folder, f"{name}.{view}.png"))

    look("phone", PHONE, axe=True)
    look("phone-de", PHONE, "de")
    look("phone-fr", PHONE, "fr")
    look("sideways", SIDEWAYS, "de")
    look("tablet-fr", TABLET, "fr")
    look("desktop", DESKTOP, contrast="more")
    look("tablet", TABLET, axe=True, color_scheme="dark")
    page.evaluate("() => document.documentElement.style.fontSize = '200%'")
    look("large-text", TABLET)
    look("large-text-phone", PHONE)
    assert not flaws, "\n".join(flaws)
