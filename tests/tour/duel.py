"""The Duel and the short game."""

from game.editions.registry import named
from game.editions.setup import Setup
from game.engine.tiles import DOUBLES
from game.formats.record import Record
from game.storage.store import SaveStore
from tests.duels import BY_LINK, against, duel_until, is_over, red_holds, red_picks, red_places
from tests.games import random_moves
from tests.storages import MemoryStorage
from tests.tour.stop import Stop
from tests.tour.table import LOOK_ALIKES, before_the_last_tile, stored

NAMES = LOOK_ALIKES[:2]
SEEN = frozenset(f"sight-{id}" for id in ("duel", "short", "wraparound", "double", "red-hearts"))


def _at(condition, *steps, seen=SEEN, odds=False, **duel):
    return lambda: Stop(stored(duel_until(condition, **duel), seen=seen, odds=odds), steps=steps)


def _has_a_double(match):
    return red_places(12)(match) and any(task.marker.type in DOUBLES for task in match.sides[0].active)


def _second_ending():
    record = duel_until(is_over, players=NAMES)
    storage = MemoryStorage(stored(record._replace(id="ba9876543210")))
    saves = SaveStore(storage)
    saves.put_game(before_the_last_tile(record)._replace(blue_score=None))
    saves.change_settings(game=record.id, seen=SEEN)
    return Stop(storage.items, steps=["#next-spot", "#place"])


def _short_ending():
    setup = Setup(named("short"), "tour")
    record = Record("0123456789ab", "free", setup, moves=random_moves(setup.deal())[:-1])
    return Stop(stored(record, seen=SEEN), steps=["#next-spot", "#place"])


SCREENS = {
    "setup": lambda: Stop({}, steps=["Duel"]),
    "setup-by-link": _at(red_places(2), "Menu", "New game", seats=BY_LINK, players=NAMES),
    "double": _at(red_holds(*DOUBLES), "#next-spot", seen=frozenset(), seats=against("casual")),
    "shared": _at(_has_a_double, "#next-spot", odds=True, players=NAMES),
    "pick": _at(red_picks, "#next-spot", "#next-spot", players=NAMES),
    "pick-ideas": _at(red_picks, "Hint", "Next idea", players=NAMES),
    "waiting": _at(red_places(30), "#next-spot", "#place", seats=BY_LINK, players=NAMES),
    "standings": _at(red_places(45), "Menu", "Score so far", players=NAMES),
    "ending": _second_ending,
    "replay": _at(is_over, "My games", "Watch the replay", seats=against("casual")),
    "short-setup": lambda: Stop({}, steps=["Short game"]),
    "short-first-move": lambda: Stop({}, "seed=tour&edition=short"),
    "short-ending": _short_ending,
}
