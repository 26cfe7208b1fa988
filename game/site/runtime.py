"""The files of PyScript, Pyodide and Lean QR that the game needs."""

import json
from typing import Any

from game.site import node, slimming
from game.site.places import Files, read

_FILES = {
    "pyodide": ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    "@pyscript/core/dist": ("core.js", "core-*.js", "error-*.js"),
}


def files() -> Files:
    found = [
        path
        for folder, names in _FILES.items()
        for name in names
        for path in (node.packages() / folder).glob(name)
    ]
    stock = {path.name: path.read_bytes() for path in sorted(found)}
    whole = stock.pop("pyodide.asm.wasm"), stock.pop("pyodide.asm.mjs").decode()
    wasm, script = slimming.slim(*whole, b"\n".join(stock.values()).decode())
    return stock | {"pyodide.asm.wasm": wasm, "pyodide.asm.mjs": script.encode()}


def qr_encoder() -> bytes:
    return (node.packages() / "lean-qr" / "index.mjs").read_bytes()


def pyscript_package() -> dict[str, str]:
    """The Python source that PyScript carries inside its script, by path."""
    script = read(node.packages() / "@pyscript/core/src/stdlib/pyscript.js")
    package = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source for name, source in package.items()}


def version() -> str:
    return str(json.loads(read(node.packages() / "pyodide" / "package.json"))["version"])


def lock() -> dict[str, Any]:
    """Pyodide's list of packages, with none in it."""
    return {
        "info": json.loads(read(node.packages() / "pyodide" / "pyodide-lock.json"))["info"],
        "packages": {},
    }
