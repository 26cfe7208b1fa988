"""The built site on loopback under a sub-path, one Chromium, and pages that are watched for faults."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.engines import launch_chromium, launch_firefox
from tests.browser.hosting import Host
from tests.browser.seats import PlaywrightSeat, webkit_seat
from tests.browser.visits import storage_state
from tests.checkout import build, copy_checkout

#: Milliseconds. Generous, because a test machine is busy and nothing here measures speed.
PATIENCE = 60_000

#: Each fresh profile would optimise the whole interpreter anew, which takes half the time of a short test.
_BASELINE_ONLY = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI} ${event.sample}`))"""


@pytest.fixture(scope="session")
def host(site):
    """Shared, so leave it running and unbroken. A test that needs otherwise makes its own `Host`."""
    with Host(site) as shared:
        yield shared


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A release whose Python, style sheet and licences all say that it is the next one."""
    checkout = copy_checkout(tmp_path_factory.mktemp("next"), with_cache=True)
    changes = {
        "web/shell/__init__.py": "\nimport js\njs.nextEdition = True\n",
        "web/splash.css": "html { --edition: next; }",
        "web/licences/1-pyodide.txt": "The next edition",
    }
    for name, addition in changes.items():
        with (checkout / name).open("a") as file:
            file.write(addition)
    assert build(checkout, "--quick").returncode == 0
    return checkout / "dist"


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=15_000)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch_chromium(playwright, _BASELINE_ONLY)
    yield browser
    browser.close()


@pytest.fixture
def faults():
    """Page errors, tracebacks, policy violations and outside requests. Any left at the end fail the test."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def open_page(chromium, host, faults):
    """Open the game in a clean browser profile, and wait until it takes input.

    `storage` is localStorage before the first load, and is not put back on a reload. `beside` is a page whose
    profile to share, as a second tab does. Other options, such as `locale`, `timezone_id`, `color_scheme`,
    `reduced_motion` and `permissions`, go to Playwright's ``new_context``.
    """
    contexts = []

    def open_page(
        fragment="",
        *,
        viewport=(1024, 768),
        touch=False,
        storage=None,
        init_script=None,
        service_worker=False,
        beside=None,
        url=None,
        wait=True,
        **options,
    ):
        url = url or host.url
        if beside:
            context = beside.context
        else:
            defaults = {
                "viewport": {"width": viewport[0], "height": viewport[1]},
                "has_touch": touch,
                "is_mobile": touch,
                "locale": "en-GB",
                "timezone_id": "UTC",
                "service_workers": "allow" if service_worker else "block",
                "storage_state": storage and storage_state(url, storage),
            }
            context = chromium.new_context(**defaults | options)
            contexts.append(context)
            context.set_default_timeout(PATIENCE / 2)
            _watch(context, faults)
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + (f"#{fragment.removeprefix('#')}" if fragment else ""), timeout=PATIENCE)
        if wait:
            page.wait_for_selector(
                "html[data-ready], #splash[data-failed]", state="attached", timeout=PATIENCE
            )
            assert page.locator("html[data-ready]").count(), "\n".join(["The game did not start.", *faults])
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def seat(request, tmp_path):
    """A blank page in the engine that the test's parameter names."""
    if request.param == "webkit":
        with webkit_seat(tmp_path) as seat:
            yield seat
    elif request.param == "firefox":
        with launch_firefox(request.getfixturevalue("playwright")) as firefox:
            yield PlaywrightSeat(firefox.new_page())
    else:
        open_page = request.getfixturevalue("open_page")
        yield PlaywrightSeat(open_page(url="about:blank", wait=False, service_worker=True))


def _watch(context, faults):
    def on_console(message):
        if "Traceback" in message.text or "Policy violation" in message.text:
            faults.append(message.text)
        elif message.type == "error":
            print(message.text)  # Shown if the test fails.

    def on_request(request):
        opening_a_file = request.url.startswith("file:") and request.is_navigation_request()
        if not (opening_a_file or request.url.startswith(("http://127.0.0.1:", "blob:", "data:"))):
            faults.append(f"Outside request: {request.url}")

    context.add_init_script(_REPORT_VIOLATIONS)
    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda error: faults.append(f"Page error: {error.error}"))
