"""``licences.txt``: the notices of all that the site ships."""

import json
from collections.abc import Iterator
from typing import Any

from game.site import node
from game.site.places import ROOT, WEB, read

#: In the lock file, but not on the site.
_NOT_SHIPPED = ("@resvg/resvg-wasm", "@types/emscripten", "ws")

_PREFACE = """Dorfromantik: The Board Game, unofficial edition

A fan edition with its own art and tiles. The board game is by Michael Palm and Lukas Zach, is published by
Pegasus Spiele, and is based on the video game by Toukana Interactive. None of them endorses this edition.
"""


def notices() -> bytes:
    ours = "\n".join([_PREFACE, *map(read, ROOT.glob("LICENSE*"))])
    sections = [ours, *map(read, sorted(WEB.glob("licences/*.txt"))), *_from_npm()]
    # The byte-order mark tells the encoding where the host does not.
    return f"\n\n{'=' * 100}\n\n".join(section.strip() for section in sections).encode("utf-8-sig") + b"\n"


def bundled() -> Iterator[tuple[str, dict[str, Any]]]:
    """The packages on the site, those inside PyScript too: the path of each, and its entry in the lock."""
    for path, locked in json.loads(read(WEB / "package-lock.json"))["packages"].items():
        name = path.removeprefix("node_modules/")
        if path and not locked.get("dev") and name not in _NOT_SHIPPED:
            yield name, locked


def _from_npm() -> Iterator[str]:
    """Pyodide brings no notice, so its own are in ``web/licences``."""
    for name, locked in bundled():
        if name != "pyodide" and "node_modules" not in name:
            folder = node.packages() / name
            author = json.loads(read(folder / "package.json")).get("author", "its authors")
            files = [file for file in sorted(folder.iterdir()) if file.name.upper().startswith("LICEN")]
            text = "\n".join(map(read, files)) or f"Copyright (c) {author}"
            yield f"{name} {locked['version']} ({locked['license']})\n\n{text}"
