"""Python runs this before Pyodide's own imports, which makes it the place to speed them up."""

import gc
from zipimport import zipimporter


def _filename(archive: zipimporter, module: str) -> str:
    ending = "/__init__.pyc" if archive.is_package(module) else ".pyc"
    return f"{archive.archive}/{archive.prefix}{module.rpartition('.')[2]}{ending}"


# The original loads the whole module to learn whether it is source or bytecode, so each was loaded twice.
zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]

# Next to nothing that is made while starting is garbage. main.py turns the collector on again.
gc.disable()
