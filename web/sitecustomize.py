"""Python runs this before Pyodide's own imports. Nothing made while starting is garbage: see main.py."""

import gc

gc.disable()
