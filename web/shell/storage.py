"""localStorage, as the store of saves wants it."""

from collections.abc import Callable
from typing import TypeVar

from pyodide.ffi import JsException
from pyscript import window

from game.storage.backend import StorageError
from shell.dom import Js

T = TypeVar("T")


class LocalStorage:
    def get(self, key: str) -> str | None:
        value = _using(lambda storage: storage.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        _using(lambda storage: storage.setItem(key, value))

    def remove(self, key: str) -> None:
        _using(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        return _using(lambda storage: list(window.Object.keys(storage)))


def _using(use: Callable[[Js], T]) -> T:
    """Even naming localStorage throws where it is blocked, and some browsers leave it null instead."""
    try:
        return use(window.localStorage)
    except (JsException, AttributeError) as error:
        if "quota" not in str(error).lower():
            raise StorageError("blocked") from error
        window.dorfromantik.dropSnapshot()  # Firefox counts it against the same quota.
        raise StorageError("full") from error
