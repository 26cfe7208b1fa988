"""Steps that the browser tests and the benchmarks have in common."""

import json


def origin_of(url):
    return "/".join(url.split("/")[:3])


def storage_state(url, storage):
    """A profile whose localStorage for the site holds these items."""
    items = [
        {"name": name, "value": value if isinstance(value, str) else json.dumps(value)}
        for name, value in storage.items()
    ]
    return {"cookies": [], "origins": [{"origin": origin_of(url), "localStorage": items}]}


def flag(page, name):
    """Wait for an attribute such as ``data-ready`` on the page's root."""
    page.wait_for_selector(f"html[data-{name}]", state="attached", timeout=90_000)


def has_flag(page, name):
    return page.locator(f"html[data-{name}]").count() == 1


def next_frame(page):
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def reload(page):
    page.reload()
    flag(page, "ready")


def lay_tiles(page, count):
    for _ in range(count):
        page.get_by_test_id("next-spot").click()
        page.get_by_test_id("place").click()


def tiles_placed(page):
    return int(page.get_by_test_id("tiles-placed").text_content())


def release_of(site):
    """What the build tells the page about itself."""
    script = next(site.glob("app-*/release.js")).read_text("utf-8")
    return json.loads(script[script.index("{") : script.rindex("}") + 1])


def run_python(page, site, code):
    """Run code in the page's own interpreter."""
    return page.evaluate(
        "async ([module, code]) => (await (await import(module)).loadPyodide()).runPython(code)",
        [f"./app-{release_of(site)['id']}/interpreter.js", code],
    )
