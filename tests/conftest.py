"""What all tests share: one build of the site, and the rule that no test is skipped in CI."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a built site. DORFROMANTIK_SITE names one to use, and saves building it."""
    if given := os.environ.get("DORFROMANTIK_SITE"):
        return Path(given).resolve()
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    if not shared.exists():
        own = tmp_path_factory.mktemp("build") / "site"
        subprocess.run([sys.executable, ROOT / "build.py", "--out", own], check=True)
        try:
            own.rename(shared)
        except OSError:  # Another worker was quicker.
            assert shared.exists()
    return shared


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))


def _refuse_skip(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI: {report.longrepr}"
    return report
