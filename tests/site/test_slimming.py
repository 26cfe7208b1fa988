import pytest

from game.site import SiteError
from game.site.slimming import slim

LINKING = "for(var[symName,entry]of Object.entries(GOT)){link()}"


def module(*exports):
    """It imports a function called `shared`, and has a section after its exports."""
    imports = b"\x01\x03env\x06shared\x00\x00"
    entries = b"".join(bytes([len(name)]) + name.encode() + b"\x00\x81\x01" for name in exports)
    sections = {2: imports, 7: bytes([len(exports)]) + entries, 0: b"\x04rest"}
    return b"\0asm\1\0\0\0" + b"".join(bytes([kind, len(body)]) + body for kind, body in sections.items())


def table(*exports):
    filling = ";".join(f'_{name}=Module["_{name}"]=wasmExports["{name}"]' for name in exports)
    return (
        f"var {','.join(f'_{name}' for name in exports)};function assignWasmExports(wasmExports){{{filling}}}"
    )


def test_only_the_exports_that_something_names_are_kept():
    every, used = ("idle", "malloc", "shared", "spare", "run"), ("malloc", "shared", "run")
    wasm, script = slim(module(*every), f"{LINKING}{table(*every)}_malloc(4)", "api._run()")
    assert wasm == module(*used)
    assert script.endswith(f"{table(*used)}_malloc(4)")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (LINKING, "lists its exports"),
        (LINKING + "var _a;function assignWasmExports(wasmExports){_a=wasmExports.a}", "lists its exports"),
        (table("a"), "links itself"),
    ],
)
def test_a_pyodide_of_another_shape_stops_the_build(script, cause):
    with pytest.raises(SiteError, match=cause):
        slim(module("a"), script, "")
