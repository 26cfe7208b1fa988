"""The finished games that friends have sent of one deal, as a saved entry."""

import json
from binascii import crc32
from collections.abc import Iterable
from typing import NamedTuple

from game.editions.registry import ORIGINAL
from game.editions.setup import Setup
from game.engine.chance import normal_seed
from game.formats.friends import VERSION, by_game
from game.formats.record import Record
from game.formats.save import Document, Fields, dump, open_entry, require
from game.formats.save_game import read_game, write_game
from game.formats.setups import write_later, write_setup

#: Of one deal. Any that arrive later are not kept.
MAX_OF_A_DEAL = 100
#: What the entry says of all its games, and what each has of its own.
_DEAL = ("seed", "content", "unlocks", "edition", "rules", "piles")
_PLAY = ("id", "mode", "moves", "players", "first", "day", "undos", "hints", "time", "remarks", "score")

#: At least one, in the order of their `time`, which is when each arrived.
Games = tuple[Record, ...]


class Glance(NamedTuple):
    """Enough of an entry to list it, quick to read and not yet checked."""

    time: int
    id: str
    edition: str
    day: str
    #: The id, the names and the time of each game.
    games: list[tuple[str, tuple[str, ...], int]]


def deal_id(setup: Setup) -> str:
    """Equal for setups with an equal `key`, on any device."""
    text = dump(write_setup(setup) | write_later(setup) | {"seed": normal_seed(setup.seed)}).encode()
    return f"{crc32(text):08x}{crc32(text[::-1]) % 16**4:04x}"


def identity(record: Record) -> tuple[object, ...]:
    """Equal for one game, under whatever name and by whatever way it has come."""
    return by_game(record.id), record.moves


def together(games: Iterable[Record]) -> Games:
    """Each game once, as it first arrived. One that came without a name takes that of a later copy."""
    kept: dict[object, Record] = {}
    for game in sorted(games, key=lambda game: (game.time, game.id, game.players)):
        first = kept.setdefault(identity(game), game)
        if any(game.players) and not any(first.players):
            kept[identity(game)] = first._replace(players=game.players, first=game.first)
    return tuple(kept.values())[:MAX_OF_A_DEAL]


def write_standings(games: Games) -> Document:
    setup = games[0].setup
    head = {"version": VERSION, "kind": "standings", "id": deal_id(setup)}
    plays = [_only(_PLAY, write_game(game)) for game in games]
    return head | write_setup(setup) | write_later(setup) | {"games": plays}


def read_standings(value: object) -> Games:
    """Checks the form of everything, but does not replay. Raises `Unreadable`."""
    fields = open_entry(value, "standings", VERSION)
    deal = {"version": 2, "kind": "game"} | _only(_DEAL, fields.document)
    plays = (_only(_PLAY, Fields(play).document) for play in fields.items("games", MAX_OF_A_DEAL))
    games = tuple(read_game(deal | play) for play in plays)
    require(games and all(game.score is not None for game in games), "games")
    require(fields.id("id") == deal_id(games[0].setup), "id")
    return games


def glance(id: str, text: str) -> Glance | None:
    """None if the text is plainly no such entry."""
    try:
        entry = json.loads(text)
        games, day, latest = [], "", 0
        for game in entry["games"]:
            players, time = tuple(map(str, game.get("players", ()))), int(game.get("time", 0))
            games.append((str(game["id"]), players, time))
            day, latest = day or game.get("day", ""), max(latest, time)
        return Glance(latest, id, str(entry.get("edition", ORIGINAL.id)), str(day), games)
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        return None


def _only(names: tuple[str, ...], document: Document) -> Document:
    return {name: document[name] for name in names if name in document}
