import json
from pathlib import Path

import pytest

from game.formats.link import LinkError, game_link, read_link
from game.formats.record import FAIR, LATE, WATCHED
from game.formats.save import Unreadable
from game.formats.save_game import read_game, write_game
from game.ui.core.actions import do, go
from game.ui.core.routes import Route
from game.ui.play import moves
from tests.campaigns import finished
from tests.player import Player
from tests.sharing import another_game, link_of, move


def fair_duel(opponent):
    player = Player()
    player.press("Duel")
    player.run(
        next(n for n in player.find_all("") if n.attributes.get("name") == "opponent").action, opponent
    )
    player.fill("Fair play", True)
    player.submit(seed="fair")
    return player


def test_there_are_no_hints_by_button_or_key_even_after_a_reload():
    player = fair_duel("bot").reopened()
    assert "Fair play" in player.text
    assert not player.offers("Hint")
    for intent in (moves.hint, moves.next_idea, moves.rate):
        player.run(do(intent))
    assert (player.table.turn.hint, player.table.record.hints) == (None, 0)
    assert "Fair play has no hints." in player.text


def test_a_move_goes_back_only_until_the_next_tile_has_been_seen():
    player = fair_duel("here")
    move(player, 1)
    assert player.table.can_undo
    move(player, 1)
    assert player.find("undo").attributes["aria-disabled"] == "true"
    player.run(do(moves.undo))
    assert len(player.table.record.moves) == 2
    assert "a move stands" in player.said


def test_it_binds_the_friend_at_the_other_end_of_a_link_and_holds_for_a_rematch():
    player = fair_duel("link")
    move(player, 1)
    assert Player(link_of(player).partition("#")[2]).table.fair
    player = fair_duel("bot")
    player.finish()
    assert "Fair play · No hints" in player.text
    player.app.saves.change_settings(fair=False)
    player.press("Rematch")
    assert player.table.fair


def test_a_game_and_its_rival_each_keep_their_remarks_in_a_save_and_a_link():
    rival = finished()._replace(remarks=frozenset({LATE}))
    record = another_game(finished())._replace(
        mode="challenge", rival=rival, remarks=frozenset({FAIR, WATCHED})
    )
    for read in (read_game(write_game(record)), read_link("#" + game_link(record)).record):
        assert (read.remarks, read.rival.remarks) == (record.remarks, rival.remarks)


def test_a_remark_of_a_later_release_is_not_passed_over():
    record = finished()._replace(remarks=frozenset({"assisted"}))
    with pytest.raises(Unreadable, match="newer"):
        read_game(write_game(record))
    with pytest.raises(LinkError, match="newer"):
        read_link("#" + game_link(record))


DAILY, ITS_SEED = "daily=short-2027-01-15", "seed=daily-short-2027-01-15&edition=short"


def fair_player(fragment):
    player = Player()
    player.app.saves.change_settings(fair=True)
    return player.reopened(fragment)


@pytest.mark.parametrize("first", [DAILY, ITS_SEED])
def test_it_says_so_if_an_earlier_game_has_shown_the_tiles(first):
    player = fair_player(first)
    move(player, 3)
    player = player.reopened(DAILY)
    if first == DAILY:
        player.press("Start afresh")
    assert player.table.record.remarks == {FAIR, WATCHED}


@pytest.mark.parametrize(("ahead", "remarks"), [(0, {FAIR}), (3, {FAIR, WATCHED})])
def test_it_says_so_if_the_deal_was_tried_on_the_side(ahead, remarks):
    player = fair_player(DAILY)
    move(player, 1)
    move(player.reopened(ITS_SEED), ahead)
    player = player.reopened(DAILY)
    player.finish()
    assert player.app.saves.game(player.table.record.id).remarks == remarks


def test_practice_afterwards_changes_no_result_and_my_games_has_the_remark():
    player = fair_player(DAILY)
    player.finish()
    move(player.reopened(ITS_SEED), 3)
    player = player.reopened(DAILY)
    player.app.save()
    assert player.table.record.remarks == {FAIR}
    player.run(go(Route.MY_GAMES))
    player.run(next(n for n in player.find_all("") if n.attributes.get("name") == "kind").action, "finished")
    assert "2027-01-15 · Fair play" in player.text


def test_a_rematch_has_a_new_deal_which_nobody_has_seen():
    player = fair_duel("bot")
    player.table.record = player.table.record._replace(remarks=frozenset({FAIR, WATCHED}))
    player.finish()
    player.press("Rematch")
    assert player.table.record.remarks == {FAIR}


def test_the_standings_open_on_the_kind_of_daily_deal_that_was_played():
    player = fair_player(DAILY)
    player.finish()
    player.run(go(Route.FRIENDS))
    assert f"You {player.table.record.score} point" in player.text


def test_frozen_samples_open():
    frozen = json.loads((Path(__file__).parents[2] / "frozen/remarks-2.json").read_text("utf-8"))
    saved, sent = read_game(frozen["save"]), read_link(frozen["link"]).record
    for read in (saved, sent):
        assert (read.score, read.remarks, read.rival.remarks) == (6, {FAIR, WATCHED}, {LATE})
    assert (saved.exercises, sent.exercises) == ((7, 2), None)
