import pytest

from game.formats.daily import daily_seed
from game.formats.link import game_link
from game.storage.day_results import results
from game.ui.sharing.daily import DAYS_AT_ONCE
from tests.campaigns import finished, nth_id
from tests.games import random_record
from tests.player import Device, Player
from tests.sharing import another_game, link_of, move, owner_of
from tests.words import Text

t = Text()
TODAY = "2027-01-15"


def result(day, **fields):
    return random_record(daily_seed(day), mode="daily", day=day, **fields)


def test_todays_deal_has_its_date_in_its_link_and_is_resumed():
    player = Player()
    player.press("Daily deal", "Play today’s deal")
    move(player, 2)
    assert link_of(player, "deal-link") == f"https://example.org/game/#daily={TODAY}"
    player.press("Menu", "Daily deal", "Continue today’s game")
    assert [len(r.moves) for r in player.reopened(f"daily={TODAY}").app.saves.games()] == [2]


def test_a_game_played_past_midnight_keeps_its_date():
    player = Player(f"daily={TODAY}")
    player.device.time += 24 * 60 * 60
    player.finish()
    player.press("Your results")
    assert [record.day for record in results(player.app.saves)] == [TODAY]
    player.press("Play today’s deal")
    assert player.table.record.seed == daily_seed("2027-01-16")


@pytest.mark.parametrize(("moves", "button"), [(0, "Play today’s deal"), (2, "Continue today’s game")])
def test_the_screen_left_in_view_over_midnight_starts_the_new_days_deal(moves, button):
    player = Player(f"daily={TODAY}")
    move(player, moves)
    player.press("Menu", "Daily deal")
    player.device.time += 24 * 60 * 60
    player.press(button)
    assert player.offers("My other game") == bool(moves)
    assert (player.table.record.day, player.table.record.seed) == ("2027-01-16", daily_seed("2027-01-16"))


def test_a_deal_that_was_not_touched_is_not_stored_twice():
    player = Player(f"daily={TODAY}")
    player.press("Menu", "Daily deal", "Play today’s deal")
    assert len(player.reopened(f"daily={TODAY}").app.saves.games()) == 1


def test_the_result_to_paste_has_the_score_and_the_link_to_the_game():
    record = result(TODAY, undos=2)
    player = owner_of(record, fragment=f"daily={TODAY}")
    player.press("Share the result", "Send the result")
    heading, score, trees, help, link = player.device.calls[-1][1].splitlines()
    assert (heading, help) == (f"Dorfromantik, daily deal {TODAY}", "2 undos · 0 hints")
    assert score.startswith(f"{record.score} points")
    assert trees.count("🌳") == record.score // 20
    assert link == f"https://example.org/game/{game_link(record)}"


def test_only_the_first_finished_game_of_a_date_counts():
    first = result(TODAY, time=5)
    player = owner_of(first, another_game(first)._replace(time=6))
    player.press("Daily deal", "Again, as practice")
    player.finish()
    assert results(player.app.saves) == [first]


def test_a_challenge_on_a_daily_deal_is_that_days_result_unless_there_is_one():
    link = game_link(another_game(result(TODAY)))
    for player in (Player(link), owner_of(result(TODAY), fragment=link)):
        before = results(player.app.saves)
        player.press("Play this deal")
        player.finish()
        assert results(player.app.saves) == (before or [player.table.record])


def test_the_history_shows_the_latest_days_first_and_earlier_ones_on_request():
    days = [f"2026-03-{n:02}" for n in range(1, DAYS_AT_ONCE + 2)]
    records = [finished()._replace(id=nth_id(n), mode="daily", day=day) for n, day in enumerate(days)]
    player = owner_of(*records)
    player.press("Daily deal")
    assert f"Days {len(days)} Best {finished().score} Average {finished().score} {days[-1]}" in player.text
    assert days[0] not in player.text
    player.press("Show earlier days", days[0])
    assert player.table.record == records[0]


def test_who_begins_a_daily_deal_or_a_challenge_is_drawn_by_lot():
    daily, challenge = set(), set()
    for seed in range(8):
        player = Player(device=Device(seed=seed))
        player.app.saves.change_settings(players=("Ana", "Bo"))
        player.press("Daily deal", t("Play with these names"))
        daily.add(player.table.player)
        player = player.reopened(game_link(finished()))
        player.press(t("Play with these names"))
        challenge.add(player.table.player)
    assert daily == challenge == {"Ana", "Bo"}
