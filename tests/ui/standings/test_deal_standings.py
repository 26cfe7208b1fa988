"""The standings of one deal: who is in them, in which place, and what they keep hidden."""

from game.formats.link import game_link, read_link
from game.formats.record import FAIR, WATCHED
from game.storage.store import SaveStore
from game.ui.core.actions import do, go
from game.ui.core.app import App
from game.ui.core.markup import html
from game.ui.core.routes import Route, ToStandings
from game.ui.sharing.links import open_link
from tests.campaigns import after
from tests.friends import TODAY, game_of, named, rows, take_in, url
from tests.player import Player
from tests.sharing import element, maps, owner_of

JO, SAM, MINE = game_of("Jo"), game_of("Sam"), game_of("", 7)


def standings(player, game=JO):
    player.run(go(ToStandings(game.setup)))
    return rows(player)


def kept(player, game=JO):
    return [(other.players, other.score) for other in SaveStore(player.storage).friends.of(game.setup)]


def test_a_challenge_is_kept_apart_from_ones_own_games_and_still_leads_to_playing():
    player = Player(game_link(JO)[1:])
    assert player.screens == ["Invitation"] and player.offers("Play this deal")
    assert kept(player.reloaded()) == [(("Jo",), JO.score)]
    assert player.app.saves.games() == []


def test_a_reply_keeps_its_rival_unless_that_is_ones_own():
    assert len(kept(Player(game_link(SAM._replace(rival=JO))[1:]))) == 2
    player = owner_of(MINE, fragment=game_link(SAM._replace(rival=MINE._replace(players=("Me",))))[1:])
    assert player.screens == ["Comparison"]
    assert kept(player) == [(("Sam",), SAM.score)]


def test_scores_are_ranked_with_par_and_neither_practice_nor_a_later_try_takes_a_place():
    by_score = {game.score: game for game in (game_of("Jo", n) for n in range(12))}
    low, middle, high, *_, best = map(by_score.get, sorted(by_score))
    player = owner_of(middle._replace(players=(), par=middle.score + 1, undos=2))
    fair = low._replace(remarks=frozenset({FAIR}))
    take_in(player, best._replace(players=("Sam",), mode="practice"), fair, high._replace(players=("JO",)))
    assert standings(player)[:3] == [
        f"Par What the adviser scores with the same tiles {middle.score + 1}",
        f"1 You 2 undos · 0 hints {middle.score}",
        f"2 Jo Fair play {low.score}",
    ]
    assert set(rows(player)[3:]) == {
        f"Sam Practice · 0 undos · 0 hints {best.score}",
        f"JO A later try · 0 undos · 0 hints {high.score}",
    }


def test_equal_scores_share_a_place_and_games_without_a_name_are_not_one_friend():
    player = Player()
    take_in(player, MINE, MINE._replace(id="00aaaaaaaaaa"))
    assert standings(player)[:2] == [f"1 No name 0 undos · 0 hints {MINE.score}"] * 2
    take_in(player, MINE._replace(players=("Kim",)))
    assert kept(player) == [(("Kim",), MINE.score), ((), MINE.score)]


def test_a_row_opens_the_map_the_replay_and_the_comparison():
    player = owner_of(MINE)
    take_in(player, JO)
    standings(player)
    player.press(f"{1 + (MINE.score > JO.score)} {named('Jo')}")
    assert maps(player) == 1 and player.offers("Watch the replay")
    assert player.find("Review the game").action.arguments[0].record.moves == JO.moves
    player.press("Compare with my game")
    assert maps(player) == 2 and player.offers(f"Replay: {named('Jo')}")
    assert not player.app.saves.has_looked(JO.setup)


def test_maps_are_hidden_until_one_looks_and_the_look_goes_on_the_result():
    player = owner_of(after(3, MINE))
    take_in(player, JO)
    assert standings(player)[-1] == "Par Worked out once you have played"
    player.press(f"1 {named('Jo')}")
    assert maps(player) == 0 and not player.offers("Watch the replay")
    player.press("Look anyway")
    assert maps(player) == 1
    assert player.app.saves.game(MINE.id).remarks == {WATCHED}
    later = player.reopened(game_link(SAM)[1:])
    later.press("Play this deal")
    assert later.table.record.remarks == {WATCHED}
    assert player.reopened("seed=other").table.record.remarks == set()


def test_watching_from_the_invitation_is_a_look(monkeypatch):
    monkeypatch.setattr(Player, "work", lambda _: None)
    player = Player(game_link(JO)[1:])
    player.press("Watch their game")
    assert player.reopened("seed=test").table.record.remarks == {WATCHED}


def test_a_fair_challenge_suggests_fair_play():
    player = Player(game_link(JO._replace(remarks=frozenset({FAIR})))[1:])
    assert "This was fair play" in player.text
    player.fill("Fair play", True)
    player.press("Play this deal")
    assert player.table.record.remarks == {FAIR}


def test_the_invitation_and_the_ending_lead_to_the_standings_once_others_have_played():
    player = Player(game_link(JO)[1:])
    assert not player.offers("standings")
    assert player.reopened(game_link(SAM)[1:]).offers("standings")
    owner = owner_of(MINE, fragment=game_link(MINE)[1:])
    assert not owner.offers("standings")
    take_in(owner, JO)
    owner.press("Close", "standings")
    assert owner.screens == ["DealStandings"]


def test_par_is_worked_out_in_the_background_once_one_has_played(monkeypatch):
    monkeypatch.setattr(Player, "work", lambda _: None)
    player = owner_of(game_of("", seed="no par yet")._replace(par=None))
    assert standings(player, game_of("", seed="no par yet"))[-1] == "Par The adviser is playing…"
    assert player.screens == ["DealStandings"]


def test_par_comes_into_the_open_standings_without_a_notice_over_them():
    mine = game_of("", seed="par in view")._replace(par=None)
    player = owner_of(mine)
    lines = standings(player, mine)
    par = player.app.saves.game(mine.id).par
    assert f"Par What the adviser scores with the same tiles {par}" in lines
    assert f"Par is {par} points." in player.said and not player.offers("Show")


def test_a_stored_score_that_the_moves_do_not_bear_out_is_not_opened():
    player = owner_of(MINE)
    player.app.saves.friends.keep([JO._replace(score=999)], 1)
    standings(player)
    player.press(f"1 {named('Jo')}")
    assert player.screens == ["DealStandings"] and "This game is damaged" in player.text


def test_one_link_passes_the_standings_on_without_the_names_given_here():
    player = owner_of(MINE)
    take_in(player, JO, SAM, game_of("Jo", 1))
    standings(player)
    player.press("Pass the standings on")
    player.fill("Your name", "<b>Al</b>")
    assert "<b>Al" not in html(player.tree)
    player.press("Send the standings")
    link = player.device.calls[-1][1]
    assert link == element(player, "standings-link").attributes["value"]
    other = Player(link.partition("#")[2])
    assert other.screens == ["DealStandings"] and maps(other) == 0
    assert set(kept(other)) == {(("<b>Al</b>",), MINE.score), (("Jo",), JO.score), (("Sam",), SAM.score)}
    player.run(do(open_link, link))
    assert len(kept(player)) == 3


def test_a_daily_result_carries_its_game_under_the_name_in_view():
    result = game_of("", day=TODAY)
    player = owner_of(result._replace(players=("Private",)), fragment=game_link(result)[1:])
    player.press("Share the result")
    player.fill("Your name", "Al")
    player.press("Send the result")
    text = player.device.calls[-1][1]
    sent = read_link(text).record
    assert (sent.players, sent.moves, sent.day) == (("Al",), result.moves, TODAY)

    friend = Player()
    friend.run(do(open_link, text))
    assert maps(friend) == 0
    friend.press("Play this deal", "next-spot", "place")
    begun = friend.table.record
    assert begun.day == TODAY
    friend.run(do(open_link, url(game_of("Jo", day=TODAY))))
    friend.press("Continue your game")
    assert friend.table.record.id == begun.id


def test_a_deleted_daily_game_keeps_its_place_and_is_no_friends_when_it_comes_back():
    result = game_of("", day=TODAY)
    player = owner_of(result)
    player.press("My games", "Delete")
    assert take_in(player, result) == ["Your own: 1"]
    assert f"1 You 0 undos · 0 hints {result.score}" in standings(player, result)
    player.run(go(Route.DAILY))
    player.press("Share the result", "Send the result")
    assert player.device.calls[-1][1].endswith(f"#daily={TODAY}")


def test_the_way_back_leads_to_the_real_game_and_not_to_practice():
    theirs = game_of("Jo")
    player = Player(game_link(theirs)[1:])
    player.press("Play this deal", "next-spot", "place")
    real = player.table.record.id
    player.run(go(ToStandings(theirs.setup)))
    player.press("1 ", "Look anyway", "Watch the replay", "Play on from here")
    practice = player.table.record.id
    for finished in (False, True):
        if finished:
            player.run(do(App.resume, practice))
            player.finish()
        player.run(go(ToStandings(theirs.setup)))
        player.press("Continue your game")
        assert player.table.record.id == real
