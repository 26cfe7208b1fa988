"""Campaigns and libraries for tests."""

import json
from functools import cache

from game.campaign.campaign import Campaign
from game.campaign.correcting import correct_pad
from game.campaign.pad import Pad
from game.campaign.scoring import enter_pad
from game.editions.registry import DEFAULT
from game.engine.markers import Marker
from game.storage.backend import PREFIX
from game.storage.store import SaveStore
from tests.games import random_record
from tests.storages import MemoryStorage

track = DEFAULT.track
CAMPAIGN = "c0ffee000001"
NOW = 1_800_000_000


def nth_id(n):
    return f"{0xA00000000000 + n:012x}"


def fresh(name="Valley", players=("Ana", "Bo")):
    return Campaign.new(DEFAULT, CAMPAIGN, name, players, NOW)


def markers(text):
    return tuple(Marker(word[:-1], int(word[-1])) for word in text.split())


def pad_of(points, **fields):
    """A pad with that many points from flags, and whatever else is given."""
    return Pad(flags={"F": points} if points else {}, **fields)


def entered(campaign, points, **fields):
    return enter_pad(campaign, nth_id(len(campaign.entries)), pad_of(points, **fields), NOW)


def corrected(campaign, pad, n=-1, game=None):
    """Its last entry, or another, has this pad. `game` stands for the result of any game on screen."""
    id = campaign.entries[n].id if campaign.entries else ""
    return correct_pad(campaign, id, pad, lambda _: game)


def spent(campaign, *targets):
    """Go to the targets, spend the rest on the first free circles, confirm, and look at all that is new."""
    for target in targets:
        campaign = campaign.cross(target)
    while campaign.left:
        campaign = campaign.cross(campaign.crossable()[0])
    return campaign.confirm()._replace(reveals=())


@cache
def finished(seed="test", unlocks=frozenset()):
    return random_record(seed, unlocks, time=NOW)


def after(moves, record=None):
    """A game as it stood after that many moves."""
    record = record or finished()
    return record._replace(moves=record.moves[:moves], score=None)


def another_way(record):
    """The same game with another last move."""
    other = next(move for move in record.positions()[-2].placements() if move != record.moves[-1])
    return record._replace(moves=(*record.moves[:-1], other))


def campaign_game(saves):
    """Begin the next game of the test campaign, and play it to its end without confirming it."""
    record = saves.begin_campaign_game(CAMPAIGN, "test", NOW)
    played = finished("test", record.unlocks)
    saves.put_game(record := record._replace(moves=played.moves, score=played.score))
    return record


def stocked(*values):
    """A storage that holds these games and campaigns, and the store that put them there."""
    storage = MemoryStorage()
    saves = SaveStore(storage)
    for value in values:
        (saves.put_campaign if isinstance(value, Campaign) else saves.put_game)(value)
    return storage, saves


def first_version(export):
    """An export as the first release wrote it: without history and checksums."""
    file = json.loads(export)
    entries = ({k: v for k, v in entry.items() if k not in ("history", "check")} for entry in file["entries"])
    lines = ",\n".join(json.dumps(entry, separators=(",", ":")).replace(" ", "\\u0020") for entry in entries)
    head = f'{{"format":"dorfromantik-export","version":1,"time":{file["time"]}'
    return f'{head},"entries":[\n{lines}\n],"unreadable":{{}}}}\n'


def key_of(value):
    return f"{PREFIX}{'campaign' if isinstance(value, Campaign) else 'game'}:{value.id}"
