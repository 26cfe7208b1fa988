import pytest

from game.adviser import search
from game.formats.link import game_link
from game.storage.day_results import results
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.sharing import par
from tests.campaigns import finished
from tests.sharing import another_game, maps, move, owner_of
from tests.words import Text

t = Text()
ADVISED = another_game(finished())


@pytest.fixture
def player(monkeypatch):
    """A player at the end of a game, whose adviser is quick and plays known moves."""

    def play_out(game):
        for chosen in ADVISED.moves:
            yield game
            yield (game := game.play(chosen))
        return ADVISED.moves

    monkeypatch.setattr(search, "play_out", play_out)
    monkeypatch.setattr(par, "_played", {})
    return owner_of(finished(), fragment=game_link(finished()))


def begin(player):
    """Ask for par, and take its job out of the queue so that the test sets its pace."""
    player.app.run(player.find("par").action)
    return player.app.jobs.popitem()


def test_par_shows_the_advisers_score_and_map_and_is_kept_with_the_game(player):
    player.press("par")
    assert maps(player) == 2
    assert f"Total {finished().score} {ADVISED.score}" in player.text
    assert "Undos" not in player.text
    assert f"Par: {ADVISED.score}" in player.reopened(game_link(finished())).text
    assert player.app.saves.games() == [finished()._replace(par=ADVISED.score)]


def test_the_replay_of_par_says_that_it_is_the_advisers(player):
    player.press("par", "Replay: The adviser")
    assert t("The adviser’s game") in player.text


def test_par_leaves_a_days_result_as_it_is(player):
    first = finished()._replace(mode="daily", day="2027-01-14")
    player = owner_of(first, ADVISED._replace(mode="daily", day=first.day, time=first.time + 1))
    player.device.time += 60
    player.press("Daily deal", first.day, "par")
    assert results(player.app.saves) == [first._replace(par=ADVISED.score)]


def test_progress_only_grows_and_redraws_once_a_move(player):
    _, job = begin(player)
    progress = [job.percent for redraw in job if redraw]
    assert progress == sorted(progress)
    assert progress[0] < 5 and progress[-1] > 90
    assert len(progress) == len(ADVISED.moves) + 1


def test_one_can_play_on_while_par_is_worked_out_and_is_told_when_it_is_done(player):
    name, job = begin(player)
    player.run(do(App.close))
    player.press("New game")
    move(player, 2)
    playing = player.table.record
    player.app.jobs[name] = job
    player.press("rotate")
    assert f"Par is {ADVISED.score} points." in player.said
    assert player.table.record == playing
    player.press("Show")
    assert maps(player) == 2


def test_asking_twice_starts_one_job(player):
    ask = player.find("par").action
    player.app.run(ask)
    (job,) = player.app.jobs.values()
    player.app.run(ask)
    assert list(player.app.jobs.values()) == [job]


def test_par_does_not_bring_back_a_game_that_was_deleted_meanwhile(player):
    _, job = begin(player)
    player.app.saves.delete_game(finished().id)
    assert any(list(job))
    assert player.app.saves.games() == []


def test_a_par_that_is_stored_stays_when_the_adviser_has_changed(player):
    record = finished()._replace(par=finished().score + 7)
    assert record.par != ADVISED.score
    player = owner_of(record, fragment=game_link(record))
    player.press("par")
    assert "You are 7 points short of par." in player.text
    assert f"Par stays at {record.par}" in player.text
    assert player.app.saves.games() == [record]
