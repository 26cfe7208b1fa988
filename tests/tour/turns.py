"""A game by turns."""

from game.formats.link import game_link
from game.storage.store import SaveStore
from tests.far_games import AWAY, HERE, far_game
from tests.storages import MemoryStorage
from tests.tour.stop import Stop
from tests.tour.table import ALL_SEEN, stored


def _late(moves, **more):
    return far_game(moves, ("Charlotte", "Maximiliane"), 6, "classic", **more)


def _home():
    storage = MemoryStorage(stored(_late(6), seen=ALL_SEEN))
    for n in range(4):
        SaveStore(storage).put_game(far_game(6, id=f"00000000000{n}"))
    return Stop(storage.items, steps=["Menu", "Home"])


SCREENS = {
    "setup": lambda: Stop({}, steps=["Free play", "With someone far away", "Add a player"]),
    "arrived": lambda: Stop(stored(_late(42), seen=ALL_SEEN), game_link(_late(48, seats=(AWAY, HERE)))[1:]),
    "waiting": lambda: Stop(stored(_late(30), seen=ALL_SEEN)),
    "joining": lambda: Stop({}, game_link(far_game(3, ("Ann", "Jo", "Sam")))[1:]),
    "home": _home,
}
