"""Whose game it is: on the screen, and in what is sent."""

import pytest

from game.formats.link import game_link, read_link
from tests.campaigns import CAMPAIGN, after, finished, fresh
from tests.player import Player, name_of, walk
from tests.sharing import element, link_of, move, owner_of
from tests.words import Text

t = Text()
ANNAS = finished()._replace(players=("Anna",))
FAMILY = ("Ana", "Bo")


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def names_sent(player):
    return read_link(element(player, "game-link").attributes["value"]).record.players


def after_a_family_game(fragment=""):
    player = Player()
    player.app.saves.change_settings(players=FAMILY)
    return player.reopened(fragment)


@pytest.mark.parametrize(
    ("fragment", "presses"),
    [
        ("daily=2027-01-15", []),
        ("", ["Daily deal", "Play today’s deal"]),
        (game_link(ANNAS), ["Play this deal"]),
        (game_link(ANNAS), ["Watch their game", "Play on from here"]),
    ],
    ids=["daily link", "daily screen", "challenge", "a friend's replay"],
)
def test_a_game_takes_no_names_unasked(fragment, presses):
    player = after_a_family_game(fragment)
    player.press(*presses)
    assert player.table.record.players == ()
    assert read_link(link_of(player)).record.players == ()


def test_playing_on_in_ones_own_replay_keeps_the_players():
    own = finished()._replace(players=FAMILY, first=1)
    player = owner_of(own, fragment=game_link(own))
    player.press("Watch the replay", "Play on from here")
    assert (player.table.record.players, player.table.player) == (FAMILY, "Ana")


def test_the_names_of_a_challenge_are_sent_only_when_ticked():
    player = after_a_family_game(game_link(ANNAS))
    assert plain(name_of(player.find(t("Play with these names")))).endswith("Ana, Bo")
    player.press(t("Play with these names"), "share")
    assert (player.table.record.players, names_sent(player)) == (FAMILY, ())
    player.fill(t("Put the names in the link"), True)
    assert names_sent(player) == FAMILY


def test_the_names_of_a_free_game_are_in_view_and_can_be_left_out():
    own = after(3)._replace(players=FAMILY, first=1)
    player = owner_of(own, fragment=game_link(own))
    player.press("share")
    assert "Ana, Bo" in plain(player.text)
    assert names_sent(player) == FAMILY
    player.fill(t("Put the names in the link"), False)
    assert (names_sent(player), player.app.saves.games()) == ((), [own])


def test_a_friends_game_goes_back_under_its_names_but_its_finish_does_not():
    player = Player(game_link(after(40, ANNAS)))
    move(player)
    assert read_link(link_of(player)).record.players == ("Anna",)
    player.finish()
    assert read_link(link_of(player)).record.players == ()


def test_a_finished_game_can_be_signed():
    player = owner_of(finished(), fragment=game_link(finished()))
    player.press("share")
    player.fill(t("Your name in the link (optional)"), "  Ben\n" + "x" * 99)
    assert names_sent(player) == ("Ben " + "x" * 20,)


def test_the_name_is_typed_once_and_is_in_view_whenever_it_is_sent():
    player = owner_of(finished(), fragment=game_link(finished()))
    player.press("share")
    player.fill(t("Your name in the link (optional)"), "Ben")
    player = player.reopened(game_link(finished()))
    player.press("share")
    assert names_sent(player) == ("Ben",)
    assert "Ben" in [node.attributes.get("value") for node in walk(player.tree)]
    player = player.reopened("seed=unfinished")
    player.press("next-spot", "place", "share")
    assert names_sent(player) == ()


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"mode": "campaign", "campaign": CAMPAIGN, "players": FAMILY}, "Valley · Ana, Bo · 3 tiles"),
        ({"players": ("Cy",)}, "Free play · Cy · 3 tiles"),
        ({"mode": "daily", "day": "2027-01-14"}, "Daily deal, 2027-01-14 · 3 tiles"),
    ],
)
def test_continue_says_whose_game_it_is(fields, words):
    record = after(3)._replace(**fields)
    player = owner_of(fresh(), record, fragment=game_link(record))
    player.press("Menu", "Home")
    assert f"Continue your game {words}" in plain(player.text)


def test_continue_says_whose_campaign_it_is():
    assert "Continue the campaign Valley · Ana, Bo" in plain(owner_of(fresh()).text)


def test_a_replay_says_whose_game_it_is():
    own = finished()._replace(mode="campaign", campaign=CAMPAIGN, players=FAMILY)
    for player, way, words in (
        (Player(game_link(ANNAS)), "Watch their game", "Anna"),
        (Player(game_link(finished())), "Watch their game", "Your friend’s game"),
        (owner_of(finished(), fragment=game_link(finished())), "Watch the replay", "Your game"),
        (owner_of(fresh(), own, fragment=game_link(own)), "Watch the replay", "Ana, Bo · Valley"),
    ):
        player.press(way)
        assert f"move 1 of {len(own.moves)} {words}" in plain(player.text)
