"""The standings of a deal and of a week, and friends."""

from game.formats.link import standings_link
from game.formats.record import FAIR, WATCHED
from tests.campaigns import NOW, stocked
from tests.friends import game_of
from tests.tour.stop import Stop

_NAMES = ("Charlotte-Amélie", "Jo", "Maximiliane Sonnenschein")
_DAYS = [f"2026-03-{n:02}" for n in range(2, 9)]


def _deal():
    first, second, third = (game_of(name) for name in _NAMES)
    games = [
        first._replace(remarks=frozenset({FAIR})),
        second._replace(undos=3, remarks=frozenset({WATCHED})),
    ]
    link = standings_link([*games, third, game_of("Jo", 1), game_of("", 1)])
    return Stop(stocked(game_of(""))[0].items, link)


def _week(*steps):
    storage, saves = stocked(*(game_of("", day=day) for day in _DAYS[:3]))
    saves.friends.keep(
        [game_of(name, day=day) for n, name in enumerate(_NAMES) for day in _DAYS[:: n + 1]], NOW
    )
    saves.friends.keep([game_of("Kim", day=_DAYS[1])._replace(remarks=frozenset({WATCHED}), score=188)], NOW)
    return Stop(storage.items, "seed=test", ["Menu", "Standings", *steps])


SCREENS = {
    "deal": _deal,
    "week": lambda: _week("Earlier week"),
}
