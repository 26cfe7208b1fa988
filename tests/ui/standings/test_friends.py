"""Renaming, merging and removing friends, also in two tabs and on two devices."""

from game.ui.arriving import hear_of_other_tab
from game.ui.backup import importing
from game.ui.core.actions import do, go
from game.ui.core.routes import ToStandings
from game.ui.standings.friends import friends_of
from tests.campaigns import NOW
from tests.friends import friends, game_of, named, take_in
from tests.player import Player

JO, SAM = game_of("Jo"), game_of("Sam")


def with_friends(*games):
    take_in(player := Player(), *games)
    return player


def listed(player):
    return {
        friend.name: friend.games for friend in friends_of(player.app.saves.friends) if not friend.removed
    }


def rename(player, old, new):
    friends(player).press(named(old))
    player.submit(name=new)


def remove(player, name):
    friends(player).press(named(name), "Remove")


def carry(source, target):
    target.run(do(importing.offer, source.app.saves.export(NOW)))
    target.press("import-now")


def test_later_links_under_any_old_name_find_a_renamed_friend():
    player = with_friends(JO)
    rename(player, "Jo", "Joe")
    rename(player, "Joe", "Joseph")
    take_in(player, game_of("jo", 1), game_of("Joe", 2), game_of("Joseph", 3))
    assert listed(player.reopened()) == {"Joseph": 4}


def test_a_merge_can_be_undone_at_once_or_later():
    player = with_friends(JO, SAM)
    friends(player).press(named("Jo"), named("Sam"))
    assert listed(player) == {"Sam": 2}
    player.press("Undo")
    assert listed(player) == {"Jo": 1, "Sam": 1}
    rename(player, "Jo", "Sam")
    friends(player).press(named("Sam"), f"Go back to {named('Jo')}")
    assert listed(player) == {"Jo": 1, "Sam": 1}


def test_a_game_without_a_name_is_given_to_a_friend():
    player = with_friends(game_of("", seed="other"), JO)
    player.run(go(ToStandings(game_of("", seed="other").setup)))
    player.press("1 No name", "Who played this?", named("Jo"))
    assert listed(player) == {"Jo": 2}


def test_a_removed_friend_stays_away_until_brought_back():
    player = with_friends(JO, SAM)
    remove(player, "Jo")
    assert take_in(player, JO, game_of("Jo", 1)) == ["From removed friends: 2"]
    player.run(go(ToStandings(JO.setup)))
    assert named("Jo") not in player.text and named("Sam") in player.text
    friends(player).press("Bring back")
    assert listed(player) == {"Jo": 2, "Sam": 1}


def test_two_tabs_lose_nothing_even_before_they_hear_of_each_other():
    one = with_friends(JO)
    two = friends(one.reopened())
    take_in(one, SAM)
    rename(one, "Sam", "Samuel")
    take_in(two, game_of("Kim"))
    rename(two, "Jo", "Joe")
    hear_of_other_tab(one.app, None)
    assert listed(one) == listed(one.reopened()) == {"Joe": 1, "Kim": 1, "Samuel": 1}


def test_two_devices_agree_after_an_import_each_way():
    phone, tablet = with_friends(JO, SAM), with_friends(JO, SAM, game_of("Kim"))
    rename(phone, "Jo", "Joe")
    remove(tablet, "Sam")
    carry(phone, tablet)
    carry(tablet, phone)
    assert listed(phone) == listed(tablet) == {"Joe": 1, "Kim": 1}
    assert not phone.app.saves.plan_import(tablet.app.saves.export(NOW)).adds


def test_games_that_are_deleted_for_good_come_back_by_link_and_not_by_import():
    phone, tablet = with_friends(JO, SAM), with_friends(JO, SAM)
    remove(phone, "Jo")
    phone.press("Delete for good", "Delete for good")
    assert '"Jo"]' not in "".join(phone.storage.items.values())
    assert not phone.app.saves.plan_import(tablet.app.saves.export(NOW)).adds
    carry(phone, tablet)
    assert listed(tablet) == {"Sam": 1}
    assert take_in(tablet, JO) == ["New games: 1"]
