"""Text that is stored only in room that the player's own saves can spare.

A write that fails is no fault of the store: the text is held for this visit, and holds up nothing else.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from game.storage.backend import PREFIX, Storage, StorageError

#: This many characters stay free, for the next games and their copies.
RESERVE = 50_000
_RESERVED = PREFIX + "reserve"


class SpareRoom:
    """Keys are given without the prefix."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, str | None] = {}
        self._keys: list[str] | None = None
        #: What is not in storage.
        self.held: dict[str, str] = {}

    def keys(self, start: str) -> list[str]:
        if self._keys is None:
            with suppress(StorageError):
                self._keys = [key[len(PREFIX) :] for key in self._storage.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        return [key for key in dict.fromkeys([*(self._keys or ()), *self.held]) if key.startswith(start)]

    def read(self, key: str) -> str | None:
        """The text as this tab last saw it."""
        if key in self.held:
            return self.held[key]
        return self._read[key] if key in self._read else self.stored(key)

    def stored(self, key: str) -> str | None:
        """The latest text in storage, from any tab."""
        try:
            text = self._read[key] = self._storage.get(PREFIX + key)
        except StorageError:
            return self._read.get(key)
        return text

    def forget(self, key: str | None) -> None:
        """Another tab has written to this key, or perhaps to any."""
        self._keys = None
        self._read = {} if key is None else self._read
        self._read.pop(key or "", None)

    def write(self, texts: Mapping[str, str | None], *, sparing: bool = True) -> None:
        """None removes a key. A text that grows must leave the reserve free, if the write is `sparing`."""
        for key, text in texts.items():
            if text is None:
                self.held.pop(key, None)
                self._remove(key)
        new = {key: text for key, text in texts.items() if text is not None}
        self.held |= new
        self._keys = None
        growing = [key for key, text in new.items() if sparing and len(text) > len(self._read.get(key) or "")]
        for keys, reserve in ((new.keys() - growing, 0), (growing, RESERVE * bool(growing))):
            with suppress(StorageError), self._reserving(reserve):
                for key in keys:
                    self._storage.set(PREFIX + key, new[key])
                    self._read[key] = self.held.pop(key)

    def vacate(self, key: str) -> None:
        """Take a text out of storage, and hold it for this visit."""
        if (text := self.stored(key)) is not None:
            self.held.setdefault(key, text)
            self._remove(key)

    def _remove(self, key: str) -> None:
        self._read[key] = None
        with suppress(StorageError):
            self._storage.remove(PREFIX + key)

    @contextmanager
    def _reserving(self, size: int) -> Iterator[None]:
        """A browser does not tell how much room is left, so the reserve is taken up for the time being."""
        if size:
            self._storage.set(_RESERVED, " " * size)
        try:
            yield
        finally:
            self._storage.remove(_RESERVED)
