from pathlib import Path

import numpy as np
import pytest

from game.adviser import learned
from game.adviser.features import MAP_FEATURES, ONE, TERRAIN_FEATURES
from game.adviser.learned import first, later
from game.commands import learn
from game.commands.fitting import Fitting, Games
from game.editions.registry import DEFAULT


@pytest.mark.parametrize("module", [first, later], ids=["first", "later"])
def test_the_shipped_networks_are_just_as_the_script_writes_them(module):
    assert learn.source_of(module.NETWORK) == Path(module.__file__).read_text("utf-8")


def test_no_deal_is_played_twice_and_only_the_later_network_sees_unlocks():
    deals = [dealt for number in range(3) for dealt in learn.deals_for("later", number, 20)]
    assert len({seed for seed, _ in deals if seed.startswith("tuning-")}) == 60
    assert [unlocks for _, unlocks in deals].count(DEFAULT.all) == 18
    assert {unlocks for _, unlocks in learn.deals_for("first", 0, 20)} == {frozenset()}


def test_the_network_in_whole_numbers_finds_the_points_that_the_estimate_misses():
    def points(network, row):
        terrains = row[:-MAP_FEATURES].reshape(5, -1).tolist()
        units = [network.terrain(terrain, index > 2) for index, terrain in enumerate(terrains)]
        return network.points(units[:3], units[3:], row[-MAP_FEATURES:].tolist())

    # The first feature of the second area is worth 4 points, and that of the first line costs 2.
    good, bad = TERRAIN_FEATURES, 3 * TERRAIN_FEATURES
    rows = np.zeros((512, 5 * TERRAIN_FEATURES + MAP_FEATURES), np.int16)
    rows[::2, good] = rows[:256, bad] = ONE
    games = Games.of([([row], [50], 60 + 4 * (row[good] > 0) - 2 * (row[bad] > 0)) for row in rows])
    fitting = Fitting()
    fitting.begin(games)
    fitting.fit([games] * 600, 0.003)
    neither, gain, loss = (points(fitting.network(), rows[index]) for index in (511, 510, 1))
    assert (gain - neither, loss - neither) == pytest.approx((4, -2), rel=0.25)


def test_a_round_of_a_real_game_writes_a_new_network(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(learned, "__file__", str(tmp_path / "__init__.py"))
    learn.main(["first", "--rounds", "1", "--games", "1", "--write"])
    exec((tmp_path / "first.py").read_text("utf-8"), module := {})
    assert [len(layer.units) for layer in module["NETWORK"]] == [len(layer.units) for layer in first.NETWORK]
    assert module["NETWORK"].out.units != first.NETWORK.out.units
    assert capsys.readouterr().out.startswith("Round 1: mean 1")
