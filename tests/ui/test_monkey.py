"""Random presses in two tabs on one storage, which must break nothing and lose nothing.

For a longer run: ``MONKEYS=400 MONKEY_STEPS=1000 python tests/run.py tests/ui/test_monkey.py``.
"""

import os
import random

import pytest

from game.editions.registry import DEFAULT
from game.text import LANGUAGES
from tests.campaigns import after, campaign_game, entered, finished, fresh, spent, stocked, track
from tests.duels import BY_LINK, HOT_SEAT, against, duel_until, red_picks
from tests.games import EVERYTHING
from tests.landscapes import building, grown
from tests.monkey.monkey import Monkey
from tests.tour.campaign import far_along


def mid_campaign():
    storage, saves = stocked(spent(entered(fresh(), 130)))
    saves.put_game(after(40, campaign_game(saves)))
    return storage


def circles_to_cross():
    return stocked(entered(far_along("warehouse", "box-2/circus/3"), 210))[0]


def everything_unlocked():
    campaign = far_along(*track.circles[:-3], achieved=DEFAULT.conditions)
    storage, saves = stocked(campaign, finished("all", EVERYTHING))
    campaign_game(saves)
    return storage


def newcomer():
    return stocked()[0]


def duellist():
    ways = enumerate((HOT_SEAT, BY_LINK, against("casual")))
    duels = [duel_until(red_picks, seats=seats)._replace(id=f"{n:012}") for n, seats in ways]
    storage, saves = stocked(*duels)
    saves.set_current(duels[-1].id)
    return storage


def builder():
    return building(grown(12), finished())


STARTS = (newcomer, mid_campaign, circles_to_cross, everything_unlocked, duellist, builder)
MONKEYS = int(os.environ.get("MONKEYS", 3 * len(LANGUAGES)))
STEPS = int(os.environ.get("MONKEY_STEPS", 150))


@pytest.mark.parametrize("seed", range(MONKEYS))
def test_a_monkey_breaks_nothing_and_loses_nothing(seed, monkeypatch):
    # New ids must come from the seed too, for a failure to be repeated.
    monkeypatch.setattr(os, "urandom", random.Random(f"ids {seed}").randbytes)
    language = list(LANGUAGES)[seed // 3 % len(LANGUAGES)]
    monkey = Monkey(STARTS[seed % len(STARTS)](), language, seed)
    for _ in range(STEPS):
        monkey.step()
    assert len(monkey.views) > 3
