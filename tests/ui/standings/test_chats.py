"""Pasting a group chat, and the week's table that it fills."""

import json
import quopri
import textwrap
from urllib.parse import quote

import pytest

from game.formats import chat
from game.formats.link import daily_link, standings_link
from game.formats.record import Seat
from game.storage.day_results import results
from game.ui.core.actions import go
from game.ui.core.routes import Route, ToChat
from tests.campaigns import after
from tests.friends import ADDRESS, TODAY, game_of, named, take_in, url
from tests.player import Player, text_of, walk
from tests.sharing import owner_of, paste

JO, SAM, MINE = game_of("Jo"), game_of("Sam"), game_of("", 7)

FORMS = {
    "WhatsApp on Android": lambda link: f"15/01/2027, 12:03 - Jo: Beat that!\n🌳🌳\n{link}",
    "WhatsApp on iOS": lambda link: f"\u200e[15.01.27, 12:03:11] ~\u202fJo: {link} \u200e<edited>\r",
    "Signal": lambda link: f"From: Jo (+4400)\nType: incoming\nSent: Fri, 15 Jan 2027\n\n{link}\n",
    "Discord": lambda link: f"Jo — Today at 12:03\n||<{link}>|| [again]({link})",
    "JSON": lambda link: json.dumps({"content": f"Look\n{link}\nha"}),
    "a quoted mail": lambda link: textwrap.indent(textwrap.fill(f"Jo wrote: {link}", 30), "> > "),
    "a mail's source": lambda link: quopri.encodestring(f"Schön: {link}".encode()).decode(),
    "web mail": lambda link: f'<a href="{link}">{"<wbr>".join(textwrap.wrap(link, 30))}</a>',
    "a redirect": lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_chat_is_read_as_programs_write_it(form):
    assert take_in(Player(), form(url(JO)), form(url(SAM))) == ["New games: 2"]


def test_it_says_what_it_found_and_a_second_time_adds_nothing():
    player = owner_of(MINE)
    texts = (
        JO,
        url(SAM)[:-40],
        MINE,
        after(5, game_of("Kim")),
        ADDRESS + daily_link(TODAY),
        standings_link([JO, SAM]),
    )
    rest = [
        "Your own: 1",
        "Turns, to be opened one by one: 1",
        "Damaged or cut short: 1",
        "Other kinds of link: 1",
    ]
    assert take_in(player, *texts) == ["New games: 2", *rest]
    stored = dict(player.storage.items)
    assert take_in(player, *texts) == ["Here already: 2", *rest]
    assert player.storage.items == stored
    assert take_in(player, "Good morning!") == ["No link to a game was found."]


def test_beyond_the_limits_the_newest_part_is_read(monkeypatch):
    monkeypatch.setattr(chat, "MAX_LINKS", 1)
    player = Player()
    assert take_in(player, JO, SAM) == ["New games: 1", "Earlier links beyond the limit, not read: 1"]
    assert [game.players for game in player.app.saves.friends.of(JO.setup)] == [("Sam",)]
    assert take_in(player, JO, "x" * chat.MAX_CHAT)[-1] == "The text is too long, so only its end was read."


def test_the_links_are_read_between_frames():
    player = Player()
    player.app.run(go(ToChat(url(JO) + " " + url(SAM))))
    player.draw()
    assert "Reading the links" in player.text and not player.app.saves.friends.deals()
    player.press("Close")
    assert "New games: 2" in player.text


def test_open_a_link_tells_a_chat_from_one_message():
    paste(player := Player(), f"[{url(JO)}]({url(JO)})")
    assert player.screens[-1] == "Invitation"
    paste(player := Player(), f"{url(JO)}\n{url(SAM)}")
    assert "New games: 2" in player.text


def test_an_exported_chat_is_read_from_its_file():
    player = Player()
    player.run(go(Route.FRIENDS))
    player.press("Paste a chat")
    player.fill("Choose a file", f"Jö: {url(JO)}".encode("utf-16"))
    assert "New games: 1" in player.text


def week(player):
    return [text_of(node) for node in walk(player.tree) if node.tag == "tbody"]


def test_the_week_has_friends_by_days_and_earlier_weeks_behind_it():
    monday, friday, mine = (game_of("Jo", day="2027-01-11"), game_of("Jo", day=TODAY), game_of("", day=TODAY))
    old, again = game_of("Sam", day="2026-12-20"), game_of("Jo", 1, day=TODAY)._replace(mode="practice")
    player = owner_of(mine)
    take_in(player, again, monday, friday, old, JO)
    player.run(go(Route.FRIENDS))
    best = {
        game: f"{game.score}{' Best of the day' * (game.score >= other.score)}"
        for game, other in ((friday, mine), (mine, friday))
    }
    assert sorted(week(player)) == [
        f"You {mine.score} points – – – – {best[mine]} – –",
        f"{named('Jo')} {monday.score + friday.score} points "
        f"{monday.score} Best of the day – – – {best[friday]} – –",
    ]
    player.press("Earlier week")
    assert "Week of 2026-12-14" in player.text
    assert week(player) == [f"{named('Sam')} {old.score} points – – – – – – {old.score}"]
    assert player.find("Earlier week").attributes["aria-disabled"] == "true"
    player.press("Later week", f"Deal “{named('test')}”")
    assert player.screens[-1] == "DealStandings"


def test_the_week_marks_a_result_that_came_after_a_look():
    game = game_of("Jo", day=TODAY)._replace(remarks=frozenset({"watched"}))
    take_in(player := Player(), game)
    player.run(go(Route.FRIENDS))
    assert f"{game.score} * Played late, or after seeing another game" in week(player)[0]


def test_a_short_daily_result_leads_a_friend_to_that_deal_and_into_its_own_week():
    jo = Player(f"daily=short-{TODAY}")
    jo.finish()
    jo.press("Share the result")
    jo.fill("Your name in the link", "Jo")
    jo.press("Send the result")
    text = jo.device.calls[-1][1]
    assert "Short game" in text

    sam = Player()
    paste(sam, text)
    assert f"Short daily deal, {TODAY}" in sam.text
    sam.press("Play this deal")
    sam.finish()
    assert [game.day for game in results(sam.app.saves, True)] == [TODAY]
    assert not results(sam.app.saves)
    sam.run(go(Route.DAILY))
    sam.press("Standings")
    assert len(week(sam)) == 2
    sam.run(next(n.action for n in walk(sam.tree) if n.attributes.get("name") == "edition"), "classic")
    assert week(sam) == []


def test_the_end_of_a_game_by_turns_is_no_friends_result():
    ours = game_of("Jo")._replace(players=("Jo", "Sam"), seats=(Seat(), Seat("link")))
    assert take_in(Player(), ours) == ["Turns, to be opened one by one: 1"]
