"""The page's global scope. Its objects have no static types here."""

from typing import Any

def __getattr__(name: str) -> Any: ...
