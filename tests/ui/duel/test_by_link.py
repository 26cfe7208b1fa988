"""A Duel between two devices."""

from game.formats.link import game_link, read_link
from game.formats.record import Seat
from game.ui.core.markup import html
from tests.duels import BY_LINK, red_picks, whole_duel
from tests.player import Player
from tests.sharing import element, move, owner_of, paste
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
    assert tiles(bo) == [0, 0] and "challenges you to a Duel. You play Blue" in bo.said
    move(bo)
    assert tiles(bo) == [1, 1] and bo.table.playing
    move(bo)
    paste(ann, send(bo))
    assert "The link brought the other side’s move." in ann.said and tiles(ann) == [1, 1]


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


def test_nothing_tells_that_the_hidden_move_has_brought_a_pick():
    whole, positions = whole_duel("duel", BY_LINK)
    # Red leads a round and picks in it. Blue has seen all that came before.
    due = next(
        n for n, match in enumerate(positions) if red_picks(match) and match.sides[1] is match.opening[1]
    )
    sent = next(n for n in range(due, len(positions)) if positions[n].mover == 1)
    seen = []
    for moves in (whole.moves[:sent], (*whole.moves[: due - 1], harmless(positions[due - 1]))):
        bo = owner_of(whole._replace(moves=whole.moves[: due - 1], seats=BY_LINK[::-1]).scored(positions[0]))
        paste(bo, game_link(whole._replace(moves=moves)))
        seen.append([html(bo.tree), bo.said])
        bo.press("Menu", "My games")
        seen[-1].append(bo.text)
    assert sent > due and seen[0] == seen[1]


def harmless(match):
    return next(move for move in match.moves() if match.play(move).mover == 1)


def test_a_move_that_has_shown_the_friends_stands_and_one_that_has_not_can_be_undone():
    _, bo = pair()
    assert not bo.table.can_undo
    move(bo, 2)
    bo.press("undo")
    assert "If you have sent it already" in bo.text
    bo.press("Take it back")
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
    ann.press("undo", "Take it back", "rotate", "place")
    paste(ann, first)
    assert "went different ways" in ann.said and ann.table.side == 0
    assert read_link(first).record.seats == (Seat(), Seat("link"))


def test_home_and_a_reload_lead_back_to_the_wait():
    ann, bo = pair()
    paste(bo, send(ann))
    assert "no new moves" in bo.said
    for player, words in ((ann, "Round 1 · Waiting for"), (bo, "Round 1 · Your move")):
        player.press("Menu", "My games")
        assert words in player.text
    ann = ann.reopened()
    ann.press("Menu", "Home", "Continue your game")
    assert ann.offers("send")
