"""Friends' games, deal by deal, and the book of their names.

Every write merges with what is stored at that moment, so no tab is ever stale.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from game.editions.setup import Setup
from game.formats.friends import Book, Note, Sender, read_book, write_book
from game.formats.record import Record
from game.formats.save import Document, Unreadable, dump, load, require
from game.formats.standings import Games, Glance, deal_id, glance, read_standings, together, write_standings
from game.storage.backend import Storage
from game.storage.spare_room import SpareRoom
from game.storage.tab import ASIDE

T = TypeVar("T")

#: With more, the deals give way for which nothing has arrived for longest.
MAX_GAMES = 5_000
BOOK, DEAL = "friends", "standings:"


class Friends:
    def __init__(self, storage: Storage) -> None:
        self._room = SpareRoom(storage)
        #: By key: a text, and what it turned out to be.
        self._glances: dict[str, tuple[str, Glance | None]] = {}
        self._games: dict[str, tuple[str, Games]] = {}
        self._book: tuple[str | None, Book] = (None, Book())

    @property
    def all_stored(self) -> bool:
        return not self._room.held

    def refresh(self, key: str | None) -> None:
        self._room.forget(key)

    # Reading

    @property
    def book(self) -> Book:
        if (text := self._room.read(BOOK)) != self._book[0]:
            self._book = text, _or(Book(), read_book, text)
        return self._book[1]

    def sender(self, game: Record) -> Sender:
        return self.book.sender(game.id, game.players)

    def has_looked(self, setup: Setup) -> bool:
        return deal_id(setup) in self.book.looks

    def of(self, setup: Setup) -> Games:
        """With those of removed friends. They are not replayed."""
        return tuple(game for game in self.games(deal_id(setup)) if game.setup.key == setup.key)

    def games(self, id: str) -> Games:
        key = DEAL + id
        if (text := self._room.read(key)) is None:
            return ()
        if key not in self._games or self._games[key][0] != text:
            self._games[key] = text, _or((), _reader(id), text)
        return self._games[key][1]

    def deals(self) -> list[Glance]:
        """The one for which a game has arrived last comes first."""
        found = []
        for key in self._room.keys(DEAL):
            if (text := self._room.read(key)) is not None:
                known = self._glances.get(key)
                if known is None or known[0] != text:
                    known = self._glances[key] = text, glance(key[len(DEAL) :], text)
                found.append(known[1])
        return sorted(filter(None, found), reverse=True)

    def unreadable(self, setup: Setup) -> bool:
        id = deal_id(setup)
        return self._room.read(DEAL + id) is not None and not self.games(id)

    # Writing

    def keep(self, arrivals: Iterable[Record], now: int) -> None:
        """Finished games, in the order in which they were sent."""
        deals: dict[str, list[Record]] = {}
        for game in arrivals:
            new = deals.setdefault(id := deal_id(game.setup), [])
            # The times also keep the order of a friend's tries.
            latest = max((other.time for other in (*self.games(id), *new[-1:])), default=0)
            time = max(now, latest + 1, self.sender(game).deleted + 1)
            new.append(game._replace(rival=None, seats=(), time=time))
        self.merge(deals)

    def merge(self, deals: Mapping[str, Sequence[Record]]) -> None:
        """Add games by their deal's id. Those that have been deleted for good go, or stay away."""
        texts: dict[str, str | None] = {}
        book = self.book
        for id in dict.fromkeys(
            [*deals, *(key[len(DEAL) :] for key in self._room.held if key.startswith(DEAL))]
        ):
            key = DEAL + id
            stored: Games | None = self._writable(key, _reader(id), Games())
            games = surviving(book, (*(stored or ()), *self.games(id), *deals.get(id, ())))
            text = dump(write_standings(games)) if games else None
            if stored is None:
                self._room.held |= {key: text} if text else {}
            elif games != stored or key in self._room.held:
                texts[key] = text
        if texts:
            self._room.write(texts)
            self._trim()

    def look(self, setup: Setup, now: int) -> None:
        self.merge_book(Book(looks={deal_id(setup): now}))

    def note(self, notes: Mapping[str, Note], now: int) -> None:
        """Each takes the place of the sender's last, even if that came from a clock that is ahead."""
        self.refresh(BOOK)
        times = {key: max(now, self.book.notes.get(key, Note()).time + 1) for key in notes}
        self.merge_book(Book({key: note._replace(time=times[key]) for key, note in notes.items()}))

    def merge_book(self, other: Book) -> None:
        before, stored = self.book, self._writable(BOOK, read_book, Book())
        book = before.merged(stored or Book()).merged(other)
        text = dump(write_book(book))
        if stored is None:
            self._room.held[BOOK] = text
        elif book != stored or BOOK in self._room.held:
            self._room.write({BOOK: text}, sparing=False)
        if any(note.deleted > before.notes.get(key, Note()).deleted for key, note in book.notes.items()):
            self.merge({deal.id: () for deal in self.deals() if _has_deleted(book, deal)})

    def giving_way(self) -> Iterator[None]:
        """Free the room of ever more deals, the oldest first. They stay for this visit, and in its export."""
        for count, deal in enumerate(reversed(self.deals()), 1):
            self._room.vacate(DEAL + deal.id)
            if count.bit_count() == 1:
                yield
        yield

    def exported(self, unreadable: dict[str, str]) -> list[Document]:
        """The latest from any tab. It fills `unreadable`."""
        self.refresh(None)
        entries = [write_book(self.book)] if self.book != Book() else []
        if (text := self._room.stored(BOOK)) and _or(None, read_book, text) is None:
            unreadable[BOOK] = text
        for key in sorted(self._room.keys(DEAL)):
            if games := self.games(key[len(DEAL) :]):
                entries.append(write_standings(games))
            elif text := self._room.read(key):
                unreadable[key] = text
        return entries

    def _writable(self, key: str, read: Callable[[object], T], empty: T) -> T | None:
        """What is stored now, or None if that may not be written over. A damaged text is set aside."""
        if (text := self._room.stored(key)) is None:
            return empty
        try:
            return read(load(text))
        except Unreadable as error:
            if error.cause == "newer":
                return None
            aside = f"{ASIDE}damaged:{key}"
            self._room.write({aside: text})
            return None if self._room.held.pop(aside, None) is not None else empty

    def _trim(self) -> None:
        count = 0
        beyond = [deal.id for deal in self.deals() if (count := count + len(deal.games)) > MAX_GAMES]
        if beyond:
            self._room.write({DEAL + id: None for id in beyond})


def surviving(book: Book, games: Iterable[Record]) -> Games:
    """Each once, and none that has been deleted for good."""
    return together(game for game in games if not _is_deleted(book, game.id, game.players, game.time))


def _has_deleted(book: Book, deal: Glance) -> bool:
    return any(_is_deleted(book, *game) for game in deal.games)


def _is_deleted(book: Book, id: str, players: tuple[str, ...], time: int) -> bool:
    return 0 < book.sender(id, players).deleted >= time


def _reader(id: str) -> Callable[[object], Games]:
    def read(value: object) -> Games:
        games = read_standings(value)
        require(deal_id(games[0].setup) == id, "id")
        return games

    return read


def _or(default: T, read: Callable[[object], T], text: str | None) -> T:
    with suppress(Unreadable):
        return read(load(text or ""))
    return default
