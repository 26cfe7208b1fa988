"""A Duel between two devices."""

from game.formats.link import read_link
from game.formats.record import Seat
from game.ui.core.markup import html
from tests.player import Player
from tests.sharing import element, move, paste
from tests.ui.duel.steps import start, tiles


def send(player):
    player.press("send")
    return player.device.calls[-1][1]


def pair(picks=False):
    ann, bo = start("link", "Ann", "Bo", picks=picks), Player()
    move(ann)
    paste(bo, send(ann))
    return ann, bo


def test_each_device_owns_a_side_and_a_link_carries_two_moves():
    ann, bo = pair()
    assert ann.table.record.seats == bo.table.record.seats[::-1] == (Seat(), Seat("link"))
    assert "Waiting for \u2068Bo" in ann.text and not ann.offers("place")
    assert tiles(bo) == [0, 0]
    move(bo)
    assert tiles(bo) == [1, 1] and bo.table.playing
    move(bo)
    paste(ann, send(bo))
    assert "The link brought 2 new moves." in ann.said and tiles(ann) == [1, 1]


def test_nothing_on_the_page_tells_the_hidden_move():
    pages = set()
    for turns in range(3):
        ann, bo = start("link", "Ann", "Bo"), Player()
        ann.table.record = ann.table.record._replace(id="0123456789ab")
        ann.press(*["rotate"] * turns, "place")
        paste(bo, send(ann))
        seen = [html(bo.tree), bo.said]
        for way in (["Menu", "Score so far"], ["Close", "Menu", "My games"]):
            bo.press(*way)
            seen.append(html(bo.tree))
        pages.add(tuple(seen))
    assert len(pages) == 1


def test_a_move_that_has_shown_the_friends_stands_and_one_that_has_not_can_be_undone():
    _, bo = pair()
    assert not bo.table.can_undo
    move(bo, 2)
    bo.press("undo")
    assert tiles(bo) == [1, 1] and not bo.table.can_undo


def test_a_whole_game_ends_alike_on_both_devices_and_the_rematch_keeps_the_tally():
    players, messages = pair(picks=True), 1
    for game in range(2):
        while not all(player.table.finished for player in players):
            players = players[::-1]
            players[0].finish()
            paste(players[1], send(players[0]))
            messages += 1
        first, second = (player.table.record for player in players)
        assert (first.moves, first.score, first.blue_score) == (second.moves, second.score, second.blue_score)
        if not game:
            assert messages <= players[0].table.position.round + 1
            players[1].press("Rematch")
            move(players[1])
            paste(players[0], send(players[1]))
            players = players[::-1]
    assert html(element(players[0], "tally")) == html(element(players[1], "tally"))


def test_a_link_that_is_opened_again_or_by_its_sender_changes_no_seat():
    ann, bo = pair()
    first = send(ann)
    move(bo, 2)
    paste(bo, first)
    assert "older than your copy" in bo.said and tiles(bo) == [1, 2]
    ann.press("undo", "rotate", "place")
    paste(ann, first)
    assert "went different ways" in ann.said and ann.table.side == 0
    assert read_link(first).record.seats == (Seat(), Seat("link"))


def test_home_and_a_reload_lead_back_to_the_wait():
    ann, _ = pair()
    ann = ann.reopened()
    ann.press("Menu", "Home", "Continue your game")
    assert ann.offers("send")
