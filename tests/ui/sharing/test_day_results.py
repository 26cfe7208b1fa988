"""A day's result is a fact."""

from datetime import UTC, datetime

import pytest

from game.formats.daily import daily_seed
from game.formats.link import game_link, read_link
from game.storage.day_results import results
from game.storage.store import SaveStore
from game.ui.arriving import hear_of_other_tab
from game.ui.core.actions import do
from game.ui.play import moves
from tests.campaigns import NOW, after, nth_id
from tests.games import random_record
from tests.player import Player
from tests.sharing import another_game, link_of, move, owner_of, paste
from tests.storages import MemoryStorage
from tests.words import Text

t = Text()
TODAY = "2027-01-15"
MINE = random_record(daily_seed(TODAY), mode="daily", day=TODAY, undos=2, time=NOW - 60)
FRIENDS = another_game(MINE, nth_id(1))
SECOND = next(game for n in range(2, 9) if (game := another_game(MINE, nth_id(n))).score != MINE.score)
NOT_COUNTED = t("This game does not count for the daily deal.")


def history(player):
    """The days and scores that the next visit finds."""
    return [(result.day, result.score) for result in results(SaveStore(player.storage))]


def play_like(player, record):
    for chosen in record.moves[len(player.table.record.moves) :]:
        player.app.run(do(moves.play, chosen))
    player.app.news.clear()
    player.draw()


def test_the_last_move_makes_the_game_final():
    player = owner_of(after(-1, MINE), fragment=f"daily={TODAY}")
    assert player.offers("undo")
    play_like(player, MINE)
    for tab in (player, player.reopened(f"daily={TODAY}")):
        assert t("This is your result for the day,…") in tab.text
        assert not tab.offers("undo")
        tab.run(do(moves.undo))
        assert history(tab) == [(TODAY, MINE.score)]


def test_a_released_result_opened_from_the_history_is_final_too():
    player = owner_of(MINE)
    player.device.time += 24 * 60 * 60
    player.press("Daily deal", TODAY)
    player.run(do(moves.undo))
    assert (player.table.record, history(player)) == (MINE, [(TODAY, MINE.score)])


@pytest.mark.parametrize("seconds", [60, 0, -3600], ids=["later", "the same second", "the clock set back"])
def test_a_daily_game_finished_after_a_challenge_of_its_date_says_that_it_does_not_count(seconds):
    player = owner_of(after(5, SECOND), fragment=game_link(FRIENDS._replace(id="b" * 12)))
    player.press("Play this deal")
    play_like(player, MINE)
    player.device.time += seconds
    player.press("Menu", "My games", "Continue")
    assert NOT_COUNTED in player.text
    play_like(player, SECOND)
    for _ in range(2):
        assert history(player) == [(TODAY, MINE.score)]
        assert (
            f"{NOT_COUNTED} {t('Your result for {day} stays {n} point.', day=TODAY, n=MINE.score)}"
            in player.text
        )
        assert not player.offers("Share the result")
        assert t("This was a practice game: it does…") in Player(link_of(player)).text
        player.press("undo", t("Redo"))
    player.press("Menu", "Daily deal", "Share the result", "Send the result")
    assert f"\n{MINE.score} points" in player.device.calls[-1][1]


def test_a_challenge_after_the_result_says_so_on_the_table_and_in_its_reply():
    player = owner_of(MINE, fragment=game_link(FRIENDS))
    player.press("Play this deal")
    assert NOT_COUNTED in player.text
    play_like(player, SECOND)
    assert NOT_COUNTED in player.text
    assert history(player) == [(TODAY, MINE.score)]
    friend = owner_of(FRIENDS, fragment=link_of(player))
    assert f"Your friend Practice {SECOND.score}" in friend.text
    paste(player, game_link(another_game(MINE, "c" * 12)))
    player.press("Compare with my game")
    assert f"Total {MINE.score} " in player.text


def test_of_two_released_games_of_a_date_the_first_stays_the_result_whatever_is_done_to_either():
    player = owner_of(MINE, SECOND._replace(time=NOW - 30), fragment=game_link(SECOND))
    assert NOT_COUNTED in player.text
    assert read_link(link_of(player)).record.mode == "practice"
    player.press("Menu", "My games")
    player.run(player.find_all("Delete")[1].action)
    assert history(player) == [(TODAY, MINE.score)]
    player.press("Back", "undo", t("Redo"))
    assert history(player) == [(TODAY, MINE.score)]


@pytest.mark.parametrize("hears", [True, False])
@pytest.mark.parametrize("other", [MINE, SECOND], ids=["the same game", "another game"])
def test_another_tab_does_not_change_it(hears, other):
    first = owner_of(after(-1, MINE), after(-1, SECOND), fragment=game_link(after(-1, MINE)))
    second = first.reopened(game_link(after(-1, other)))
    play_like(first, MINE)
    first.device.time += 1
    if hears:
        second.run(do(hear_of_other_tab, None))
    second.run(do(moves.undo))
    play_like(second, other)
    assert history(first) == [(TODAY, MINE.score)]
    second.run(do(hear_of_other_tab, None))
    assert (NOT_COUNTED in second.text) == (other is SECOND)


def test_no_link_changes_it():
    player = owner_of(MINE, after(5, SECOND))
    for record in (MINE, after(9, MINE), FRIENDS._replace(id=MINE.id), SECOND):
        paste(player, game_link(record))
        player = player.reopened()
        assert results(player.app.saves) == [MINE]


def test_a_link_that_finishes_the_days_game_makes_its_result():
    player = owner_of(after(9, MINE), fragment=game_link(MINE))
    assert (history(player), player.offers("undo")) == ([(TODAY, MINE.score)], False)


def test_deleting_the_game_leaves_the_day_in_the_history_and_its_deal_as_practice():
    player = owner_of(MINE)
    player.press("My games", "Delete")
    assert t("Your result for that day stays.") in player.said
    player = player.reopened()
    player.press("My games")
    assert "In progress (0) Finished (0)" in player.text
    player.press("Back", "Daily deal", "Share the result", "Send the result")
    assert f"{TODAY} {MINE.score} points" in player.text
    assert "2 undos" in player.device.calls[-1][1]
    assert not player.offers("See the map")
    player = player.reopened(f"daily={TODAY}")
    play_like(player, SECOND)
    assert NOT_COUNTED in player.text
    assert history(player) == [(TODAY, MINE.score)]


def test_deleting_the_game_makes_room_even_in_full_storage_and_can_be_taken_back():
    player = owner_of(MINE)
    player.storage.quota = sum(len(key) + len(text) for key, text in player.storage.items.items())
    player.press("My games", "Delete")
    assert (player.app.saves.status, history(player)) == ("saved", [(TODAY, MINE.score)])
    player.storage.quota = None
    for _ in range(2):
        player.press("Bring it back")
        assert results(SaveStore(player.storage)) == [MINE]
        player.press("Delete")
    assert len(SaveStore(player.storage).games()) == 1


def test_the_day_of_a_deleted_game_is_exported():
    player = owner_of(MINE)
    player.press("My games", "Delete")
    there = SaveStore(MemoryStorage())
    there.apply_import(there.plan_import(player.app.saves.export(NOW)))
    assert [(result.day, result.score) for result in results(there)] == [(TODAY, MINE.score)]


def test_the_link_to_a_day_that_is_played_offers_it_again_as_practice():
    player = owner_of(MINE, fragment=f"daily={TODAY}")
    player.press("Start afresh")
    assert (player.table.record.moves, NOT_COUNTED in player.text) == ((), True)


@pytest.mark.parametrize(("clock", "counts"), [((9, 59, 59), False), ((10, 0, 0), True)])
@pytest.mark.parametrize("link", [f"daily={TODAY}", game_link(FRIENDS)], ids=["deal", "challenge"])
def test_a_date_counts_once_it_has_begun_anywhere(clock, counts, link):
    player = Player()
    player.device.time = int(datetime(2027, 1, 14, *clock, tzinfo=UTC).timestamp())
    player = player.reopened(link)
    if player.app.screens:
        player.press("Play this deal")
    assert (t("That date has not begun yet.") in player.text) != counts
    play_like(player, MINE)
    assert history(player) == [(TODAY, MINE.score)] * counts


def test_practice_on_a_date_to_come_is_resumed_until_the_date_has_its_own_game():
    player = Player("daily=2031-01-01")
    move(player, 2)
    assert len(player.reopened("daily=2031-01-01").table.record.moves) == 2
    player.device.time = int(datetime(2031, 1, 1, tzinfo=UTC).timestamp())
    record = player.reopened("daily=2031-01-01").table.record
    assert (record.mode, record.moves) == ("daily", ())


def test_a_released_result_of_a_date_to_come_stays_in_the_history():
    early = random_record(daily_seed("2031-01-01"), mode="daily", day="2031-01-01")
    player = owner_of(early, fragment="daily=2031-01-01")
    assert (history(player), NOT_COUNTED in player.text) == ([(early.day, early.score)], False)
