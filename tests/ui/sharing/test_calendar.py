"""The calendar, streaks, late days and the short daily deal."""

import json
from datetime import date

import pytest

from game.editions.registry import find
from game.formats.daily import day_number, numbered_day
from game.formats.link import DailyLink, LinkError, daily_link, game_link, read_link
from game.formats.record import FAIR, LATE
from game.formats.save_game import write_game
from game.storage.day_results import results, streak
from game.storage.store import SaveStore
from game.ui.core.actions import do
from game.ui.play import moves
from tests.campaigns import NOW, after, stocked
from tests.histories import TODAY, daily
from tests.player import Player
from tests.sharing import link_of, owner_of

DAY = 24 * 60 * 60


def play_like(player, record, until=None):
    for move in record.moves[len(player.table.record.moves) : until]:
        player.app.run(do(moves.play, move))
    player.app.news.clear()
    player.draw()


def test_days_are_numbered_as_the_calendar_has_them():
    for number in range(-800, 60_000, 29):
        day = date.fromordinal(date(1970, 1, 1).toordinal() + number).isoformat()
        assert (numbered_day(number), day_number(day)) == (day, number)


@pytest.mark.parametrize(
    ("days", "late", "expected"),
    [
        ((15, 14, 13), (), (3, 3)),
        ((14, 13), (), (2, 2)),
        ((13, 12), (), (0, 2)),
        ((16, 15), (), (2, 2)),
        ((15, 14, 13, 12), (14,), (1, 2)),
        ((), (), (0, 0)),
    ],
)
def test_a_streak_waits_for_today_and_no_late_day_mends_it(days, late, expected):
    past = [daily(TODAY)._replace(day=f"2027-01-{n}", remarks=frozenset([LATE] * (n in late))) for n in days]
    assert streak(past, TODAY) == expected


def test_a_missed_day_is_played_from_the_calendar_and_stays_marked_everywhere():
    player = owner_of(daily("2027-01-13"), daily(TODAY))
    player.press("Daily deal")
    assert not any("2027-01-16" in node.attributes.get("aria-label", "") for node in player._controls())
    player.device.time += 60
    player.press("Thu 2027-01-14 · Not played", "Play it late")
    assert "Played late" in player.text
    play_like(player, missed := daily("2027-01-14"))
    assert LATE in read_link(link_of(player)).record.remarks
    player.press("Menu", "My games", "Delete", "Back", "Daily deal")
    assert player.offers(f"Thu 2027-01-14 · {missed.score} points · Played late")
    assert "Days in a row 1 Longest streak 1" in player.text


def test_the_calendar_turns_back_over_a_new_year_but_not_beyond_this_month():
    player = owner_of(old := daily("2026-12-31"))
    player.press("Daily deal")
    assert player.find("Next month").attributes["aria-disabled"] == "true"
    player.press("Previous month", f"Thu 2026-12-31 · {old.score} points", "Par", "Back")
    assert player.offers(f"Par: {results(player.app.saves)[0].par}")


@pytest.mark.parametrize(
    ("begun", "days", "late"), [(3, 1, False), (3, 2, True), (0, 1, True), (0, 0, False)]
)
def test_a_game_begun_on_its_date_may_be_finished_on_the_next(begun, days, late):
    player, record = Player(daily_link(TODAY, True)[1:]), daily(TODAY, True)
    play_like(player, record, begun)
    player.device.time += days * DAY
    play_like(player, record)
    assert (LATE in results(player.app.saves, short=True)[0].remarks) == late


def test_a_result_does_not_become_late_by_being_looked_at():
    player = owner_of(daily(TODAY), fragment=f"daily={TODAY}")
    player.device.time += 9 * DAY
    player.app.save()
    assert not results(player.app.saves)[0].remarks


def test_the_short_deal_has_its_own_result_link_and_switch_for_fair_play():
    player = owner_of(daily(TODAY))
    player.press("Daily deal")
    player.fill("Short game", "short")
    player.fill("Fair play", True)
    player.press("Play today’s deal")
    assert f"Short daily deal, {TODAY}" in player.text
    assert read_link(link_of(player, "deal-link")) == DailyLink(TODAY, short=True)
    play_like(player, daily(TODAY, True))
    there = SaveStore(stocked()[0])
    there.apply_import(there.plan_import(player.app.saves.export(NOW)))
    assert results(there) == [daily(TODAY)]
    assert [(r.score, r.remarks) for r in results(there, True)] == [(daily(TODAY, True).score, {FAIR})]
    player.press("Your results")
    assert f"Best {daily(TODAY, True).score} " in player.text


def test_a_challenge_on_the_short_deal_is_its_result_and_not_the_other_deals():
    player = Player(game_link(daily(TODAY, True, way=1)))
    player.press("Play this deal")
    play_like(player, daily(TODAY, True))
    saves = SaveStore(player.storage)
    assert (results(saves), [result.day for result in results(saves, True)]) == ([], [TODAY])


def test_a_release_with_one_deal_a_day_cannot_take_the_short_one_for_it():
    entry = write_game(after(3, daily(TODAY, True)))
    assert find(entry["edition"], entry["rules"]) is None
    assert "short" not in json.dumps(write_game(daily(TODAY)))
    link = daily_link(TODAY, short=True)
    for cut in range(len("#daily="), len(link)):
        with pytest.raises(LinkError):
            read_link(link[:cut])
