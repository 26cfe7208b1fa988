"""Everything in one file: the saved entries as they are, and the raw text of those that cannot be read."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from game.formats.reading import Cause, ReadError, decode, parse_json
from game.formats.save import VERSION, Document, Fields, Unreadable

FORMAT = "dorfromantik-export"
#: In bytes for a file, in characters for pasted text. It leaves room for UTF-16 and deep indents.
MAX_EXPORT = 16_000_000
MAX_ITEMS = 20_000

KINDS = ("game", "campaign", "settings")
#: Why a whole file may be refused.
CAUSES = (*get_args(Cause), "not-ours", "newer", "damaged")


class Export(NamedTuple):
    """The entries of a file, unchecked, so that a bad one costs only itself."""

    games: list[object]
    campaigns: list[object]
    settings: list[object]
    #: How many texts it holds that could not be read where it was made.
    unreadable: int = 0


def write_export(entries: Iterable[Document], unreadable: Mapping[str, str], now: int) -> str:
    """One entry to a line, in ASCII and without a space, so that no encoding or line wrap can garble it."""
    head = _json({"format": FORMAT, "version": VERSION, "time": now})[:-1]
    lines = ",\n".join(map(_json, entries))
    return f'{head},"entries":[\n{lines}\n],"unreadable":{_json(dict(unreadable))}}}\n'


def read_export(data: bytes | str) -> Export:
    """Read an export, or one entry as it was downloaded from a problem. Raises `Unreadable`."""
    try:
        if len(data) > MAX_EXPORT:
            raise ReadError("too-large")
        value = parse_json(_unwrapped(data if isinstance(data, str) else decode(data)), MAX_EXPORT)
    except ReadError as error:
        raise Unreadable(error.cause) from None
    if not isinstance(value, dict) or not (value.get("format") == FORMAT or value.get("kind") in KINDS):
        raise Unreadable("not-ours")
    fields = Fields(value)
    version = fields.get("version", 0)
    if version != VERSION:
        raise Unreadable("newer" if version > VERSION else "damaged")
    if value.get("format") != FORMAT:
        return _sorted([value], 0)
    entries = value.get("entries")
    if not isinstance(entries, list):
        raise Unreadable("damaged")
    if len(entries) > MAX_ITEMS:
        raise Unreadable("too-large")
    return _sorted(entries, len(fields.get("unreadable", Document())))


def _unwrapped(text: str) -> str:
    """Without a chat's code fence, and without a mail program's line breaks if they can be told apart."""
    text = text.strip().removeprefix("```json").strip("`").strip()
    # A text with spaces has been written again by some tool, and a break in it may stand for a space.
    return text if " " in text else text.replace("\r", "").replace("\n", "")


def _sorted(entries: list[object], unreadable: int) -> Export:
    export = Export([], [], [], unreadable)
    for item in entries:
        kind = item.get("kind") if isinstance(item, dict) else None
        pile = export.campaigns if kind == "campaign" else export.settings if kind == "settings" else None
        (export.games if pile is None else pile).append(item)
    return export


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace(" ", "\\u0020")
