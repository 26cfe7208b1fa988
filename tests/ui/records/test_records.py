from game.engine.moves import Move
from game.formats.link import game_link
from game.formats.record import Record
from game.storage.facts import best_feats, facts_of, tasks_completed
from game.storage.store import SaveStore
from game.ui.core.actions import do, go
from game.ui.core.app import Ui
from game.ui.core.chart import MOST_POINTS, Series, over_time
from game.ui.core.routes import Route, ToCampaign
from game.ui.play import moves
from game.ui.records.filling_in import JOB
from tests.campaigns import (
    CAMPAIGN,
    NOW,
    after,
    campaign_game,
    entered,
    finished,
    fresh,
    nth_id,
    spent,
    stocked,
)
from tests.duels import against, whole_duel
from tests.games import EVERYTHING, scenario
from tests.histories import TODAY, daily, with_facts
from tests.player import Player, text_of
from tests.sharing import owner_of


def scoring(*scores, record=None, **fields):
    """Games for lists, the oldest first."""
    record = record or with_facts(finished())
    return [
        record._replace(id=nth_id(n), score=score, time=NOW - 100 + n, **fields)
        for n, score in enumerate(scores)
    ]


def at_the_records(*records):
    player = owner_of(*records)
    player.press("My games", "Records")
    return player


def finishing(record, *others):
    player = owner_of(after(-1, record), *others, fragment=game_link(after(-1, record)))
    player.run(do(moves.play, record.moves[-1]))
    return player


def test_facts_are_those_of_the_map():
    end = scenario(
        tasks=["FFFFFF task=F", "SMMSMM task=S"],
        markers={"F": [1], "S": [4]},
        landscape=["SMMSMM"],
        moves=["0,0,0", "0,1,0", "1,1,0"],
    )
    record = finished()._replace(facts=facts_of(finished(), end))
    assert tasks_completed([record, record]) == {"F": (2, 2), "S": (0, 2)}
    assert best_feats([record]) == {"longest-stream": (2, record)}


def test_the_empty_page_and_that_of_one_game_lead_on():
    player = at_the_records()
    player.press("Daily deal")
    assert player.screens[-1] == "Daily"
    assert "With your next game, a curve begins here." in at_the_records(finished()).text


def test_unlike_games_are_kept_apart_and_practice_and_other_peoples_are_left_out():
    first, second, practice, guest = scoring(100, 120, 300, 400)
    duel = whole_duel("duel", against("casual")[::-1])[0]._replace(id=nth_id(8))
    player = at_the_records(
        first,
        second._replace(time=NOW + 1),
        practice._replace(mode="practice"),
        guest._replace(received=len(guest.moves)),
        rich := finished("rich", EVERYTHING)._replace(id=nth_id(9)),
        daily(TODAY, True),
        duel,
    )
    assert "Games 2 Best 120 Average 110" in player.text
    assert "Titles collected: 2 of" in player.text
    for label, kind, score in (
        ("With unlocks", "classic 1", rich.score),
        ("Short game", "short 0", daily(TODAY, True).score),
        ("Duel", "duel 0", duel.blue_score),
    ):
        player.fill(label, kind)
        assert f"Games 1 Best {score} " in player.text


def test_a_game_keeps_its_facts_when_it_ends_and_loses_them_when_that_is_undone(monkeypatch):
    player = finishing(finished())
    assert SaveStore(player.storage).games()[0].facts == with_facts(finished()).facts
    with monkeypatch.context() as patch:
        patch.setattr(Record, "positions", None)
        player.press("Menu", "Records")
    assert "Longest stream" in player.text
    player.press("Back", "undo")
    assert not SaveStore(player.storage).games()[0].facts


def test_older_games_get_their_facts_in_the_background_and_a_damaged_one_is_passed_over():
    damaged = finished()._replace(id=nth_id(1), moves=(Move((0, 0), 0), Move((9, 9), 0)))
    player = at_the_records(finished(), damaged)
    assert SaveStore(player.storage).games() == [damaged, with_facts(finished())]
    assert "1 game is not counted here yet." in player.text


def test_a_game_that_another_tab_changes_meanwhile_is_left_as_that_tab_has_it():
    player = owner_of(finished())
    player.app.run(go(Route.RECORDS))
    for _ in range(5):
        next(player.app.jobs[JOB])
    other = SaveStore(player.storage)
    other.games()
    other.put_game(after(9))
    player.work()
    assert (SaveStore(player.storage).games(), player.app.toast) == ([after(9)], None)


def test_par_is_worked_out_on_request_and_charted_as_a_gap():
    player = at_the_records(record := daily(TODAY, True))
    player.press("Work out par for the latest games")
    par = SaveStore(player.storage).games()[0].par
    assert f"As a table {TODAY} {record.score - par:+}" in player.text
    player.press("Back", "Back", "Daily deal")
    player.fill("Short game", "short")
    player.press(f"Par: {par}")
    assert f"You are {par - record.score} points short of par." in player.text


def test_a_long_series_is_told_in_averages_that_leave_no_game_out():
    values = list(range(0, 2 * (2 * MOST_POINTS + 2), 2))
    text = text_of(over_time(Ui.of(Player().app).t, Series("Scores", values), str))
    assert "As a table 79 – 81 160 76 – 78 154" in text
    assert text.endswith("1 – 3 4 0 0")


def test_a_campaign_shows_its_scores_as_a_curve():
    player = owner_of(spent(entered(spent(entered(fresh(), 30)), 50)))
    player.run(go(ToCampaign(CAMPAIGN)))
    assert "As a table Game 2 50 Game 1 30" in player.text


def test_a_best_is_noticed_in_a_challenge_among_daily_deals_and_in_a_campaign():
    challenge = finished()._replace(mode="challenge", rival=finished()._replace(score=999))
    assert "A new personal best! It was 1." in finishing(challenge, *scoring(1)).text
    yesterday = daily("2027-01-14")._replace(score=2)
    assert "Your best daily deal so far! It was 2." in finishing(daily(TODAY), yesterday, *scoring(300)).text
    storage, saves = stocked(spent(entered(fresh(), 3)))
    player = Player(game_link(campaign_game(saves)), storage=storage)
    assert "A new high score for this campaign! It was 3." in player.text


def test_the_score_of_a_deleted_daily_game_is_still_the_one_to_beat():
    player = owner_of(daily("2027-01-14")._replace(score=300))
    player.press("My games", "Delete")
    assert "Your personal best: 300" in finishing(finished(), *player.app.saves.games()).text


def test_a_best_line_is_noticed_only_after_some_games_whose_lines_are_all_known():
    poor = scoring(300, 300, 300, facts=bytes([99, 99, 1]))
    news = f"Longest stream: {with_facts(finished()).facts[2]}, a new record. It was 1."
    assert news in finishing(finished(), *poor).text
    assert news not in finishing(finished(), *poor[1:]).text
    assert news not in finishing(finished(), poor[0]._replace(facts=b""), *poor[1:]).text


def test_my_games_are_sorted_and_filtered():
    low, high, middle = scoring(10, 30, 20)
    player = owner_of(
        low._replace(par=11), high._replace(par=90), middle, daily(TODAY, True)._replace(score=25)
    )

    def scores():
        words = player.text.split()
        return [int(words[n - 1]) for n, word in enumerate(words) if word == "points"]

    player.press("My games")
    for order, expected in (
        ("oldest", [10, 30, 20, 25]),
        ("par", [10, 30, 25, 20]),
        ("score", [30, 25, 20, 10]),
    ):
        player.fill("Order", order)
        assert scores() == expected
    for only, expected in (("classic 0", [30, 20, 10]), ("daily", [25])):
        player.fill("Kind of game", only)
        assert scores() == expected


def test_a_kept_list_of_games_follows_this_tab_and_others():
    storage, saves = stocked(*scoring(*range(40)))
    assert len(saves.games()) == 40
    other = SaveStore(storage)
    other.put_game(other.games()[0]._replace(score=99))
    other.put_game(finished())
    assert [game.score for game in saves.games()[:2]] == [finished().score, 39]
    saves.refresh()
    saves.delete_game(finished().id)
    assert [game.score for game in saves.games()[:2]] == [99, 38]
