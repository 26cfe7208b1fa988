"""What all saved entries share: a version, a kind, and fields that are checked as they are read."""

import json
import re
from collections.abc import Collection, Sequence
from typing import TypeVar

from game.editions.edition import Edition
from game.editions.registry import ORIGINAL, find
from game.formats.reading import ReadError, parse_json
from game.formats.record import ID_DIGITS
from game.text.names import MAX_PLAYERS, clean_name

T = TypeVar("T")
Document = dict[str, object]

#: The newest version of an entry. Each is written in the oldest one that can hold it.
VERSION = 2
#: In characters. A campaign of several thousand results is still within it.
MAX_ENTRY = 2_000_000
#: The last second of the year 9999, beyond which dates cannot be shown.
MAX_TIME = 253_402_300_799
MAX_COUNT = 999_999
MAX_POINTS = 9_999

_ID = re.compile(f"[0-9a-f]{{{ID_DIGITS}}}")


class Unreadable(ValueError):
    """An entry that is ``damaged`` or ``newer``, or an export refused for one of `export.CAUSES`."""

    def __init__(self, cause: str = "damaged", detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause


def require(holds: object, what: str) -> None:
    if not holds:
        raise Unreadable("damaged", what)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


class Fields:
    """A JSON object from outside. An absent key has its empty value, and an unknown key is ignored."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise Unreadable("damaged", "not an object")
        self.document: Document = value

    def __contains__(self, name: str) -> bool:
        return name in self.document

    def get(self, name: str, default: T) -> T:
        """The value, which must have the very type of the default: true is no number."""
        value = self.document.get(name, default)
        if type(value) is not type(default):
            raise Unreadable("damaged", name)
        return value

    def number(self, name: str, most: int) -> int:
        value = self.get(name, 0)
        require(0 <= value <= most, name)
        return value

    def text(self, name: str, longest: int) -> str:
        value = self.get(name, "")
        require(len(value) <= longest, name)
        return value

    def id(self, name: str, *, optional: bool = False) -> str:
        value = self.get(name, "")
        require(is_id(value) or (optional and not value), name)
        return value

    def items(self, name: str, most: int) -> list[object]:
        values = self.get(name, list[object]())
        require(len(values) <= most, name)
        return values

    def texts(self, name: str, most: int, among: Collection[str] | None = None) -> tuple[str, ...]:
        values = self.items(name, most)
        texts = tuple(v for v in values if isinstance(v, str) and (among is None or v in among))
        require(len(texts) == len(values), name)
        return texts

    def among(self, name: str, known: Sequence[tuple[str, T]]) -> tuple[T, ...]:
        """At most as many as there are, by their names."""
        values = dict(known)
        return tuple(values[word] for word in self.texts(name, len(known), values))

    def players(self) -> tuple[str, ...]:
        return tuple(map(clean_name, self.texts("players", MAX_PLAYERS)))

    def edition(self) -> Edition:
        """Version 1 names none."""
        rules = self.get("rules", ORIGINAL.rules)
        require(rules >= 1, "rules")
        if (edition := find(self.get("edition", ORIGINAL.id), rules)) is None:
            raise Unreadable("newer")
        return edition

    def unlocks(self, edition: Edition) -> frozenset[str]:
        bits = self.get("unlocks", 0)
        require(bits >= 0, "unlocks")
        if (unlocks := edition.from_bits(bits)) is None:
            raise Unreadable("newer")
        return unlocks


def filled(**fields: object) -> Document:
    """The fields that are not empty."""
    return {name: value for name, value in fields.items() if value}


def entry(kind: str, fields: Document, later: Document | None = None) -> Document:
    """`later` are the fields that the first release would pass over, and so must not read or write."""
    return {"version": 2 if later else 1, "kind": kind, **fields, **(later or {})}


def open_entry(value: object, kind: str, newest: int = VERSION) -> Fields:
    """The version is looked at first: a newer entry need not be like ours in any other way."""
    fields = Fields(value)
    version = fields.get("version", 0)
    if version > newest:
        raise Unreadable("newer")
    require(version >= 1 and fields.get("kind", "") == kind, "version or kind")
    return fields


def dump(document: Document) -> str:
    """As short as JSON gets. Only half a surrogate pair is escaped, since no file could hold it."""
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    return text.encode("utf-8", "backslashreplace").decode()


def load(text: str) -> object:
    try:
        return parse_json(text, MAX_ENTRY)
    except ReadError as error:
        raise Unreadable("damaged", error.cause) from None
