"""The tutorial, the rulebook, and the card of a new piece."""

from functools import partial

from game.view.learning.chapters import CHAPTERS, UNLOCKED
from tests.player import Player
from tests.tour.stop import Stop

_LESSON = ["play.hint", "#place"]


def _tutorial(moves, *more):
    return Stop({}, "", ["home.learn", *_LESSON * moves, *more])


def _chapter(id):
    if id == UNLOCKED:
        return Stop({}, "seed=rules&unlock=all", ["app.menu", "home.rules", f"#chapter-{id}"])
    return Stop({}, "", ["home.rules", f"#chapter-{id}"])


def _first_sight():
    player = Player("seed=sight&unlock=all")
    while not player.table.game.hand.tile.special:
        player.press("next-spot", "place")
    return Stop(dict(player.storage.items))


SCREENS = {
    "tutorial-start": partial(_tutorial, 0),
    "tutorial-lines": partial(_tutorial, 4),
    "tutorial-oops": partial(_tutorial, 10),
    "tutorial-end": partial(_tutorial, 10, "#undo", *_LESSON * 4),
    "first-sight": _first_sight,
    "rules": lambda: Stop({}, "", ["home.rules"]),
    **{f"rules-{id}": partial(_chapter, id) for id in CHAPTERS},
}
