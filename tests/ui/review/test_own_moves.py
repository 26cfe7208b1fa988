import json

import pytest

from game.formats.link import game_link
from game.formats.record import Seat
from game.formats.save import Unreadable
from game.formats.save_game import read_game, write_game
from game.ui.coach import reviews
from game.ui.core.actions import go
from game.ui.core.routes import Route, ToReview
from tests.player import Player
from tests.reviews import careless, make
from tests.sharing import owner_of


def reviewed(record):
    player = owner_of(record, fragment=game_link(record))
    player.press("Review the game")
    return player


def waiting(player, record=None):
    return player.app.saves.game((record or careless()).id).exercises


def at_the_puzzles(player):
    player = player.reopened()
    player.run(go(Route.PUZZLES))
    return player


def test_the_costliest_moves_come_back_until_they_are_bettered_without_help():
    player = at_the_puzzles(reviewed(careless()))
    first, second, third, *rest = reviews.review_of(careless()).costliest(0)
    assert waiting(player) == tuple(verdict.number for verdict in (first, second, third, *rest))

    player.press(f"Move {first.number + 1} ")
    make(player, first.best)
    player.press("Done")
    player.press(f"Move {second.number + 1} ", "Hint", "place", "Done")
    player.press(f"Move {third.number + 1} ")
    make(player, third.move)
    player.press("Show me", "Try again")
    make(player, third.best)
    player.press("Done")
    assert waiting(player) == tuple(verdict.number for verdict in (*rest, second, third))
    assert f"{len(rest) + 2} moves wait for a second try." in player.text

    player = player.reopened(game_link(careless()))
    player.press("Review the game")
    assert first.number not in waiting(player)


def test_the_puzzles_offer_to_review_a_game_that_has_had_no_review():
    player = at_the_puzzles(owner_of(careless()))
    player.press("Review the game", "Back")
    assert not player.offers("Review the game")
    assert "wait for a second try" in player.text
    assert "From your own games" not in at_the_puzzles(Player()).text


def test_only_moves_that_were_made_here_come_back():
    duel = careless("duel")
    positions = duel.positions()
    assert {positions[number].mover for number in waiting(reviewed(duel), duel)} == {0}
    assert min(waiting(reviewed(careless()._replace(received=20)))) >= 20
    theirs = careless()._replace(received=len(careless().moves))
    player = owner_of(theirs)
    player.run(go(ToReview(theirs)))
    assert waiting(player) is None


def test_an_undo_drops_the_exercises_with_the_end_that_they_belonged_to():
    player = reviewed(careless())
    player.press("Back", "undo")
    assert waiting(player) is None


@pytest.mark.parametrize("exercises", [None, (), (7, 0)])
def test_exercises_are_saved_as_they_are(exercises):
    record = careless()._replace(exercises=exercises)
    assert read_game(json.loads(json.dumps(write_game(record)))) == record


@pytest.mark.parametrize("exercises", [[-1], [999], [1, 1], [True], ["1"], "1"])
def test_exercises_that_name_no_move_are_damage(exercises):
    with pytest.raises(Unreadable):
        read_game(write_game(careless()) | {"exercises": exercises})


def test_a_friends_moves_in_a_game_by_turns_are_no_exercises():
    record = careless()._replace(players=("Ana", "Jo"), seats=(Seat(), Seat("link")), stint=3)
    numbers = waiting(reviewed(record))
    assert numbers
    assert {number // 3 % 2 for number in numbers} == {0}
