"""A Duel against the computer."""

import pytest

from game.adviser import levels
from game.engine.match import PICKS_AT, completed
from game.formats.record import LEVELS
from game.ui.core.actions import do
from game.ui.play import moves
from tests.duels import against, red_picks
from tests.player import Player
from tests.sharing import link_of, move
from tests.ui.duel.steps import heads, seated_at, start, tiles


@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_game_with_picks_never_leaves_the_player_waiting(level):
    player = start("bot", level=level, picks=True)
    player.finish()
    assert player.table.finished and "The computer wins." in player.said
    blue = player.table.turns[1].game
    assert len(blue.picked) == sum(completed(blue) >= need for need in PICKS_AT)
    assert f"Computer ({level.title()})" in heads(player)[1]
    assert player.reopened().app.saves.games() == [player.table.record]


def test_its_move_does_not_depend_on_the_players():
    answers = set()
    for steps in range(1, 5):
        player = start("bot", level="casual")
        move(player)
        player.press(*["next-spot"] * steps, "place")
        answers.add(player.table.record.moves[3])
    assert len(answers) == 1


def test_it_thinks_during_the_players_turn_and_catches_up_if_it_had_no_time(monkeypatch):
    thoughts, turn = [], levels.turn
    monkeypatch.setattr(levels, "turn", lambda *given: thoughts.append(given) or turn(*given))
    patient, hasty = start("bot"), start("bot")
    assert len(thoughts) == 2 and tiles(patient) == [0, 0]
    move(patient, 3)
    for own in patient.table.record.moves[::2]:
        hasty.app.run(do(moves.play, own))  # No job runs in between.
    assert hasty.table.record.moves == patient.table.record.moves


def test_its_move_stays_hidden_while_the_player_picks():
    player = seated_at(red_picks, seats=against("casual"))
    match = player.table.position
    assert tiles(player)[1] == len(match.sides[1].board.tiles) - 1
    player.press("Red Hearts", "place")
    assert tiles(player)[1] == len(match.sides[1].board.tiles)


def test_undo_asks_once_takes_back_the_round_and_the_same_answer_comes_again():
    player = start("bot", level="casual")
    move(player, 3)
    played = player.table.record.moves
    player.press("undo")
    assert tiles(player) == [3, 3]
    player.press("Take it back", "undo")
    assert tiles(player) == [1, 1] and player.screens == []
    player = player.reopened()
    player.press("Redo", "Redo")
    assert player.table.record.moves == played


def test_what_it_scores_is_said_and_shown():
    player = start("bot", level="adviser")
    while not any(done.completed for done in player.table.turns[1].game.settled):
        move(player)
    assert "Computer: " in player.said and "done" in player.said
    assert "Computer: " in player.reopened().text


def test_a_game_that_stops_at_its_move_goes_on():
    """As one does that is taken up from a replay."""
    player = seated_at(lambda match: match.round == 5 and match.mover == 1, seats=against("beginner"))
    assert player.table.playing and tiles(player) == [6, 6]
    assert player.reopened().app.saves.games()[0].moves == player.table.record.moves


def test_a_link_brings_the_computer_along():
    player = start("bot", level="adviser")
    move(player, 2)
    friend = Player(link_of(player).partition("#")[2])
    move(friend)
    assert friend.table.record.seats == against("adviser") and tiles(friend) == [3, 3]


def test_the_setup_opens_as_the_last_duel_was():
    player = start("bot", level="adviser", picks=True)
    move(player)
    player.press("Menu", "New game")
    player.submit(seed="")
    assert player.table.record.seats == against("adviser") and player.table.record.unlocks
