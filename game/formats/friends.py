"""Who the senders of games are here, and which deals the player has looked at before playing them.

Two books merge in any order to the same book, so tabs and devices need never ask.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.formats.save import MAX_TIME, Document, Fields, filled, open_entry
from game.text.names import MAX_NAME, MAX_PLAYERS, clean_name

#: Earlier releases know neither kind of entry, and by this version they call them newer and not damaged.
VERSION = 3
#: Beyond this many notes, or looks, the oldest give way.
MAX_NOTES = 2_000
#: A game of several players goes by all their names.
MAX_FRIEND = MAX_PLAYERS * (MAX_NAME + len(", "))
_MAX_SENDER = 4_000


class Note(NamedTuple):
    """What the player has decided about a sender. Of two notes the later stands."""

    time: int = 0
    #: In place of the name in the links. Senders with one name are one friend.
    name: str = ""
    removed: bool = False
    #: The games that had arrived by then are deleted for good, on any device.
    deleted: int = 0


class Sender(NamedTuple):
    """`key` is ``name:`` and the name in the links, or ``game:`` and the id of one game."""

    key: str
    name: str = ""
    removed: bool = False
    deleted: int = 0

    @property
    def friend(self) -> str:
        """Equal for the senders who are one friend. Nothing tells that two games without a name are."""
        return by_name(self.name) if self.name else self.key


class Book(NamedTuple):
    #: By the sender's key.
    notes: Mapping[str, Note] = {}
    #: By the deal's id, when the player chose to see someone else's game of it.
    looks: Mapping[str, int] = {}

    def sender(self, id: str, players: tuple[str, ...]) -> Sender:
        """Of the game with this id and these names."""
        key, signed = by_game(id), signature(players)
        if signed and not (key in self.notes and self.notes[key].name):
            key = by_name(signed)
        if note := self.notes.get(key):
            return Sender(key, note.name or signed, note.removed, note.deleted)
        return Sender(key, signed)

    def merged(self, other: "Book") -> "Book":
        notes, looks = dict(self.notes), dict(self.looks)
        for key, note in other.notes.items():
            mine = notes.get(key, note)
            notes[key] = max(mine, note)._replace(deleted=max(mine.deleted, note.deleted))
        for id, time in other.looks.items():
            looks[id] = max(time, looks.get(id, 0))
        return Book(
            dict(sorted(notes.items(), key=lambda item: item[::-1])[-MAX_NOTES:]),
            dict(sorted(looks.items(), key=lambda item: item[::-1])[-MAX_NOTES:]),
        )


@lru_cache(maxsize=1024)
def signature(players: tuple[str, ...]) -> str:
    return ", ".join(filter(None, map(clean_name, players)))


@lru_cache(maxsize=1024)
def by_name(name: str) -> str:
    """Letter case makes no difference, nor does the order of a group's names."""
    return "name:" + ", ".join(sorted(unicodedata.normalize("NFKC", name).casefold().split(", ")))


def by_game(id: str) -> str:
    """The first two digits of an id tell only a branch, and may differ between devices."""
    return f"game:{id[2:]}"


def write_book(book: Book) -> Document:
    notes = [{"sender": key, **filled(**note._asdict())} for key, note in book.notes.items()]
    looks = [{"deal": id, "time": time} for id, time in book.looks.items()]
    return {"version": VERSION, "kind": "friends", **filled(notes=notes, looks=looks)}


def read_book(value: object) -> Book:
    """Raises `Unreadable`."""
    fields = open_entry(value, "friends", VERSION)

    def listed(name: str) -> Iterable[Fields]:
        return map(Fields, fields.items(name, MAX_NOTES))

    return Book(
        {note.text("sender", _MAX_SENDER): _read_note(note) for note in listed("notes")},
        {look.id("deal"): look.number("time", MAX_TIME) for look in listed("looks")},
    )


def _read_note(fields: Fields) -> Note:
    name = clean_name(fields.get("name", ""), MAX_FRIEND)
    removed = fields.get("removed", False)
    return Note(fields.number("time", MAX_TIME), name, removed, fields.number("deleted", MAX_TIME))
