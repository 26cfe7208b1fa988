"""The table in its states, and the screens around it."""

from functools import cache

from game.editions.registry import deal
from game.engine.game import Game
from game.formats.record import Record
from game.storage.store import SaveStore
from tests.adviser.thinking import quick_move
from tests.campaigns import fresh, stocked
from tests.games import EVERYTHING, setup_of
from tests.storages import MemoryStorage
from tests.tour.stop import Stop

#: The setting with which no new piece explains itself.
ALL_SEEN = frozenset(f"sight-{sight}" for sight in (*EVERYTHING, "crossing", "seven"))
#: As long as names may be, and told apart only by their ends.
LOOK_ALIKES = ("Maximiliane Wolkensteins", "Maximiliane Wolkenbergen", "Charlotte", "Christophe")


@cache
def well_played(seed, unlocks=frozenset(), limit=None):
    game, moves = Game.start(deal(seed, unlocks)), []
    while not game.finished and len(moves) != limit:
        moves.append(quick_move(game))
        game = game.play(moves[-1])
    score = game.score() if game.finished else None
    return Record("0123456789ab", "free", setup_of(seed, unlocks), moves=tuple(moves), score=score)


def stored(record, **settings):
    """localStorage with this game as the one in progress."""
    storage = MemoryStorage()
    saves = SaveStore(storage)
    saves.put_game(record)
    saves.change_settings(game=record.id, **settings)
    return storage.items


def _midgame(*steps):
    return lambda: Stop(stored(well_played("tour", limit=24)), steps=steps)


def _crowded(*steps, limit=16):
    def stop():
        record = well_played("tour", EVERYTHING, limit)._replace(players=LOOK_ALIKES)
        return Stop(stored(record, odds=True, seen=ALL_SEEN), steps=steps)

    return stop


def _with_aids():
    record = well_played("tour", EVERYTHING, 62)._replace(players=LOOK_ALIKES[1:])
    return Stop(stored(record, sizes=True, marks=True, seen=ALL_SEEN), steps=["Hint"])


def before_the_last_tile(record):
    return record._replace(moves=record.moves[:-1], score=None)


def _ending(unlocks=frozenset(), players=()):
    record = before_the_last_tile(well_played("tour", unlocks))._replace(players=players)
    return Stop(stored(record, seen=ALL_SEEN), steps=["#next-spot", "#place"])


def _long_title(title="Die Sonntagsrunde der Großfamilie Müller", players=LOOK_ALIKES):
    campaign = fresh(title, players)
    record = well_played("tour", limit=24)._replace(mode="campaign", campaign=campaign.id, players=players)
    storage, saves = stocked(record, campaign._replace(game=record.id))
    saves.change_settings(game=record.id)
    return Stop(storage.items)


SCREENS = {
    "home": lambda: Stop({}),
    "about": lambda: Stop({}, steps=["About"]),
    "settings": lambda: Stop({}, steps=["Settings"]),
    "setup": lambda: Stop({}, steps=["Free play", "Add a player", "Show them anyway"]),
    "first-move": lambda: Stop({}, "seed=tour"),
    "hint": _midgame("Hint"),
    "ideas": _midgame("Hint", "Next idea"),
    "rated": _midgame("#next-spot", "Hint", "Rate my move"),
    "menu": _midgame("Menu"),
    "map-aids": _midgame("Menu", "Map aids"),
    "keys": _midgame("Menu", "Controls"),
    "placements": _midgame("Menu", "List of placements"),
    "unseen": _midgame("Menu", "Unseen tiles"),
    "everything": _crowded("#next-spot"),
    "standing": _crowded("Menu", "Score so far"),
    "everything-hinted": _crowded("Hint", "Next idea", limit=21),
    "aids": _with_aids,
    "long-title": _long_title,
    "ending": _ending,
    "ending-with-cards": lambda: _ending(EVERYTHING, LOOK_ALIKES),
}
