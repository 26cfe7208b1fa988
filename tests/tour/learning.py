"""The tutorial, the rulebook, and the card of a new piece."""

from functools import partial

from game.ui.core.actions import do
from game.ui.learning.chapters import UNLOCKED
from game.ui.play.moves import new_game
from tests.games import EVERYTHING
from tests.player import Player
from tests.tour.stop import Stop

_LESSON = ["Hint", "#place"]


def _tutorial(moves, *more):
    return Stop({}, "", ["Learn to play", *_LESSON * moves, *more])


def _chapter(id):
    if id == UNLOCKED:
        return Stop(_full_game(lambda game: True), "", ["Menu", "Rules", f"#chapter-{id}"])
    return Stop({}, "", ["Rules", f"#chapter-{id}"])


def _full_game(ready):
    """Storage with a game of everything, played until it is ready."""
    player = Player()
    player.run(do(new_game, "sight", EVERYTHING))
    while not ready(player.table.game):
        player.press("next-spot", "place")
    return dict(player.storage.items)


def _first_sight():
    return Stop(_full_game(lambda game: game.hand.tile.special == "balloon-launch-site"))


SCREENS = {
    "tutorial-lines": partial(_tutorial, 4),
    "tutorial-oops": partial(_tutorial, 10),
    "tutorial-end": partial(_tutorial, 10, "#undo", *_LESSON * 4),
    "first-sight": _first_sight,
    "rules": lambda: Stop({}, "", ["Rules"]),
    # Between them, these chapters have every kind of passage and picture.
    **{
        f"rules-{id}": partial(_chapter, id)
        for id in ("goal", "pieces", "placing", "end", UNLOCKED, "duel", "short")
    },
}
