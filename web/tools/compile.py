"""Runs in Pyodide at build time. It imports only what Pyodide loads anyway, or it would count itself."""

import ast
import base64
import importlib.machinery
import importlib.util
import json
import marshal
import sys
from types import CodeType

#: The header of a .pyc file that is never compared with a source.
HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def bytecode(path: str, source: str) -> str:
    tree = ast.parse(source, path)
    if path.startswith(("game/", "shell/")):
        drop_types(tree)
    # Pyodide reads signatures out of its own docstrings. Everyone else's are dead weight.
    level = 1 if path.startswith("_pyodide/") else 2
    code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
    return base64.b64encode(HEADER + marshal.dumps(without_lines(code))).decode()


def without_lines(code: CodeType) -> CodeType:
    """In a traceback, a function shows its first line, whichever one failed. That spares a seventh."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    # An entry says that the line stays the same for so many instructions: CPython's code_objects.md.
    table = b"\xef\0" * eights + bytes((0xE7 + rest, 0)) * bool(rest)
    inner = (without_lines(part) if isinstance(part, CodeType) else part for part in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def drop_types(tree: ast.AST) -> None:
    """Each annotated function would bring a second one, to work out annotations that nobody asks for.

    A named tuple needs its fields to have an annotation, but any will do.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.copy_location(ast.Constant(None), node.annotation)


def loaded_by(names: list[str]) -> list[str]:
    """All that is in memory after importing these, but for what is built into the interpreter."""
    for name in names:
        try:
            importlib.import_module(name)
        except ImportError:
            continue  # An optional import, of something that this platform lacks.
    return [name for name in sorted(sys.modules) if not importlib.machinery.FrozenImporter.find_spec(name)]


def answer(text: str) -> str:
    job = json.loads(text)
    if "imports" in job:
        return json.dumps(loaded_by(job["imports"]))
    return json.dumps({path: bytecode(path, source) for path, source in job["sources"].items()})
