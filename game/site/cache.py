"""Results of slow steps, kept in ``.cache`` under a hash of all that they depend on.

An entry appears by renaming, whole or not at all, so any number of builds can share the folder.
"""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from game.site.places import CACHE


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:20]


def entry(kind: str, *inputs: bytes | str) -> Path:
    """Where the result for these inputs is, or will be."""
    return CACHE / kind / digest(*inputs)


def fill(path: Path, make: Callable[[Path], object]) -> Path:
    """Unless `path` exists, have `make` write it, as a file or a folder, at a temporary place."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, "draft")
            make(draft)
            try:
                draft.replace(path)
            except OSError:
                if not path.exists():  # Otherwise another build was quicker, with the same result.
                    raise
    return path


def store(path: Path, content: bytes) -> None:
    fill(path, lambda draft: draft.write_bytes(content))


def remembered(kind: str, *inputs: bytes | str, make: Callable[[], bytes]) -> bytes:
    return fill(entry(kind, *inputs), lambda draft: draft.write_bytes(make())).read_bytes()
