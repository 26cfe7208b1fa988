"""One way to drive three browsers: Playwright has Chromium and Firefox, and Selenium has WebKitGTK."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.engines import find

ENGINES = [
    "chromium",
    *(pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("firefox", "webkit")),
]


class Seat:
    """A subclass gives `open`, `reload`, `ask` for the value of an expression, and `click`."""

    def wait_until(self, expression):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            with suppress(Error, WebDriverException):  # The page may be loading anew.
                if self.ask(expression):
                    return
                if self.has("#splash[data-failed]"):
                    break
            time.sleep(0.1)
        pytest.fail(f"Never {expression} in: {self.ask('document.body.innerText')}")

    def wait_for(self, selector):
        self.wait_until(f"document.querySelector('{selector}') !== null")

    def press(self, label):
        buttons = "[...document.querySelectorAll('button')]"
        self.ask(f"{buttons}.findLast((button) => button.textContent.startsWith('{label}')).click()")

    def has(self, selector):
        return self.ask(f"document.querySelector('{selector}') !== null")

    def read(self, hook, field="textContent"):
        return self.ask(f"document.querySelector('[data-testid={hook}]').{field}")


class PlaywrightSeat(Seat):
    def __init__(self, page):
        self.page = page

    def open(self, url):
        self.page.goto(url, timeout=120_000)

    def reload(self):
        self.page.reload(timeout=120_000)

    def ask(self, expression):
        return self.page.evaluate(f"() => {expression}")

    def click(self, hook):
        self.page.get_by_test_id(hook).click()


class SeleniumSeat(Seat):
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def reload(self):
        self.driver.refresh()

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, hook):
        self.driver.find_element("css selector", f"[data-testid={hook}]").click()


@contextmanager
def webkit_seat(home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--features=+StorageAPI,+StorageAPIEstimate")  # As Safari has them.
    with _virtual_screen() as display:
        variables = {"DISPLAY": display, "HOME": str(home), "NO_AT_BRIDGE": "1", "LANGUAGE": "en"}
        service = Service(find("webkit"), env=os.environ | variables)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield SeleniumSeat(driver)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
