"""A game by turns."""

from game.formats.link import game_link
from game.storage.store import SaveStore
from tests.far_games import AWAY, HERE, far_game
from tests.storages import MemoryStorage
from tests.tour.stop import Stop
from tests.tour.table import ALL_SEEN, stored, well_played


def _late(moves, **more):
    group = {"players": ("Charlotte", "Maximiliane"), "seats": (HERE, AWAY), "stint": 6}
    return well_played("tour", limit=moves)._replace(**group | more)


def _home():
    storage = MemoryStorage(stored(_late(6), seen=ALL_SEEN))
    for n in range(4):
        SaveStore(storage).put_game(far_game(6, id=f"00000000000{n}"))
    return Stop(storage.items, steps=["Menu", "Home"])


SCREENS = {
    "setup": lambda: Stop({}, steps=["Free play", "With someone far away", "Add a player"]),
    "arrived": lambda: Stop(stored(_late(42), seen=ALL_SEEN), game_link(_late(48, seats=(AWAY, HERE)))[1:]),
    "waiting": lambda: Stop(stored(_late(30), seen=ALL_SEEN)),
    "home": _home,
}
