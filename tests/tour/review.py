"""The review, its marks in the replay, and its exercises."""

from game.formats.link import game_link
from game.storage.store import SaveStore
from tests.campaigns import stocked
from tests.reviews import careless
from tests.tour.stop import Stop


def _reviewed(record, *steps):
    storage, _ = stocked(record)
    SaveStore(storage).set_current(record.id)
    return Stop(storage.items, game_link(record), ["#review", *steps])


SCREENS = {
    "review": lambda: _reviewed(careless("duel")),
    "review-on-the-map": lambda: _reviewed(careless(), "On the map"),
    "exercise": lambda: _reviewed(careless(), "Try again"),
    "exercise-judged": lambda: _reviewed(careless(), "Try again", *["#next-spot"] * 4, "#place", "Show me"),
}
