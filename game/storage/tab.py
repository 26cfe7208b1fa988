"""This tab's view of storage, as text by key: what it last saw there, and what it has yet to get in.

The view moves on only when the caller is told so, by `catch_up` or by `Stale`. That is what makes "the
stored text is still the one I saw" a sound test for a write, whatever was read in between.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.formats.record import new_id
from game.storage.backend import PREFIX, Fault, Stale, Status, Storage, StorageError

COPY, ASIDE = "copy:", "aside:"


class Write(NamedTuple):
    #: None removes the entry.
    text: str | None
    #: Whether to keep a second copy, in case the first is damaged.
    copy: bool = False
    #: Keys that must be in storage first, because they hold what this write replaces.
    after: tuple[str, ...] = ()


class TabStorage:
    """Keys are given without the prefix, as ``kind:id``."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, str | None] = {}
        self._unsaved: dict[str, Write] = {}
        self._write_fault: Fault = "blocked"
        self._readable = True
        #: The keys under which another tab's text has been taken over.
        self.caught_up: set[str] = set()
        self._changes = 0
        #: By their start: how many keys had been seen, and those among them. A seen key is never dropped.
        self._starting: dict[str, tuple[int, list[str]]] = {}

    @property
    def status(self) -> Status:
        return self._write_fault if self._unsaved else "saved" if self._readable else "blocked"

    def keys(self, start: str) -> list[str]:
        """The keys that begin with `start`, stored or not."""
        whole, cut = PREFIX + start, len(PREFIX)
        stored = [key[cut:] for key in self._stored_keys() if key.startswith(whole)]
        return list(dict.fromkeys(stored + self.known(start)))

    def state(self) -> object:
        """Equal for as long as `keys` and `read` give the same."""
        return self._stored_keys(), self._changes, self._readable

    def known(self, start: str) -> list[str]:
        """Those of the keys that this tab has read or written."""
        count, seen = self._starting.get(start, (0, []))
        if count < len(self._seen):
            seen = seen + [key for key in islice(self._seen, count, None) if key.startswith(start)]
            self._starting[start] = len(self._seen), seen
        return seen + [key for key in self._unsaved if key.startswith(start) and key not in self._seen]

    def read(self, key: str) -> str | None:
        """The text as this tab knows it."""
        if key in self._unsaved:
            return self._unsaved[key].text
        if key not in self._seen:
            try:
                self._seen[key] = self._get(key)
            except StorageError:
                self._changes += 1  # The next try may succeed.
        return self._seen.get(key)

    def read_all(self, start: str) -> dict[str, str]:
        """`read` for all `keys` that have a text. It spares each of thousands some calls."""
        keys, seen, get = self.keys(start), self._seen, self._storage.get
        with suppress(StorageError):
            seen |= {key: get(PREFIX + key) for key in keys if key not in seen and key not in self._unsaved}
        return {key: text for key in keys if (text := self.read(key)) is not None}

    def peek(self, key: str) -> str | None:
        """The latest text from any tab. It is only for looking at: the view stays where it is."""
        if key in self._unsaved:
            return self._unsaved[key].text
        with suppress(StorageError):
            if (stored := self._get(key)) is not None:
                return stored
        return self._seen.get(key)

    def catch_up(self, key: str) -> bool:
        """Take over what another tab has stored, and tell whether that was news."""
        try:
            stored = self._get(key)
        except StorageError:
            return False
        if stored == self._seen.get(key) or (stored is None and key in self._unsaved):
            return False
        self._yield(key, stored)
        self._seen[key] = stored
        self.caught_up.add(key)
        return True

    def require_fresh(self, key: str) -> None:
        with suppress(StorageError):
            if self._overtaken(key, self._get(key)):
                self.catch_up(key)
                raise Stale(*key.split(":", 1))

    def write(self, key: str, text: str | None, *, copy: bool = False, after: Iterable[str] = ()) -> None:
        """Store the text, or hold it until that is possible. Raises `Stale`."""
        self.require_fresh(key)
        # Where storage could not be read, the writer takes it to be empty. No later read may change that.
        self._seen.setdefault(key, None)
        self._changes += 1
        waiting = self._unsaved.get(key)
        if text is None:
            # What is to be removed need not be waited for, and may itself wait for those that waited.
            for other, write in self._unsaved.items():
                self._unsaved[other] = write._replace(after=tuple(k for k in write.after if k != key))
        first = (*after, *(waiting.after if waiting else ()))
        self._unsaved[key] = Write(text, copy, tuple(other for other in first if other in self._unsaved))
        # This key goes first, so that a backlog which does not fit cannot hold up the game being played.
        self._store(key)
        self.flush()

    def set_aside(self, key: str, cause: str, text: str) -> str:
        """Keep a text under a key of its own, which is returned. The next write or flush stores it."""
        aside = f"{ASIDE}{cause}:{key}:{new_id()}"
        self._unsaved[aside] = Write(text)
        return aside

    def flush(self) -> None:
        """Store what is waiting, oldest first, until something fails."""
        if not self._readable:
            self.keys(PREFIX)
        while self._unsaved and self._store(next(iter(self._unsaved))):
            pass

    def _stored_keys(self) -> list[str]:
        try:
            keys, self._readable = self._storage.keys(), True
        except StorageError:
            keys, self._readable = [], False
        return keys

    def _get(self, key: str) -> str | None:
        self._readable = False
        text = self._storage.get(PREFIX + key)
        self._readable = True
        return text

    def _overtaken(self, key: str, stored: str | None) -> bool:
        """An entry that has vanished is nobody's progress, so it may be written again."""
        return stored is not None and stored != self._seen.get(key)

    def _yield(self, key: str, stored: str | None) -> None:
        """Give way to another tab. Progress that this tab could not save is set aside, not dropped."""
        self._changes += 1
        mine = self._unsaved.pop(key, None)
        if mine and mine.text not in (None, stored):
            self.set_aside(key, "conflict", mine.text or "")

    def _store(self, key: str) -> bool:
        text, copy, after = self._unsaved[key]
        if not all(self._store(other) for other in after if other in self._unsaved):
            return False
        try:
            if self._overtaken(key, stored := self._get(key)):
                self._yield(key, stored)
                return True
            if text is None:
                self._storage.remove(PREFIX + COPY + key)
                self._storage.remove(PREFIX + key)
            else:
                self._storage.set(PREFIX + key, text)
        except StorageError as error:
            self._write_fault = error.cause
            return False
        self._seen[key] = text
        del self._unsaved[key]
        # The entry itself is safe by now. If its copy does not fit, the one before stays the last good one.
        with suppress(StorageError):
            if text is not None and copy:
                self._storage.set(PREFIX + COPY + key, text)
            else:
                self._storage.remove(PREFIX + COPY + key)
        return True
