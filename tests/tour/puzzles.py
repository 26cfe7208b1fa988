"""The list of puzzles, and a puzzle in each of its states."""

from datetime import date
from functools import partial

from game.formats.link import puzzle_link
from game.puzzles import catalogue
from tests.player import Player
from tests.tour.stop import Stop

_HINTED_MOVE = ["Hint", "Hint", "Hint", "#place"]


def _puzzle(name, *steps):
    return Stop({}, puzzle_link(catalogue.link_to(name))[1:], steps)


def _with_progress(*steps):
    player = Player()
    player.app.saves.change_settings(puzzles=f"1:solved,1,0 2:solved,3,1 {date.today()}:solved,2,0")
    return Stop(dict(player.storage.items), "", steps)


SCREENS = {
    "list": partial(_with_progress, "Puzzles"),
    "four-tiles": partial(_puzzle, "42", "Hint", "#next-spot"),
    "solved": partial(_puzzle, "2", *_HINTED_MOVE * 2),
}
