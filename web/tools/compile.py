"""Runs in Pyodide at build time. It imports only what Pyodide loads anyway, or it would count itself."""

import base64
import importlib.util
import json
import marshal
import sys

#: The header of a .pyc file that is never compared with a source.
HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def bytecode(path: str, source: str) -> str:
    # Pyodide reads signatures out of its own docstrings. Everyone else's are dead weight.
    level = 1 if path.startswith("_pyodide/") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    return base64.b64encode(HEADER + marshal.dumps(code)).decode()


def loaded_by(names: list[str]) -> list[str]:
    """All that is in memory after importing these. Some are no modules, or do not exist on this platform."""
    for name in names:
        try:
            importlib.import_module(name)
        except ImportError:
            continue
    return sorted(sys.modules)


def answer(text: str) -> str:
    job = json.loads(text)
    if "imports" in job:
        return json.dumps(loaded_by(job["imports"]))
    return json.dumps({path: bytecode(path, source) for path, source in job["sources"].items()})
