"""The built site on loopback under a sub-path, one Chromium, and pages that are watched for faults."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.engines import launch_chromium
from tests.browser.hosting import Host
from tests.browser.visits import origin_of, storage_state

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
        origin = origin_of(url)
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
            _watch(context, origin, faults)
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


def _watch(context, origin, faults):
    def on_console(message):
        if "Traceback" in message.text or "Policy violation" in message.text:
            faults.append(message.text)
        elif message.type == "error":
            print(message.text)  # Shown if the test fails.

    def on_request(request):
        opening_a_file = request.url.startswith("file:") and request.is_navigation_request()
        if not (opening_a_file or request.url.startswith((f"{origin}/", "blob:", "data:"))):
            faults.append(f"Outside request: {request.url}")

    context.add_init_script(_REPORT_VIOLATIONS)
    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda error: faults.append(f"Page error: {error.error}"))
