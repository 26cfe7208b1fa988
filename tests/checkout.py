"""A copy of the project, for tests that change it or build it somewhere else."""

import shutil
import subprocess
import sys

from game.site.places import CACHE, ROOT


def copy_checkout(to, with_cache):
    """Without the cache, a build there fetches and compiles everything afresh."""
    for folder in ("game", "web"):
        shutil.copytree(
            ROOT / folder, to / folder, ignore=shutil.ignore_patterns("node_modules", "__pycache__")
        )
    for pattern in ("build.py", "pyproject.toml", "README.md", "LICENSE*", ".gitignore"):
        for file in ROOT.glob(pattern):
            shutil.copy(file, to)
    if with_cache:
        CACHE.mkdir(exist_ok=True)
        (to / CACHE.name).symlink_to(CACHE)
    return to


def build(checkout, *options, **run):
    command = [sys.executable, checkout / "build.py", *options]
    return subprocess.run(command, capture_output=True, text=True, **run)


def quick_site(out, checkout=ROOT):
    subprocess.run([sys.executable, "build.py", "--quick", "--out", out], cwd=checkout, check=True)
    return out


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def differences(one, other):
    """The names of the files that differ, which read better in a failure than megabytes of bytes."""
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))
