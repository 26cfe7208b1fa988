"""The entries of one kind, as values. One that cannot be read becomes a problem, and is not written over."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING, Generic, TypeVar

from game.campaign.refusal import Refused
from game.formats import skimming
from game.formats.record import Record
from game.formats.save import Document, Unreadable, dump, load, require
from game.formats.save_game import read_game, replay, write_game
from game.storage.problems import Problem
from game.storage.tab import COPY, TabStorage
from game.text import message

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.campaign.pad_result import PadResult
    from game.formats.landscape import Landscape

T = TypeVar("T", bound="Record | Campaign | PadResult | Landscape")

#: A finished game that is longer, a challenge with its rival as a rule, has no second copy: storage is small.
MAX_COPIED = 750
#: So many games are quickest to read in full.
_FEW = 30


class StoredEntries(Generic[T]):
    def __init__(
        self, tab: TabStorage, kind: str, read: Callable[[object], T], write: Callable[[T], Document]
    ) -> None:
        self.kind = kind
        self.read = read
        self.write = write
        self._decode: Callable[[str], T] = lambda text: read(load(text))
        self._tab = tab
        #: By id: a text, and what it turned out to be.
        self._known: dict[str, tuple[str, T | None, Problem | None]] = {}
        #: The ids that have had a problem.
        self._suspects: list[str] = []
        #: The state of the tab in which the entries were last listed, and that list.
        self._listed: tuple[object, list[T]] = (None, [])

    def key(self, id: str) -> str:
        return f"{self.kind}:{id}"

    def ids(self) -> list[str]:
        cut = len(start := self.key(""))
        keys = self._tab.keys(start)
        self._expect(len(keys))
        return [key[cut:] for key in keys]

    def get(self, id: str) -> T | None:
        return self._open(id)[0]

    def latest(self, id: str) -> T | None:
        """What any tab has stored, without moving this tab's view on."""
        text = self._tab.peek(self.key(id))
        return self.get(id) if text == self._tab.read(self.key(id)) else self.sound(id, text)

    def last_good(self, id: str) -> T | None:
        return self.sound(id, self._tab.peek(COPY + self.key(id)))

    def problem(self, id: str) -> Problem | None:
        return self._open(id)[1]

    def newest_first(self) -> list[T]:
        if (state := self._tab.state()) != self._listed[0]:
            texts, cut = self._tab.read_all(self.key("")), len(self.key(""))
            self._expect(len(texts))
            values = [value for key in sorted(texts) if (value := self._know(key[cut:], texts[key])[1])]
            self._listed = state, sorted(values, key=attrgetter("time"))[::-1]
        return list(self._listed[1])

    def problems(self) -> list[Problem]:
        """Those among the entries that have been read, or that another tab has changed."""
        suspects = self._suspects + sorted(
            key.partition(":")[2] for key in self._tab.caught_up if key.startswith(self.key(""))
        )
        return [problem for id in dict.fromkeys(suspects) if (problem := self.problem(id))]

    def put(self, value: T, *, repair: bool = False, after: Iterable[str] = ()) -> None:
        """Raises `Stale`. To `repair` is to take the place of an unreadable text, which is set aside.

        It is not stored before the keys in `after` are.
        """
        key, text = self.key(value.id), self.text(value)
        # Reading it back turns a mistake of ours into an error now, and not into a damaged save later.
        value = self.parse(value.id, text)
        self._tab.require_fresh(key)
        if problem := self.problem(value.id):
            if not repair:
                raise Refused(
                    message(
                        "This save cannot be read, so it is not written over. Restore its last good copy, "
                        "or start a new game."
                    )
                )
            after = (*after, self._tab.set_aside(key, problem.cause, problem.raw))
        self._tab.write(key, text, copy=self._deserves_copy(value, text), after=after)
        self._known[value.id] = (text, value, None)

    def delete(self, id: str, *, after: Iterable[str] = ()) -> None:
        self._tab.write(self.key(id), None, after=after)
        self._known.pop(id, None)

    def text(self, value: T) -> str:
        return dump(self.write(value))

    def parse(self, id: str, text: str) -> T:
        value = self._decode(text)
        require(value.id == id, "id")
        return value

    def sound(self, id: str, text: str | None) -> T | None:
        """The value of a text that passes every check, however slow."""
        with suppress(Unreadable):
            return self._proved(self.parse(id, text or ""))
        return None

    def condemn(self, id: str, cause: str) -> None:
        key = self.key(id)
        raw = self._tab.read(key) or ""
        self._known[id] = (raw, None, Problem(key, self.kind, id, cause, raw, self.last_good(id)))
        self._suspects.append(id)
        self._listed = (None, [])

    def _open(self, id: str) -> tuple[T | None, Problem | None]:
        text = self._tab.read(self.key(id))
        return (None, None) if text is None else self._know(id, text)[1:]

    def _know(self, id: str, text: str) -> tuple[str, T | None, Problem | None]:
        if id not in self._known or self._known[id][0] != text:
            try:
                self._known[id] = (text, self.parse(id, text), None)
            except Unreadable as error:
                self.condemn(id, error.cause)
        return self._known[id]

    def _expect(self, count: int) -> None:
        """So many entries are about to be read."""

    def _proved(self, value: T) -> T:
        return value

    def _deserves_copy(self, value: T, text: str) -> bool:
        return True


class GameEntries(StoredEntries[Record]):
    def __init__(self, tab: TabStorage) -> None:
        super().__init__(tab, "game", read_game, write_game)
        self._skimming = False

    def _expect(self, count: int) -> None:
        if count > _FEW and not self._skimming:
            self._decode, self._skimming = skimming.Skimmer().read, True

    def _proved(self, value: Record) -> Record:
        replay(value)
        return value

    def _deserves_copy(self, value: Record, text: str) -> bool:
        return value.score is None or len(text.encode("utf-16-le")) <= 2 * MAX_COPIED
