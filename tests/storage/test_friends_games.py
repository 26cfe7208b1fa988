"""Friends' games in storage: their limits, a full or damaged store, and what was written earlier."""

import json
from pathlib import Path

import pytest

from game.formats import standings
from game.formats.friends import Note
from game.formats.link import LinkError, read_link, standings_link
from game.formats.link_standings import MAX_GAMES
from game.storage import friends
from game.storage.backend import PREFIX
from game.storage.spare_room import RESERVE
from game.storage.store import SaveStore
from tests.campaigns import NOW, after, finished, nth_id, stocked
from tests.friends import game_of
from tests.storages import MemoryStorage

FROZEN = Path(__file__).parents[1] / "frozen" / "friends-3"
JO, SAM = game_of("Jo"), game_of("Sam")
KEY = f"{PREFIX}standings:{standings.deal_id(JO.setup)}"


def on_deal(n):
    return JO._replace(setup=JO.setup._replace(seed=f"deal {n}"))


def used(storage):
    return sum(len(key) + len(text) for key, text in storage.items.items())


def stored_deals(storage, count):
    return [n for n in range(count) if SaveStore(storage).friends.of(on_deal(n).setup)]


def test_the_oldest_deals_give_way_at_the_limit(monkeypatch):
    monkeypatch.setattr(friends, "MAX_GAMES", 3)
    storage, saves = stocked()
    for n in range(5):
        saves.friends.keep([on_deal(n)], NOW + n)
    assert stored_deals(storage, 5) == [2, 3, 4]


def test_a_full_deal_keeps_its_first_games():
    _, saves = stocked()
    saves.friends.keep([JO._replace(id=nth_id(n)) for n in range(standings.MAX_OF_A_DEAL + 1)], NOW)
    assert [game.id for game in saves.friends.of(JO.setup)] == list(
        map(nth_id, range(standings.MAX_OF_A_DEAL))
    )


def test_they_leave_a_reserve_and_what_does_not_fit_is_in_the_export():
    storage, saves = stocked()
    storage.quota = RESERVE + 100
    saves.friends.keep([JO], NOW)
    assert (storage.items, saves.status, saves.friends.all_stored) == ({}, "saved", False)
    assert len(saves.friends.of(JO.setup)) == 1 and '"Jo"' in saves.export(NOW)
    storage.quota = None
    saves.friends.keep([on_deal(0)], NOW)
    assert saves.friends.all_stored and KEY in storage.items


def test_the_oldest_make_room_for_ones_own_game():
    storage, saves = stocked()
    for n in range(8):
        saves.friends.keep([on_deal(n)], NOW + n)
    storage.quota = used(storage)
    (saves := SaveStore(storage)).put_game(after(20))
    assert saves.status == "saved" and SaveStore(storage).game(finished().id)
    assert stored_deals(storage, 8) == [1, 2, 3, 4, 5, 6, 7]
    assert len(saves.friends.deals()) == 8 and not saves.friends.all_stored


def test_games_can_be_deleted_when_there_is_no_reserve():
    storage, saves = stocked()
    saves.friends.keep([JO, SAM], NOW)
    storage.quota = used(storage) + 200
    saves.friends.note({"name:jo": Note(deleted=NOW)}, NOW)
    assert [game.players for game in SaveStore(storage).friends.of(JO.setup)] == [("Sam",)]


def test_with_storage_blocked_they_stay_for_the_visit():
    storage, saves = stocked()
    storage.blocked = True
    saves.friends.keep([JO], NOW)
    saves.friends.keep([SAM], NOW)
    saves.friends.look(JO.setup, NOW)
    assert len(saves.friends.of(JO.setup)) == 2 and saves.has_looked(JO.setup)


@pytest.mark.parametrize("text", ["{", "[]", '{"games":[{"id":1,"time":1e999}]}', '{"version":4,"games":[]}'])
def test_an_unreadable_entry_is_never_lost(text):
    saves = SaveStore(storage := MemoryStorage({KEY: text, f"{PREFIX}friends": text}))
    assert saves.friends.unreadable(JO.setup) and not any(deal.games for deal in saves.friends.deals())
    assert list(json.loads(saves.export(NOW))["unreadable"].values()) == [text, text]
    saves.friends.keep([JO], NOW)
    saves.friends.look(JO.setup, NOW)
    assert len(saves.friends.of(JO.setup)) == 1
    assert list(storage.items.values()).count(text) == 2


def test_a_standings_link_that_is_cut_or_rearranged_is_refused():
    link, (one, other) = standings_link([JO, SAM]), (standings_link([game]) for game in (JO, SAM))
    head = len(one) + len(other) - len(link)
    faults = {
        link[:-1]: "cut",
        link[: len(one)]: "cut",
        link[:head] + other[head:] + one[head:]: "altered",
        standings_link([JO, game_of("Sam", seed="other")]): "altered",
        standings_link([JO, after(3, SAM)]): "altered",
        standings_link([]): "altered",
        standings_link([JO] * (MAX_GAMES + 1)): "newer",
    }
    for text, cause in faults.items():
        with pytest.raises(LinkError, match=cause):
            read_link(text)


def told(games):
    return [[list(game.players), game.score, game.day, sorted(game.remarks)] for game in games]


def test_the_released_link_opens_and_is_still_written():
    pinned = json.loads((FROZEN / "link.json").read_text())
    games = read_link(pinned["link"]).games
    assert told(games) == pinned["games"] and standings_link(games) == pinned["link"]


@pytest.mark.parametrize("source", ["storage", "export"])
def test_what_was_stored_or_exported_opens(source):
    text = (FROZEN / f"{source}.json").read_text()
    saves = SaveStore(MemoryStorage(json.loads(text) if source == "storage" else {}))
    if source == "export":
        saves.apply_import(saves.plan_import(text))
    pinned = json.loads((FROZEN / "link.json").read_text())
    setup = read_link(pinned["link"]).games[0].setup
    games = saves.friends.of(setup)
    assert told(games) == pinned["games"] and saves.has_looked(setup)
    senders = [(sender.name, sender.removed) for sender in map(saves.friends.sender, games)]
    assert senders == [("Jo Ann", False), ("Zoë", True), ("", False)]
