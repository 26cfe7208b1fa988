"""Pyodide without the exports that only extension modules would link to. The game loads none.

Its script wraps and lists each of some 8,000 exports at every start, and uses a few hundred.
"""

import re
from collections.abc import Iterator

from game.site.problem import SiteError

_IMPORTS, _EXPORTS = 2, 7
_WORD = re.compile(r"[\w$]+")
#: A variable for each export, and the function that fills them.
_TABLE = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
_ENTRY = re.compile(r'([\w$]+)=.*wasmExports\["([\w$]+)"\].*')
#: Where it compiles a wrapper for each function that the module may call by address. Most are OpenGL's.
_LINKING = "for(var[symName,entry]of Object.entries(GOT)){"
_NO_GL = 'if(symName.startsWith("emscripten_gl"))entry.value=0;'


def slim(wasm: bytes, script: str, others: str) -> tuple[bytes, str]:
    """An export stays if the script names it outside that table, `others` do, or the module imports it."""
    table = _TABLE.search(script)
    entries = [_ENTRY.fullmatch(entry) for entry in table[2].split(";")] if table else []
    if not table or not all(entries):
        raise SiteError("This Pyodide lists its exports in a way that game/site/slimming.py does not know.")
    if _LINKING not in script[: table.start()]:
        raise SiteError("This Pyodide links itself in a way that game/site/slimming.py does not know.")
    before, after = script[: table.start()].replace(_LINKING, _LINKING + _NO_GL), script[table.end() :]
    sections = list(_sections(wasm))
    named = set(_WORD.findall(before + after + others + dict(sections)[_IMPORTS].decode("latin-1")))

    def used(export: str) -> bool:
        return export in named or f"_{export}" in named

    unused = {entry[1] for entry in entries if entry and not used(entry[2])}
    variables = ",".join(name for name in table[1].split(",") if name not in unused)
    filling = ";".join(entry[0] for entry in entries if entry and entry[1] not in unused)
    exports = [entry for name, entry in _exports(dict(sections)[_EXPORTS]) if used(name)]
    kept = _leb(len(exports)) + b"".join(exports)
    bodies = ((kind, kept if kind == _EXPORTS else body) for kind, body in sections)
    return (
        wasm[:8] + b"".join(bytes([kind]) + _leb(len(body)) + body for kind, body in bodies),
        f"{before}var {variables};function assignWasmExports(wasmExports){{{filling}}}{after}",
    )


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = 8
    while at < len(wasm):
        size, start = _number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Each name with its whole entry: the name, a kind and an index."""
    count, at = _number(section, 0)
    for _ in range(count):
        size, start = _number(section, at)
        _, end = _number(section, start + size + 1)
        yield section[start : start + size].decode(), section[at:end]
        at = end


def _number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128, and where it ends."""
    end = at + 1
    while data[end - 1] & 0x80:
        end += 1
    return sum((byte & 0x7F) << 7 * n for n, byte in enumerate(data[at:end])), end


def _leb(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _leb(number >> 7)
