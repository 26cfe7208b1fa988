"""Finds or installs what `run.py` needs. It has the standard library alone, because it runs before pip."""

import os
import shutil
import subprocess
import sys
import tomllib

from game.site import SiteError, node
from game.site.places import CACHE, ROOT, WEB, read
from tests.browser.engines import find

DEBIAN_PACKAGES = {
    "chromium": ["chromium", "chromium-headless-shell"],
    "firefox": ["firefox-esr"],
    "webkit": ["webkit2gtk-driver", "xvfb"],
}


def succeeds(*command, cwd=ROOT):
    return subprocess.run(command, cwd=cwd).returncode == 0


def once(stamp, wanted, install, otherwise):
    """Install, unless `stamp` says that exactly this was installed before."""
    if not stamp.exists() or read(stamp) != wanted:
        if not install():
            raise SiteError(otherwise)
        stamp.write_text(wanted, encoding="utf-8")


def installed(engine):
    return bool(find(engine) and (engine != "webkit" or shutil.which("Xvfb")))


class Toolbox:
    def __init__(self):
        #: What could not be had, and how to get it.
        self.missing = []

    def python(self):
        """That of ``.venv``, with the development dependencies."""
        home = ROOT / ".venv"
        python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        if not python.exists() and not succeeds(sys.executable, "-m", "venv", home):
            shutil.rmtree(home, ignore_errors=True)
            raise SiteError("Python could not make a virtual environment. On Debian, install python3-venv.")
        wanted = tomllib.loads(read(ROOT / "pyproject.toml"))["dependency-groups"]["dev"]
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted]
        failure = "pip could not install the test tools. Is the network up?"
        once(home / "installed.txt", "\n".join(wanted), lambda: succeeds(*pip), failure)
        return python

    def eslint(self):
        npm = [node.program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        home, failure = WEB / "node_modules", "npm could not install ESLint. Is the network up?"
        once(home / ".installed", read(WEB / "package-lock.json"), lambda: succeeds(*npm, cwd=WEB), failure)
        return node.program("node"), home / "eslint/bin/eslint.js"

    def actionlint(self):
        home = CACHE / "actionlint"
        places = os.pathsep.join([os.environ["PATH"], str(home / "bin")])
        conda = shutil.which("micromamba") or shutil.which("conda")
        if conda and not shutil.which("actionlint", path=places):
            succeeds(conda, "create", "--quiet", "--yes", "--prefix", home, "-c", "conda-forge", "actionlint")
        program = shutil.which("actionlint", path=places)
        if not program:
            self.missing.append("actionlint. Put it on the PATH, or micromamba, which can fetch it.")
        return program

    def browsers(self, engines):
        """Those of `engines` that are there, or could be installed from Debian or by Playwright."""
        packages = [name for engine in engines if not installed(engine) for name in DEBIAN_PACKAGES[engine]]
        if packages and shutil.which("apt-get") and os.geteuid() == 0:
            succeeds("apt-get", "update", "-qq")
            succeeds("apt-get", "install", "-qq", "--yes", *packages)
        usable = [engine for engine in engines if installed(engine) or self._download(engine)]
        for engine in engines:
            advice = f"On Debian: sudo apt-get install {' '.join(DEBIAN_PACKAGES[engine])}"
            if engine == "chromium" and engine not in usable:
                raise SiteError(f"The tests need Chromium, and none was found or could be fetched. {advice}")
            if engine not in usable:
                self.missing.append(f"the tests in {engine}. {advice}")
        return usable

    def _download(self, engine):
        return engine != "webkit" and succeeds(self.python(), "-m", "playwright", "install", engine)
