"""Starting the browsers, with everything turned off that would call home."""

import os
import shutil

CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
}

WHOLE_CHROMIUM = ("chromium", "chromium-browser", "google-chrome")

#: Each browser's usual names on the PATH. A variable such as DORFROMANTIK_CHROMIUM overrides them.
PROGRAMS = {
    "chromium": (
        "chromium-headless-shell",
        *WHOLE_CHROMIUM,
    ),  # The first is the same engine, and far lighter.
    "firefox": ("firefox-esr", "firefox"),
    "webkit": ("WebKitWebDriver",),
}


def on_path(names):
    return next(filter(None, map(shutil.which, names)), None)


def find(engine):
    return os.environ.get(f"DORFROMANTIK_{engine.upper()}") or on_path(PROGRAMS[engine])


def chromium_options():
    """With no Chromium on the PATH, Playwright uses the one that it downloaded."""
    return {"executable_path": find("chromium"), "args": CHROMIUM_FLAGS}


def whole_chromium_options():
    """For what only the whole browser has, such as installing an app."""
    program = on_path(WHOLE_CHROMIUM) or find("chromium")
    return {"executable_path": program, "channel": "chromium", "args": CHROMIUM_FLAGS}


def launch_chromium(playwright, *flags):
    options = chromium_options()
    return playwright.chromium.launch(**options | {"args": [*options["args"], *flags]})


def launch_firefox(playwright):
    installed = find("firefox")
    own = {"channel": "moz-firefox", "executable_path": installed} if installed else {}
    return playwright.firefox.launch(firefox_user_prefs=FIREFOX_PREFERENCES, **own)
