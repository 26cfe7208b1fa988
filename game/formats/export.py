"""Everything in one file: the saved entries, and the raw text of those that cannot be read.

Version 2 gives each entry a checksum and its history. The entries themselves are as they are stored.
"""

import json
from binascii import crc32
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from game.formats.export_text import readings
from game.formats.reading import Cause, ReadError, decode, end_of_value, parse_json
from game.formats.save import VERSION, Document, Fields, Unreadable

FORMAT = "dorfromantik-export"
EXPORT_VERSION = 2
#: In bytes for a file, in characters for pasted text. It leaves room for UTF-16 and deep indents.
MAX_EXPORT = 16_000_000
MAX_ITEMS = 20_000

KINDS = ("game", "campaign", "settings", "result", "landscape", "standings", "friends")
#: Why a whole file may be refused.
CAUSES = (*get_args(Cause), "not-ours", "several", "headless", "newer", "damaged")


class Export(NamedTuple):
    """The entries of a file, not yet read, so that a bad one costs only itself."""

    games: list[object]
    campaigns: list[object]
    settings: list[object]
    results: list[object]
    landscapes: list[object]
    standings: list[object]
    friends: list[object]
    #: When it was made, in seconds since 1970, or 0 for a single entry.
    time: int = 0
    #: Whether its entries carry their history.
    has_history: bool = False
    #: The kind of each entry that does not match its checksum.
    altered: tuple[str, ...] = ()
    #: How many entries have dropped out of it, and how many could not be read where it was made.
    missing: int = 0
    unreadable: int = 0


def write_export(entries: Iterable[Document], unreadable: Mapping[str, str], now: int) -> str:
    """One entry to a line, in ASCII and without a space, so that no encoding or line wrap can garble it."""
    lines = [_json(entry | {"check": checksum(entry)}) for entry in entries]
    head = _json({"format": FORMAT, "version": EXPORT_VERSION, "time": now, "count": len(lines)})[:-1]
    body = ",\n".join(lines)
    return f'{head},"entries":[\n{body}\n],"unreadable":{_json(dict(unreadable))}}}\n'


def checksum(value: object) -> str:
    """Of a JSON value, however it is spaced and ordered."""
    return f"{crc32(json.dumps(value, separators=(',', ':'), sort_keys=True).encode()):08x}"


def read_export(data: bytes | str) -> Export:
    """Read an export, or one entry as it was downloaded from a problem. Raises `Unreadable`."""
    if len(data) > MAX_EXPORT:
        raise Unreadable("too-large")
    try:
        text = data if isinstance(data, str) else decode(data)
    except ReadError as error:
        raise Unreadable(error.cause) from None
    exports, causes = [], []
    for reading in readings(text):
        try:
            exports.append(export := _export_of(_parse(reading)))
        except (ReadError, Unreadable) as error:
            causes.append(error.cause)
        else:
            if not export.altered:
                break
    if not exports:
        raise Unreadable(causes[0])
    return min(exports, key=lambda export: len(export.altered))


def _parse(reading: str) -> object:
    end = end_of_value(reading) if reading.startswith("{") else len(reading)
    value = parse_json(reading[:end], MAX_EXPORT)
    if FORMAT in reading[end:]:
        raise Unreadable("several")
    if '"unreadable"' in reading[end:]:
        raise Unreadable("headless")
    return _with_whole_keys(value)


def _with_whole_keys(value: object) -> object:
    """No key of ours holds a space, and one that did would be taken for a later release's and ignored."""
    if isinstance(value, dict):
        return {"".join(key.split()): _with_whole_keys(item) for key, item in value.items()}
    return list(map(_with_whole_keys, value)) if isinstance(value, list) else value


def _export_of(value: object) -> Export:
    if not isinstance(value, dict) or not (value.get("format") == FORMAT or value.get("kind") in KINDS):
        raise Unreadable("not-ours")
    fields, single = Fields(value), value.get("format") != FORMAT
    version = fields.get("version", 0)
    if version > (VERSION if single else EXPORT_VERSION):
        raise Unreadable("newer")
    entries = [value] if single else value.get("entries")
    if version < 1 or not isinstance(entries, list):
        raise Unreadable("damaged")
    if len(entries) > MAX_ITEMS:
        raise Unreadable("too-large")
    piles: dict[str, list[object]] = {kind: [] for kind in KINDS}
    altered = []
    for entry in entries:
        kind = entry["kind"] if isinstance(entry, dict) and entry.get("kind") in KINDS else "game"
        if _is_intact(entry, checked=version > 1 and not single):
            piles[kind].append(entry)
        else:
            altered.append(kind)
    games, campaigns, settings, results, landscapes, standings, friends = piles.values()
    export = Export(
        games, campaigns, settings, results, landscapes, standings, friends, altered=tuple(altered)
    )
    if single:
        return export
    return export._replace(
        time=fields.get("time", 0),
        has_history=version > 1,
        missing=max(0, fields.number("count", MAX_ITEMS) - len(entries)),
        unreadable=len(fields.get("unreadable", Document())),
    )


def _is_intact(entry: object, *, checked: bool) -> bool:
    if not isinstance(entry, dict) or "check" not in entry:
        return not checked
    return bool(entry.pop("check") == checksum(entry))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace(" ", "\\u0020")
