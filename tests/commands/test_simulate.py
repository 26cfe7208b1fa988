import io
import json

import pytest

from game.cli import main
from game.commands.bots import BOTS, play_game
from game.commands.referee import verdict
from game.editions.registry import deal
from game.formats.scenario import read_scenario
from tests.games import play

SMALL = {"landscape": ["FFFFFF"] * 6, "tasks": ["FFFFFF task=F"], "note": "other keys are ignored"}


@pytest.fixture
def tiles(tmp_path):
    def write(content=SMALL, encoding="utf-8"):
        (path := tmp_path / "tiles.json").write_text(json.dumps(content), encoding)
        return str(path)

    return write


@pytest.fixture
def simulate(capsys):
    def run(*words):
        assert main(["simulate", "--seed", "test", "--json", *map(str, words)]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out)

    return run


def test_it_prints_the_scores_of_the_numbered_deals_and_their_mean(simulate):
    seeds = ["test-1", "test-2", "test-3"]
    scores = [play_game(BOTS["random"], deal(seed), seed)[0].score() for seed in seeds]
    assert simulate("--games", 3, "--bot", "random") == {
        "games": 3,
        "mean": sum(scores) / 3,
        "scores": scores,
    }


def test_the_scores_do_not_depend_on_the_number_of_processes_or_the_seed_s_case(simulate):
    words = ("--games", 6, "--bot", "random", "--unlock", "box-1")
    assert simulate(*words, "--jobs", 1) == simulate(*words, "--jobs", 2, "--seed", " TEST ")


def test_the_adviser_is_the_default_and_beats_greedy_which_beats_random(simulate):
    bots = ([], ["--bot", "greedy"], ["--bot", "random"])
    adviser, greedy, random = (simulate("--games", 1, *bot)["mean"] for bot in bots)
    assert adviser > 120 > greedy > 30 > random


def test_records_replay_to_the_scores(simulate, tmp_path):
    folder = tmp_path / "new" / "records"
    report = simulate("--games", 2, "--bot", "random", "--unlock", "all", "--records", folder)
    games = [play(*read_scenario(path.read_text())) for path in sorted(folder.iterdir())]
    assert [game.score() for game in games] == report["scores"]
    assert all(game.finished and game.deal.store for game in games)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_other_tiles_take_the_place_of_the_first_game_s(simulate, tiles, encoding):
    # Three of the six tiles are put away, so the one task is completed only if its marker is the 4.
    markers = [deal(f"test-{number}").markers["F"][0] for number in range(1, 9)]
    scores = simulate("--games", 8, "--jobs", 1, "--tiles", tiles(encoding=encoding))["scores"]
    assert scores == [4 * (marker == 4) for marker in markers]
    assert 4 in scores


DUEL = ("--edition", "duel", "--bot", "casual", "--rival", "beginner", "--jobs", 1)


@pytest.mark.parametrize("module", [(), ("--points-of-interest",)])
def test_a_duel_has_rival_scores_and_records_that_the_referee_accepts(simulate, tmp_path, module):
    report = simulate("--games", 2, *DUEL, *module, "--records", tmp_path)
    records = [read_scenario(path.read_text()) for path in sorted(tmp_path.iterdir())]
    verdicts = [verdict(record) for record in records]
    red, blue = ([one["sides"][side]["score"]["total"] for one in verdicts] for side in (0, 1))
    assert report == {"games": 2, "mean": sum(red) / 2, "scores": red, "rival_scores": blue}
    assert [(one["finished"], one["refused"], one["winner"]) for one in verdicts] == [(True, None, "red")] * 2
    assert any(move.pick for move in records[0].moves) == bool(module)


def test_a_duel_s_summary_has_a_column_for_each_side_and_counts_the_wins(capsys, simulate):
    words = ["--games", "3", "--edition", "duel", "--bot", "random", "--rival", "beginner", "--jobs", "2"]
    report = simulate(*words)
    assert main(["simulate", "--seed", "test", *words]) == 0
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert rows[:5] == ["Red Blue", "Bot random beginner", "Games 3", "Wins 0 (0.0%) 3 (100.0%)", "Draws 0"]
    assert f") {sum(report['rival_scores']) / 3:.1f} (" in rows[5]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("edition", ["classic", "duel", "short"])
def test_every_bot_plays_every_edition_on_other_tiles(simulate, tiles, tmp_path, edition, bot):
    piles = {"landscape": ["FFFFFF"] * 9, "tasks": ["FFFFFF task=F"] * 3}
    words = [
        "--edition",
        edition,
        "--bot",
        bot,
        *["--rival", bot, "--points-of-interest"] * (edition == "duel"),
    ]
    report = simulate("--games", 1, *words, "--tiles", tiles(piles), "--records", tmp_path / "records")
    text = (tmp_path / "records/game-0001.json").read_text()
    assert (json.loads(text).get("edition", "classic"), json.loads(text)["tasks"]) == (
        edition,
        piles["tasks"],
    )
    outcome = verdict(read_scenario(text))
    assert (outcome["finished"], outcome["refused"]) == (True, None)
    assert report["scores"] == [outcome.get("sides", [outcome])[0]["score"]["total"]]
    assert ("rival_scores" in report) == (edition == "duel")


@pytest.mark.parametrize(
    ("words", "content", "cause"),
    [
        ("--rival casual", SMALL, "--rival needs --edition duel"),
        ("--edition short --rival casual", SMALL, "--rival needs --edition duel"),
        ("--points-of-interest", SMALL, "the classic edition has no points-of-interest"),
        ("--edition duel --unlock circus", SMALL, "the duel edition has no circus"),
        ("--edition short", {**SMALL, "landscape": ["TMMTMM"]}, "the short edition has no tracks"),
        ("--edition short", {**SMALL, "tasks": ["FGMMMM task=FG"]}, "task=FG Task tiles, but only 0 markers"),
        ("--edition duel", {**SMALL, "tasks": ["MMMMMM task=W"] * 5}, "5 task=W Task tiles, but only 4"),
    ],
)
def test_what_an_edition_lacks_is_refused(capsys, tiles, words, content, cause):
    assert main(["simulate", "--games", "1", "--seed", "x", "--tiles", tiles(content), *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_the_summary_names_the_mean_and_where_it_came_from(capsys, simulate):
    mean = simulate("--games", 2, "--bot", "random")["mean"]
    assert main(["simulate", "--games", "2", "--seed", "test", "--bot", "random"]) == 0
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert rows[2].startswith(f"Mean {mean:.1f} (standard error ")
    assert any(row.startswith("Longest track ") for row in rows)


def test_a_terminal_gets_a_progress_bar(monkeypatch, capsys):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    main(["simulate", "--games", "2", "--seed", "test", "--bot", "random", "--jobs", "1", "--json"])
    assert f"[{'#' * 15}{'-' * 15}] 1/2" in terminal.getvalue()
    assert json.loads(capsys.readouterr().out)["games"] == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"landscape": []}, 'the key "tasks" is missing'),
        ({"landscape": ["FFF"], "tasks": []}, "landscape[0]"),
        ({"landscape": [], "tasks": ["FFFFFF task=F"] * 6}, "6 forest Task tiles, but only 5 markers"),
        ({"landscape": ["FFFFFF"] * 1001, "tasks": []}, "more than 1000 tiles"),
    ],
)
def test_tiles_that_cannot_be_dealt_are_refused_with_the_cause(capsys, tiles, content, cause):
    assert main(["simulate", "--games", "1", "--seed", "x", "--tiles", tiles(content)]) == 2
    out, err = capsys.readouterr()
    assert (out, "tiles.json" in err, cause in err) == ("", True, True)


def test_a_file_in_place_of_the_records_folder_is_refused_and_kept(capsys, tiles):
    path = tiles()
    assert main(["simulate", "--games", "1", "--seed", "x", "--records", path]) == 2
    assert "cannot be made a folder" in capsys.readouterr().err
    with open(path) as file:
        assert json.load(file) == SMALL


@pytest.mark.parametrize("games", ["0", "-1", "2.5", "many", "1000001"])
def test_the_number_of_games_is_checked(capsys, games):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", "--games", games, "--seed", "x"])
    assert stop.value.code == 2
    assert "whole number from 1 to 1000000" in capsys.readouterr().err
