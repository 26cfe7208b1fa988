"""The moment between the last move and the score sheet."""

import pytest

from tests.duels import duel_until, is_over
from tests.games import random_record
from tests.player import Player, text_of, walk
from tests.storages import MemoryStorage
from tests.tour.table import before_the_last_tile, stored

ONWARD = "Show the score sheet"


def at_the_end(record, **settings):
    items = stored(before_the_last_tile(record)._replace(blue_score=None), **settings)
    player = Player(storage=MemoryStorage(items))
    player.finish()
    return player


@pytest.mark.parametrize(
    "game", [lambda: random_record("oak"), lambda: duel_until(is_over)], ids=["one", "two"]
)
def test_the_moment_follows_only_the_last_move_itself(game):
    player = at_the_end(game())
    (score,) = (node for node in walk(player.tree) if node.attributes.get("data-testid") == "final-score")
    assert text_of(score) == str(player.table.record.score)
    assert player.offers(ONWARD)
    assert not player.reloaded().offers(ONWARD)
    player.press(ONWARD)
    assert not player.offers(ONWARD)
    player.press("undo")
    if player.offers("Take it back"):
        player.press("Take it back")
    player.press("place")
    assert player.offers(ONWARD)


def test_with_reduced_motion_the_sheet_comes_at_once():
    player = at_the_end(random_record("oak"), motion="reduced")
    assert player.table.finished
    assert not player.offers(ONWARD)
