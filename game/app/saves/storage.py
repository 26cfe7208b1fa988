"""What the library needs of a store, and the two ways in which a write can fail."""

from typing import Literal, Protocol

#: Other sites may share the origin, so every key of ours begins with this.
PREFIX = "dorfromantik:"

Fault = Literal["blocked", "full"]
Status = Literal["saved", "blocked", "full"]


class StorageError(Exception):
    def __init__(self, cause: Fault) -> None:
        super().__init__(cause)
        self.cause = cause


class Stale(Exception):
    """Another tab has changed this entry. Nothing was written, and reading it again gives their version."""

    def __init__(self, kind: str, id: str) -> None:
        super().__init__(kind, id)
        self.kind = kind
        self.id = id


class Storage(Protocol):
    """Text by key, like localStorage. Any method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class MemoryStorage:
    """A store that can be blocked, or given a `quota` of characters."""

    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = dict(items or {})
        self.blocked = False
        self.quota: int | None = None

    def get(self, key: str) -> str | None:
        return self._open().get(key)

    def set(self, key: str, value: str) -> None:
        items = self._open()
        if self.quota is not None:
            others = sum(len(other) + len(text) for other, text in items.items() if other != key)
            if others + len(key) + len(value) > self.quota:
                raise StorageError("full")
        items[key] = value

    def remove(self, key: str) -> None:
        self._open().pop(key, None)

    def keys(self) -> list[str]:
        return list(self._open())

    def _open(self) -> dict[str, str]:
        if self.blocked:
            raise StorageError("blocked")
        return self.items
