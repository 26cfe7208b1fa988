"""Installed outside the checkout, which is then deleted, and run with nothing on the PATH."""

import shutil
import subprocess
import sys
import tarfile
import venv

from game.site import output, wheel
from tests.checkout import contents, copy_checkout, differences
from tests.site.serving import fetch, serving

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def faults_after_installing(requirement, checkout, home, site):
    """The files of `site` that the installed command does not serve exactly."""
    venv.create(home / "venv")
    subprocess.run(
        [*PIP, "--python", home / "venv/bin/python", "install", "--no-index", requirement], check=True
    )
    shutil.rmtree(checkout)
    (home / "anywhere").mkdir()
    with serving(home / "venv/bin/dorfromantik", "play", cwd=home / "anywhere", env={"PATH": ""}) as address:
        built = contents(site)
        del built[output.RECEIPT]
        return differences(built, {name: fetch(address + name).read() for name in built})


def test_a_wheel_serves_the_game_from_any_folder_without_node(site, tmp_path):
    checkout = copy_checkout(tmp_path / "checkout", with_cache=True)
    subprocess.run([*PIP, "wheel", "--no-index", "--wheel-dir", tmp_path, checkout], check=True)
    assert faults_after_installing(next(tmp_path.glob("*.whl")), checkout, tmp_path, site) == []


def test_a_git_url_builds_the_same_bytes_from_nothing_and_serves_them(site, tmp_path):
    checkout = copy_checkout(tmp_path / "checkout", with_cache=False)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=Test"]):
        subprocess.run([*git, *step], cwd=checkout, check=True)
    assert faults_after_installing(f"git+{checkout.as_uri()}", checkout, tmp_path, site) == []


def test_the_source_archive_holds_all_that_a_build_reads(tmp_path):
    needed = contents(copy_checkout(tmp_path / "checkout", with_cache=False))
    with tarfile.open(tmp_path / wheel.build_sdist(str(tmp_path))) as archive:
        assert {name.partition("/")[2] for name in archive.getnames()} == {*needed, "PKG-INFO"}
