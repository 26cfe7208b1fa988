"""The settings in storage. Each write lays this tab's changes over what is there, so tabs merge by field.

What has been seen merges by id, and the drafts and puzzles by name.
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count

from game.formats import puzzle_progress
from game.formats.save import Document, Fields, Unreadable, dump, load
from game.formats.settings import MAX_DRAFTS, MAX_SEEN, Draft, Settings, read_settings, write_settings
from game.storage.backend import PREFIX, Status, Storage, StorageError
from game.storage.problems import Problem

KEY = "settings"


class Preferences:
    """The settings and their copy lie in the first two slots that hold nothing unreadable.

    So a damaged or newer text stays where it is, and the player's choices are still remembered.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored = write_settings({})
        self._changes: Document = {}
        self._seen: dict[str, bool] = {}
        #: This tab's changes to the drafts. An empty one is to be removed.
        self._drafts: dict[str, Draft] = {}
        self.settings = Settings()
        self.status: Status = "saved"
        self.problem: Problem | None = None
        self.sync()

    @property
    def _document(self) -> Document:
        """The stored entry, with any keys that this version does not know, under this tab's changes."""
        document = self._stored | self._changes
        if puzzles := self._changes.get("puzzles"):
            document["puzzles"] = puzzle_progress.merged(read_settings(self._stored).puzzles, str(puzzles))
        if self._seen:
            seen = dict.fromkeys(read_settings(self._stored).seen, True) | self._seen
            document["seen"] = sorted([id for id, is_seen in seen.items() if is_seen][-MAX_SEEN:])
        if self._drafts:
            stored = read_settings(self._stored).drafts
            others = {name: draft for name, draft in stored.items() if name not in self._drafts}
            drafts = [(name, draft) for name, draft in (others | self._drafts).items() if draft]
            document["drafts"] = dict(drafts[-MAX_DRAFTS:])
        return document

    def change(self, values: Mapping[str, object]) -> None:
        changes = write_settings(values)
        if "seen" in changes:
            before, after = self.settings.seen, read_settings(changes).seen
            self._seen |= {id: id in after for id in before ^ after}
            del changes["seen"]
        if "drafts" in changes:
            self._change_drafts(read_settings(changes).drafts)
            del changes["drafts"]
        self._changes |= changes
        self.sync()

    def _change_drafts(self, after: Mapping[str, Draft]) -> None:
        before = self.settings.drafts
        for name in {**before, **after}:
            if before.get(name) != after.get(name):
                self._drafts.pop(name, None)
                self._drafts[name] = after.get(name, {})

    def sync(self) -> None:
        """Read what the other tabs have changed, and write what this one has."""
        try:
            slots, found = self._read()
            # After storage has been cleared, a change must be written even if this tab had it so before.
            if (document := self._document) != self._stored or (self._changes and not found):
                self._storage.set(slots[0], dump(document))
                with suppress(StorageError):
                    self._storage.set(slots[1], dump(document))
            self._stored, self.status = document, "saved"
            self._changes, self._seen, self._drafts = {}, {}, {}
        except StorageError as error:
            self.status = error.cause
        self.settings = read_settings(self._document)

    def discard(self, problem: Problem) -> None:
        with suppress(StorageError):
            if self._storage.get(PREFIX + KEY) == problem.raw:
                self._storage.set(PREFIX + KEY, dump(self._document))
        self.sync()

    def _read(self) -> tuple[list[str], bool]:
        """Load the first readable slot. Give the two that may be written, and whether there was any."""
        slots: list[str] = []
        documents: list[Document] = []
        problem = None
        for n in count():
            slot = f"{PREFIX}{KEY}:{n}" if n else PREFIX + KEY
            text = self._storage.get(slot)
            try:
                if text is not None:
                    read_settings(value := load(text))
                    documents.append(Fields(value).document)
                slots.append(slot)
            except Unreadable as error:
                problem = problem if n else Problem(KEY, KEY, "", error.cause, text or "")
            if len(slots) == 2:
                break
        self.problem = problem
        if documents:
            self._stored = documents[0]
        return slots, bool(documents)
