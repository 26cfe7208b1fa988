import json

import pytest

from game.adviser import levels
from game.adviser.tuned import WEIGHTS
from game.cli import main
from game.commands import campaigns
from game.engine.game import Game
from game.formats.scenario import read_scenario
from tests.adviser.recorded import recorded_campaign
from tests.campaigns import track
from tests.games import as_released, play


@pytest.fixture
def recorded_player(monkeypatch):
    """Stands in for the adviser with the moves that it once made, which saves a minute of thinking."""
    games = {seed: moves for seed, moves, _ in recorded_campaign()}
    monkeypatch.setattr(campaigns, "play_game", lambda _, deal, seed: (play(deal, games[seed]), games[seed]))
    monkeypatch.setattr(campaigns, "DEFAULT", as_released(campaigns.DEFAULT))
    return games


def test_a_campaign_ends_once_everything_is_unlocked_and_tells_when_each_thing_came(recorded_player):
    games = campaigns.play_campaign("adviser", 99, next(iter(recorded_player)).rpartition("-")[0])
    assert len(games) == len(recorded_player)
    came = {id: number for number, played in enumerate(games, 1) for id in played.brought}
    assert len(came) == sum(len(played.brought) for played in games) == 31 + 3 + 1
    assert came["box-4"] == came["hearts-desire"]
    assert came["complete"] == max(came[id] for id in (*track.hexes, "box-4", "box-5"))


def report(capsys, *words):
    assert main(["campaigns", "--seed", "test", "--bot", "random", "--campaigns", "2", *map(str, words)]) == 0
    return capsys.readouterr().out


def test_a_circle_a_game_opens_box_1_in_the_second_game_and_box_2_in_the_seventh(capsys):
    found = json.loads(report(capsys, "--games", 7, "--json"))
    assert found["median"] is None
    assert [len(campaign["scores"]) for campaign in found["campaigns"]] == [7, 7]
    assert found["campaigns"][0]["unlocked"] == {"box-1": 2, "red-hearts": 2, "box-2": 7}


def test_the_table_has_a_row_for_each_unlock_whether_it_came_or_not(capsys):
    rows = [" ".join(line.split()) for line in report(capsys, "--games", 2).splitlines()]
    assert rows[2:5] == ["Campaign 1 2 Median", "Box 1 2 2 2", "Red Hearts 2 2 2"]
    assert "Clouds - - -" in rows
    assert rows[-2:] == ["Every hex and all five boxes - - -", "Games played 2 2"]


def test_records_replay_to_the_scores_with_the_pieces_unlocked_by_then(capsys, tmp_path):
    found = json.loads(report(capsys, "--games", 3, "--json", "--records", tmp_path))
    games = [play(*read_scenario(path.read_text())) for path in sorted(tmp_path.iterdir())]
    assert [game.score() for game in games] == [s for each in found["campaigns"] for s in each["scores"]]
    assert [len(game.deal.tasks) for game in games] == [25, 25, 30] * 2


@pytest.mark.parametrize("for_points", [False, True])
def test_the_adviser_plays_for_the_cards_in_view_unless_told_not_to(monkeypatch, recorded_player, for_points):
    aims, replay = [], campaigns.play_game

    def adviser(game, offers, chance, weights=WEIGHTS):
        aims.append([card for card, _ in weights.aims])

    def play_game(player, deal, seed):
        player(Game.start(deal), (), None)
        return replay(player, deal, seed)

    monkeypatch.setattr(levels, "adviser", adviser)
    monkeypatch.setitem(campaigns.BOTS, "adviser", adviser)
    monkeypatch.setattr(campaigns, "play_game", play_game)
    campaigns.play_campaign("adviser", 2, next(iter(recorded_player)).rpartition("-")[0], for_points)
    assert aims == [[], [] if for_points else ["hearts-desire"]]
