from pathlib import Path

import pytest

from game.adviser import tuned
from game.commands import tune
from game.editions.registry import deal

VALUES = tune.values_of(tuned.WEIGHTS)


def test_the_shipped_weights_are_just_as_the_script_writes_them():
    assert tune.source_of(VALUES) == Path(tuned.__file__).read_text("utf-8")


def test_rounds_bring_a_weight_to_its_best_value_and_leave_the_others():
    def score(values):
        return -1000 * (values["area.grow"] - 2 * VALUES["area.grow"]) ** 2

    values = VALUES
    for number in range(60):
        trials = tune.trials_for(str(number), ["area.grow"], 4)
        scores = [tuple(score(tune.nudged(values, t.nudge, times)) for times in (1, -1)) for t in trials]
        values = tune.stepped(values, trials, scores, rate=0.1)
    assert values == {**VALUES, "area.grow": pytest.approx(2 * VALUES["area.grow"], rel=0.1)}


def test_a_round_of_real_games_rewrites_the_chosen_weights(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(tuned, "__file__", str(written := tmp_path / "tuned.py"))
    tune.main(["--only", "line.ready*", "--rounds", "1", "--trials", "1", "--write"])
    exec(written.read_text("utf-8"), module := {})
    changed = {name for name, value in tune.values_of(module["WEIGHTS"]).items() if value != VALUES[name]}
    assert changed == {f"line.ready{missing}" for missing in range(4)}
    assert capsys.readouterr().out.startswith("Round 1: mean 1")


def test_an_unknown_weight_is_refused(capsys):
    with pytest.raises(SystemExit):
        tune.main(["--only", "area.beauty"])
    assert "no weight is named 'area.beauty'" in capsys.readouterr().err


def test_in_a_duel_a_nudge_plays_red_against_its_opposite(monkeypatch):
    def small(seed, unlocks, edition):
        dealt = deal(seed, unlocks, edition)
        return dealt._replace(landscape=dealt.landscape[:12])

    monkeypatch.setattr(tune, "deal", small)
    trials = (tune.Trial("tuning-duel", {"match.hurry": nudge}) for nudge in (12, -12))
    (more, less), swapped = (tune.play_trial(VALUES, frozenset(), trial, "duel") for trial in trials)
    assert more != less
    assert swapped == (less, more)
