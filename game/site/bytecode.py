"""The game and the part of the standard library that it uses, compiled ahead of time.

Three quarters of a stock start goes on compiling the library's source, at every start.
"""

import base64
import gzip
import io
import json
import sys
import zipfile
from pathlib import Path

from game.site import cache, node
from game.site.modules import Sources, imports, module_name
from game.site.places import ROOT, Files
from game.text import LANGUAGES

#: What Python loads by name or late, so that no import of ours shows it.
UNSEEN = (
    "_ast_unparse",
    "struct",
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "cp437", "cp1252", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)

#: Pyodide's start imports these if they are there, and does without them if not.
OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")

#: Pyodide and PyScript import these, which would bring a sixth of the library that the game never uses.
STAND_INS = {
    "subprocess.py": "PIPE, STDOUT, DEVNULL = -1, -2, -3",
    "html/entities.py": "html5 = None",
    "pyodide/_package_loader.py": (
        "from collections import UserString\n"  # JavaScript calls `__str__`, which a converted `str` lacks.
        "from pyodide_js import loadedPackages\n"  # A snapshot expects Python to hold this object.
        "SITE_PACKAGES = DSO_DIR = UserString('/usr/lib')\n"
        "unpack_buffer = init_loaded_packages = lambda: None"
    ),
}

#: What a library module loads only once it is used.
LATE = {"datetime": "_strptime", "time": "_strptime", "zipfile": "encodings.cp437"}


def game_archive(sources: Sources) -> bytes:
    """Only the modules that changed since any earlier build are compiled."""
    compiler = node.identity("compile")
    entries = {path: cache.entry("bytecode", compiler, path, text) for path, text in sources.items()}
    if changed := {path: sources[path] for path, entry in entries.items() if not entry.exists()}:
        for path, code in _compile(changed, _whole_library()).items():
            cache.store(entries[path[:-1]], code)
    return _squeeze(_zip({f"{path}c": entry.read_bytes() for path, entry in entries.items()}))


def catalogues() -> Files:
    """By language."""
    translated = sorted(LANGUAGES.keys() - {"en"})
    return {code: _squeeze((ROOT / f"game/locale/{code}.mo").read_bytes()) for code in translated}


def library_archive(sources: Sources) -> bytes:
    """What Pyodide has in memory after it has started and imported all that `sources` import."""
    with zipfile.ZipFile(_whole_library()) as library:
        paths = {module_name(path): path for path in library.namelist()}
        imported = set(UNSEEN).union(*(imports(path, text) for path, text in sources.items()))
        imported |= {LATE[name] for name in imported if name in LATE}
        wanted = sorted(imported & paths.keys())

        def trim() -> bytes:
            loaded = set(node.run("compile", library=str(_whole_library()), imports=wanted))
            if imported.isdisjoint(["gzip", *OPTIONAL]):
                loaded = {name for name in loaded if name.partition(".")[0] not in OPTIONAL}
            return _squeeze(
                _zip({path: library.read(path) for name, path in paths.items() if name in loaded})
            )

        return cache.remembered(
            "library", node.identity("compile"), json.dumps([wanted, OPTIONAL, STAND_INS]), make=trim
        )


def _whole_library() -> Path:
    """All of it, compiled once. The compiler starts from it too, in a third of the time."""

    def make(draft: Path) -> None:
        stock = node.packages() / "pyodide" / "python_stdlib.zip"
        print("Compiling Python's library, once…", file=sys.stderr)
        with zipfile.ZipFile(stock) as library:
            sources = {
                path: library.read(path).decode() for path in library.namelist() if path.endswith(".py")
            }
        draft.write_bytes(_zip(_compile(sources | STAND_INS, stock)))

    return cache.fill(cache.entry("whole-library", node.identity("compile"), json.dumps(STAND_INS)), make)


def _compile(sources: Sources, library: Path) -> Files:
    answer = node.run("compile", library=str(library), sources=sources)
    return {f"{path}c": base64.b64decode(code) for path, code in answer.items()}


def _zip(files: Files) -> bytes:
    """Uncompressed and undated. Folders are listed, because a package without ``__init__`` needs that."""
    folders = {path[: at + 1]: b"" for path in files for at, letter in enumerate(path) if letter == "/"}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted((files | folders).items()):
            member = zipfile.ZipInfo(path)
            member.create_system = 3  # Or it would tell Windows from the rest.
            archive.writestr(member, content)
    return buffer.getvalue()


def _squeeze(archive: bytes) -> bytes:
    """Compressed as a whole it is smaller on any host, and the browser unpacks it faster than Python."""
    return gzip.compress(archive, mtime=0)
