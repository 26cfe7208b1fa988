"""One way to drive three browsers: Playwright has Chromium and Firefox, and Selenium has WebKitGTK."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.engines import find


class Seat:
    """A subclass gives `open`, `reload`, `ask` for the value of an expression, and `click`."""

    def wait_for(self, selector):
        deadline = time.monotonic() + 120
        while not self.has(selector):
            hopeful = time.monotonic() < deadline and not self.has("#splash[data-failed]")
            assert hopeful, f"No {selector} in: {self.ask('document.body.innerText')}"
            time.sleep(0.1)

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
