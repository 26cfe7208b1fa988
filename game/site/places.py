"""Where things are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
CACHE = ROOT / ".cache"

#: Only in a wheel.
INSTALLED_SITE = Path(__file__).resolve().parent / "built"

#: A site, or part of one: contents by relative path.
Files = dict[str, bytes]


def read(path: Path) -> str:
    """Text with plain line ends, so that a checkout on Windows builds the same bytes."""
    return path.read_text(encoding="utf-8-sig")
