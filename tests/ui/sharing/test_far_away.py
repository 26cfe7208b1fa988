"""Games by turns: seats, several tiles a turn, what a link brings, and whose turn it is."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from game.editions.registry import DEFAULT
from game.engine.chance import Chance
from game.engine.moves import SWAP
from game.formats.daily import daily_seed
from game.formats.link import game_link, read_link
from game.formats.record import Record
from game.formats.save import Unreadable
from game.formats.save_game import read_game, write_game
from game.ui.arriving import hear_of_other_tab
from game.ui.core.actions import do
from game.ui.play import moves
from game.ui.review.exercise import Exercise
from game.ui.sharing import whose_turn
from game.ui.sharing.links import open_link
from tests.duels import BY_LINK, duel_until, red_places
from tests.far_games import AWAY, HERE, far_game
from tests.games import random_move, random_record
from tests.player import Player, walk
from tests.tour.table import well_played

THREE = ("Ann", "Jo", "Sam")
FROZEN = json.loads((Path(__file__).parents[2] / "frozen/turns-2.json").read_text("utf-8"))


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def at(record):
    player = Player()
    player.run(lambda app: app.begin(record))
    return player


def take_turn(player):
    """Returns the link that is then sent."""
    player.finish()
    player.press("send")
    if player.screens:
        player.press("Send the game", "Close")
    return player.device.calls[-1][1]


def opens(player, link):
    player.run(do(open_link, link))
    return player


def rings(player):
    return sum(node.attributes.get("class") == "ring" for node in walk(player.tree))


def spoilt():
    """A game in which tasks are lost: the adviser begins, and then every chance to lose one is taken."""
    record, chance = well_played("tour", limit=20), Chance("spoilt", "moves")
    game = record.positions()[-1]
    while not game.finished:
        losing = (m for m in game.placements() if any(not t.completed for t in game.play(m).events.settled))
        move = next(losing, None) or random_move(game, chance)
        game, record = game.play(move), record._replace(moves=(*record.moves, move))
    return record


def set_up(*names):
    player = Player()
    player.press("Free play")
    assert "Tiles a turn" not in player.text
    player.fill("With someone far away", True)
    for n, name in enumerate(names, 1):
        if n > 2:
            player.press("Add a player")
        player.fill(f"Player {n}", name)
    return player


def test_the_setup_offers_a_dozen_messages_and_leaves_the_usual_players_alone():
    ann = set_up("Ann", "Jo")
    assert "About 11 messages" in ann.text
    ann.fill("1", "1")
    assert "About 65 messages" in ann.text
    ann.submit(seed="")
    record = ann.table.record
    assert (record.players, record.seats, record.stint) == (("Ann", "Jo"), (HERE, AWAY), 1)
    assert ann.table.playing
    assert ann.app.saves.settings.players == ()


def test_a_device_with_two_seats_sends_after_both():
    ann = set_up("Ann", "Bob", "Jo")
    ann.fill("\u2068Bob\u2069 is far away", False)
    ann.submit(seed="oak")
    jo = opens(Player(), take_turn(ann))
    assert jo.table.record.seats == (AWAY, AWAY, HERE)
    assert "12 new tiles from Ann, Bob" in plain(jo.text)


def test_both_see_the_end_of_their_common_game():
    players = [at(far_game()), Player()]
    while not (players[0].table.finished and players[1].table):
        assert not players[1].table or not players[1].table.playing
        opens(players[1], take_turn(players[0]))
        if players[1].table.finished:
            break
        players.reverse()
    last, other = players
    assert other.screens == []
    assert other.table.record.score == last.table.record.score is not None
    assert rings(other) and not rings(other.reopened(game_link(last.table.record)[1:]))
    assert not other.offers("send") and not other.offers("undo")
    other.press("Challenge a friend", "Send the game")
    assert opens(Player(), other.device.calls[-1][1]).screens == ["Invitation"]
    other.press("Close", "Play again")
    assert other.table.playing and other.table.record.stint == 3


def test_new_tiles_are_marked_and_told_until_one_has_moved():
    ann = at(far_game(6, stint=6))
    opens(ann, game_link(far_game(12, stint=6, seats=(AWAY, HERE))))
    for player in (ann, ann.reopened()):
        assert rings(player) == 6
        assert "6 new tiles from Jo" in plain(player.text)
        assert "6 new tiles from Jo" in plain(player.said)
        assert "Ann’s turn, tile 1 of 6" in plain(player.said)
    ann.press("next-spot", "place")
    assert not rings(ann) and "new tiles" not in ann.text


def test_the_report_accounts_for_every_task_and_flag():
    told = set()
    for whole in (well_played("tour"), spoilt()):
        whole = whole._replace(players=("Ann", "Jo"), seats=(HERE, AWAY), score=None)
        for end, (before, now) in enumerate(pairwise(whole.positions()[:-1]), 1):
            if now.events.settled or now.events.closed_flags:
                text = at(whole._replace(moves=whole.moves[:end], arrived=(end - 1, end))).text
                fates = {"Completed:" if task.completed else "Lost:" for task in now.events.settled}
                fates |= {"flag closed"} if now.events.closed_flags else set()
                assert {word for word in ("Completed:", "Lost:", "flag closed") if word in text} == fates
                assert now.score() == before.score() or f"+{now.score() - before.score()} point" in text
                told |= fates
    assert told == {"Completed:", "Lost:", "flag closed"}


def test_undo_stays_within_the_turn_and_asks_once_it_may_have_been_sent():
    jo = opens(Player(), take_turn(at(far_game())))
    assert not jo.table.can_undo
    jo.finish()
    jo.press("undo", "Take it back", "undo", "undo")
    assert len(jo.table.record.moves) == 3 and not jo.table.can_undo


def test_anothers_turn_is_played_only_on_purpose_and_only_once():
    ann = at(far_game(3))
    ann.run(do(moves.play, far_game(4).moves[3]))
    assert len(ann.table.record.moves) == 3 and not ann.offers("place")
    ann.press("Play for", "Play this turn")
    ann.finish()
    assert (len(ann.table.record.moves), ann.table.record.seats) == (9, (HERE, AWAY))
    assert "Send to Jo" in plain(ann.text)


def test_a_swap_and_a_heart_belong_to_the_turn_of_their_tile():
    record = far_game(0, stint=6, edition="classic", unlocks=frozenset(DEFAULT.unlocks))
    ann = at(record)
    while ann.table.playing:
        if not ann.table.game.why_not(SWAP):
            ann.run(do(moves.swap))
        ann.run(do(moves.next_heart))
        ann.press("next-spot", "place")
    sent = ann.table.record
    assert SWAP in sent.moves and any(move.heart for move in sent.moves)
    jo = opens(at(record._replace(seats=(AWAY, HERE))), take_turn(ann))
    assert jo.table.playing and rings(jo) == 6 and whose_turn.is_due(jo.table.record)


def test_a_group_chat_brings_links_twice_late_and_to_everyone():
    ann = at(far_game(players=THREE))
    first = take_turn(ann)
    jo, sam = opens(Player(), first), Player(first.partition("#")[2]).reloaded()
    assert jo.screens == sam.screens == ["Seating"] and not sam.app.saves.games()
    jo.press("Open the game")
    sam.fill("Jo", False)
    sam.fill("Sam", True)
    sam.press("Open the game")
    assert "Waiting for Jo" in plain(sam.text) and not sam.offers("send")
    second = take_turn(jo)
    for link in (second, first, second):
        for player in (ann, jo, sam):
            opens(player, link)
        assert [player.table.playing for player in (ann, jo, sam)] == [False, False, True]
        assert [rings(player) for player in (ann, jo, sam)] == [3, 0, 6]
        assert [len(player.app.saves.games()) for player in (ann, jo, sam)] == [1, 1, 1]


def test_ones_own_link_on_a_second_device_can_be_put_right():
    tablet = opens(Player(), take_turn(at(far_game())))
    tablet.press("That is not me")
    tablet.fill("Jo", False)
    assert tablet.find("Open the game").attributes["aria-disabled"] == "true"
    tablet.fill("Ann", True)
    tablet.press("Open the game")
    assert tablet.reopened().table.record.seats == (HERE, AWAY)


def test_an_end_that_is_new_here_may_be_ones_own_or_a_challenge():
    link = game_link(far_game(None))
    jo, stranger = opens(Player(), link), opens(Player(), link)
    jo.press("Open the game")
    stranger.press("None of them")
    assert jo.table.finished and stranger.screens[-1] == "Invitation"


def test_a_turn_that_is_sent_anew_keeps_the_seat_and_is_due_once():
    ann = at(far_game())
    jo = opens(Player(), take_turn(ann))
    ann.press("undo", "Take it back", "next-spot", "next-spot", "place")
    jo.device.time += 60
    opens(jo, take_turn(ann))
    assert len(jo.app.saves.games()) == 2 and rings(jo) == 1
    opens(ann, take_turn(jo))
    assert ann.table.playing and whose_turn.due_games(jo.app.saves) == []


def test_a_second_tab_follows_a_link_that_the_first_has_opened():
    ann = at(far_game(3))
    tab = ann.reopened()
    opens(ann, game_link(far_game(6, seats=(AWAY, HERE))))
    tab.run(do(hear_of_other_tab, None))
    assert tab.table.playing and rings(tab) == 3


def test_a_reply_to_a_challenge_goes_without_seats():
    ours = far_game(None)
    reply = read_link(game_link(ours._replace(rival=ours.at_one_table()))).record
    assert reply.rival and not reply.seats


def test_the_review_lets_one_try_anybodys_move_again():
    ann = at(far_game(None, arrived=(3, 6)))
    ann.run(lambda app: app.sit(Exercise(app, ann.table.record, 4, None)))
    assert ann.table.playing and ann.table.player == "Jo"


def test_an_export_holds_all_and_a_fellow_players_leaves_the_seats_alone():
    jo = opens(Player(), take_turn(ann := at(far_game())))
    jo.finish()
    tablet = Player()
    for player in (tablet, ann):
        player.app.saves.apply_import(player.app.saves.plan_import(jo.app.saves.export(0)))
    assert tablet.app.saves.games() == jo.app.saves.games()
    (game,) = ann.app.saves.games()
    assert (game.seats, game.arrived) == ((HERE, AWAY), (3, 6))


def test_home_leads_to_the_games_that_are_due_and_replays_none(monkeypatch):
    ann = at(far_game(3))
    duel = duel_until(red_places(2), seats=BY_LINK, players=("Ann", "Kim"))._replace(
        id="aaaaaaaaaaaa", time=2
    )
    for record in (duel.scored(duel.positions()[-1]), far_game(6, id="bbbbbbbbbbbb", time=1)):
        ann.app.saves.put_game(record)
    ann = ann.reopened()
    with monkeypatch.context() as patch:
        patch.delattr(Record, "positions")
        ann.press("Menu", "Home")
    due = ann.find_all("Your move \u2068Ann\u2069, \u2068Jo\u2069 · Short game")
    assert len(due) == 1 and "primary" in ann.find("Your move").attributes["class"]
    ann.press("Your move")
    assert ann.table.record.id == duel.id
    assert whose_turn.is_due(duel._replace(due=None))
    ann.press("Menu", "My games")
    assert "3 moves made · Waiting for Jo" in plain(ann.text)


def test_home_says_that_todays_deal_is_played():
    player = Player()
    assert "Today’s is played" not in player.text
    day = player.device.day(player.device.time)
    player.app.saves.put_game(random_record(daily_seed(day), mode="daily", day=day))
    player.draw()
    assert "Today’s is played" in player.text


def test_frozen_samples_open():
    saved, sent = read_game(FROZEN["save"]), read_link(FROZEN["link"]).record
    assert (saved.seats, saved.stint, saved.arrived) == ((HERE, AWAY, AWAY), 3, (3, 9))
    assert (sent.players, sent.seats, sent.stint, sent.moves) == (THREE, saved.seats, 3, saved.moves)
    assert read_game(FROZEN["duel"]).due == 0


def test_seats_have_a_form_that_earlier_releases_refuse():
    """To them, a person's seat with anything after its kind comes from a later release."""
    assert write_game(far_game(stint=1))["seats"] == ["here:1", "link:1"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seats": ["here:3", "link:4"]}, "newer"),
        ({"seats": ["here:0", "link:0"]}, "newer"),
        ({"seats": ["here:13", "link:13"]}, "newer"),
        ({"seats": ["here:3", "bot:3"]}, "newer"),
        ({"mode": "campaign"}, "damaged"),
        ({"arrived": [0, 7]}, "damaged"),
        ({"arrived": ["0", 1]}, "damaged"),
        ({"due": 2}, "damaged"),
    ],
)
def test_odd_fields_are_refused(fields, cause):
    with pytest.raises(Unreadable) as error:
        read_game(write_game(far_game(6)) | fields)
    assert error.value.cause == cause
