"""Putting a site into a folder without ever harming what is there."""

import json
import tempfile
from pathlib import Path

from game.site.places import Files
from game.site.problem import SiteError

#: Lists what a build wrote, which is all that a later build may delete.
RECEIPT = "built.json"
_MAKER = "dorfromantik"

#: File managers drop these into any folder that they show.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def check(out: Path) -> None:
    """Refuse a place that holds anything but an earlier build."""
    if not out.exists():
        return
    if not out.is_dir():
        raise SiteError(f"{out} is a file. Choose a new or empty folder with --out.")
    ours = _receipt(out)
    for path in out.rglob("*"):
        name = path.relative_to(out).as_posix()
        if name not in ours and path.name not in _LITTER:
            raise SiteError(
                f"{out} holds {name}, which no build put there, so the folder was left alone. "
                "Choose a new or empty folder with --out."
            )


def replace(out: Path, files: Files) -> None:
    """Write the site beside `out` and swap last, so that a failure leaves the old one whole."""
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    receipt = json.dumps({"maker": _MAKER, "files": sorted(files)}, indent=1).encode()
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for name, content in (files | {RECEIPT: receipt}).items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        check(out)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def _receipt(out: Path) -> set[str]:
    """The files and folders that an earlier build wrote here."""
    try:
        receipt = json.loads((out / RECEIPT).read_bytes())
        if receipt["maker"] != _MAKER:
            return set()
        files = receipt["files"]
        return {RECEIPT, *files, *(folder.as_posix() for name in files for folder in Path(name).parents)}
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return set()
