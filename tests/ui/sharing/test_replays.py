import pytest

from game.adviser.search import best_move
from game.formats.link import game_link
from tests.campaigns import CAMPAIGN, after, finished
from tests.player import Player
from tests.reviews import careless
from tests.sharing import move, owner_of
from tests.words import Text

t = Text()
STEPS = len(finished().moves)


def watching(record=None):
    record = record or finished()
    player = owner_of(record, fragment=game_link(record))
    player.press("Watch the replay")
    return player


def test_the_slider_and_the_buttons_show_each_position_and_store_nothing():
    player = watching()
    stored, positions = dict(player.storage.items), finished().positions()
    for step in (0, STEPS, 30):
        player.run(player.find("Move").action, str(step))
        assert player.table.game.board.tiles == positions[step].board.tiles
    player.press("Next move", "Next move", "Previous move")
    assert player.said.startswith(f"Move 31 of {STEPS}, {positions[31].score()} points.")
    assert player.storage.items == stored


def test_leaving_a_replay_returns_to_where_it_was_begun():
    player = Player("seed=mine")
    move(player, 2)
    player = player.reopened(game_link(finished()))
    player.press("Watch their game", "Leave the replay")
    assert t("A challenge!") in player.text
    assert player.table.record.seed == "mine"


def test_leaving_the_replay_of_ones_own_game_returns_to_its_score_sheet():
    player = watching()
    player.press("Leave the replay")
    assert (player.table.record, player.table.saved) == (finished(), True)


def test_playing_on_is_practice_and_leaves_the_game_as_it_was():
    record = finished()._replace(mode="daily", day="2026-03-01", campaign=CAMPAIGN)
    player = watching(record)
    player.run(player.find("Move").action, "30")
    player.press("Play on from here")
    practice = player.table.record
    assert (practice.mode, practice.day, practice.campaign) == ("practice", "", "")
    assert practice.moves == after(30).moves
    assert t("Practice: this game counts for nothing.") in player.reopened().text
    player.finish()
    assert player.app.saves.game(record.id) == record


def test_there_is_nothing_to_play_on_at_the_end():
    player = watching()
    player.run(player.find("Move").action, str(STEPS))
    assert player.find("Play on from here").attributes["aria-disabled"] == "true"


def ticks(player):
    """Let the timers run out, and return how long each was."""
    waits = []
    while timers := [call for call in player.device.calls if call[0] == "after"]:
        player.device.calls.clear()
        for _, wait, action in timers:
            waits.append(wait)
            player.run(action)
    return waits


def test_it_plays_by_itself_to_the_end_and_lingers_on_the_marks():
    player = watching(careless())
    player.press("Play by itself", "Pause", "Play by itself")
    waits = ticks(player)
    assert (player.table.finished, player.offers("Pause")) == (True, False)
    assert len(set(waits)) == 2
    # The run that was paused has made no move of its own since.
    assert len(waits) == len(careless().moves) - 2
    player.press("Play by itself")
    assert player.table.step == 1


def test_a_step_by_hand_or_leaving_stops_it():
    for stop in ("Previous move", "Leave the replay"):
        player = watching(careless())
        replay = player.table
        player.press("Play by itself", stop)
        step = replay.step
        ticks(player)
        assert (replay.step, replay.running) == (step, None)


@pytest.mark.parametrize("edition", ["short", "duel"])
def test_a_hint_at_any_position_is_for_the_next_move_and_counts_for_nothing(edition):
    record = careless(edition)
    player = watching(record)
    stored = dict(player.storage.items)
    player.run(player.find("Move").action, "11")
    player.press("Hint")
    position = record.positions()[11]
    game = position.sides[record.mover(position)]
    assert player.table.ghost() == (game.hand.tile, best_move(game))
    assert player.table.game.board.tiles == game.board.tiles
    assert player.said.startswith("Hint for the next move: It")
    player.press("Next move")
    assert "Hint for the next move" not in player.text
    assert player.storage.items == stored
