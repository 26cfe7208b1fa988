"""The screens of links, challenges, replays, the daily deal, par and My games."""

from game.formats.daily import daily_seed
from game.formats.link import deal_link, game_link
from game.storage.store import SaveStore
from tests.campaigns import NOW, after, finished, nth_id, stocked
from tests.games import random_record
from tests.sharing import another_game
from tests.tour.stop import Stop

_PLAYERS = ("Charlotte-Amélie", "Christophe", "Maximiliane")


def _holding(*records):
    """Storage with these games, the first of them current."""
    storage, _ = stocked(*records)
    SaveStore(storage).set_current(records[0].id)
    return storage.items


def _theirs():
    return finished()._replace(players=("Annemarie", "Maximilian"), undos=3, hints=1)


def _challenge(moves=None):
    mine = another_game(finished())._replace(mode="challenge", rival=_theirs(), undos=12, time=NOW)
    return after(moves, mine) if moves else mine


def _dailies():
    days = [f"2026-03-{n:02}" for n in range(1, 6)]
    return [
        random_record(daily_seed(day), id=nth_id(n), mode="daily", day=day, undos=n, time=NOW)
        for n, day in enumerate(days)
    ]


def _uncounted():
    """A challenge on a date that has its result already."""
    result = _dailies()[0]
    rival = another_game(result, nth_id(9))
    return _holding(another_game(result)._replace(mode="challenge", day="", rival=rival), result)


def _named(*records):
    """Storage with these games, where the last free game had these players."""
    storage, saves = stocked(*records)
    saves.change_settings(players=_PLAYERS)
    return storage.items


def _at(record, *steps):
    """A game's own link opens it, even when it is over."""
    return Stop(_holding(record), game_link(record), steps)


def _games():
    begun = [after(9 * n, finished(f"deal-{n}"))._replace(id=nth_id(20 + n)) for n in range(7)]
    return _holding(*_dailies(), _challenge(), *begun)


SCREENS = {
    "share-a-turn": lambda: _at(after(20), "#share"),
    "share-a-challenge": lambda: _at(finished(), "#share"),
    "share-with-names": lambda: _at(_challenge()._replace(players=_PLAYERS), "#share"),
    "qr-code": lambda: _at(_challenge(), "#share", "QR code"),
    "deal-resumed": lambda: Stop(
        _holding(after(3, finished("other"))._replace(id=nth_id(1)), after(5)), "seed=test"
    ),
    "continue": lambda: _at(after(20)._replace(players=_PLAYERS), "Menu", "Home"),
    "paste": lambda: Stop({}, "", ["Open a link"]),
    "spoiler": lambda: Stop({}, deal_link("test", ["box-1"])),
    "bad-link": lambda: Stop({}, game_link(finished())[:60]),
    "challenge-invitation": lambda: Stop(_named(), game_link(_theirs())),
    "challenge-of-a-played-deal": lambda: Stop(_named(another_game(finished())), game_link(_theirs())),
    "challenge-in-play": lambda: _at(_challenge(30), "Show their running score"),
    "challenge-over": lambda: _at(_challenge()),
    "comparison": lambda: _at(_challenge(), "Compare"),
    "par": lambda: _at(finished(), "#par"),
    "replay": lambda: _at(finished()._replace(players=_PLAYERS), "Watch the replay", *["Next move"] * 6),
    "practice": lambda: _at(finished(), "Watch the replay", "Next move", "Play on from here"),
    "daily": lambda: Stop(_named(), "", ["Daily deal"]),
    "daily-in-play": lambda: Stop({}, "daily=2026-03-01"),
    "daily-over": lambda: _at(_dailies()[0]),
    "daily-too-early": lambda: Stop({}, "daily=2999-01-01"),
    "daily-uncounted": lambda: Stop(_uncounted(), "", ["My games", "Open"]),
    "daily-history": lambda: Stop(_holding(*_dailies()), "", ["My games", "Delete", "Back", "Daily deal"]),
    "games": lambda: Stop(_games(), "", ["My games"]),
    "games-deleted": lambda: Stop(_holding(_challenge(), *_dailies()), "", ["My games", "Delete"]),
}
