"""What a start loads, with the loader of the browser in a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaigns import after, campaign_game, fresh, stocked

_PROGRAM = """
import json, sys, types
sys.path.append("web")
from shell import lazy
lazy.install()
from tests.player import MemoryStorage, Player
player = Player(sys.argv[1], storage=MemoryStorage(json.loads(sys.argv[2])))
player.press(*sys.argv[3:])
print(*(name for name, module in sys.modules.items() if type(module) is types.ModuleType))
"""
LATER = (
    *(f"game.ui.{feature}." for feature in ("backup", "building", "home", "learning", "pad", "puzzles")),
    *(f"game.ui.sharing.{name}" for name in ("challenge", "daily", "par", "replay", "share", "turns")),
    "game.ui.campaign.sheet",
    "game.adviser.",
    "game.puzzles.",
    "game.ui.review.",
    "game.ui.records.",
    "game.formats.skimming",
    "game.ui.coach.reviews",
    "game.formats.puzzle_progress",
    "game.art.seasons",
    "game.ui.duel.",
    "game.editions.duel.",
    "game.editions.short.",
    "game.formats.export",
    "game.formats.landscape",
)


def loaded(fragment, items, *presses):
    command = [sys.executable, "-c", _PROGRAM, fragment, json.dumps(items), *presses]
    return subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2]).split()


def in_a_campaign():
    storage, saves = stocked(fresh())
    saves.put_game(after(8, campaign_game(saves)))
    return storage.items


@pytest.mark.parametrize(
    ("fragment", "items", "also"), [("seed=abc", dict, ("game.campaign.campaign",)), ("", in_a_campaign, ())]
)
def test_a_move_waits_for_no_other_feature(fragment, items, also):
    modules = loaded(fragment, items(), "next-spot", "place")
    assert [name for name in modules if name.startswith(LATER + also)] == []


def test_a_feature_loads_when_it_is_asked_for():
    assert "game.adviser.search" in loaded("seed=abc", {}, "Hint")


def test_the_daily_pool_loads_only_for_a_daily_puzzle():
    assert "game.puzzles.pool" not in loaded("", {}, "Puzzles", "Puzzle 2")
    assert "game.puzzles.pool" in loaded("", {}, "Puzzles", "Play today’s puzzle")
