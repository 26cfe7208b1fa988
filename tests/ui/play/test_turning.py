"""Turning the map changes how it lies on the screen, and nothing of the game."""

import pytest

from game.engine.score import totals
from game.formats.link import read_link
from game.ui.core.actions import do
from game.ui.play import keys, moves, turning
from tests.duels import against, duel_until, is_over, red_places
from tests.games import EVERYTHING, random_record
from tests.player import MemoryStorage, Player
from tests.sharing import link_of
from tests.tour.table import stored, well_played

TURN = keys.KEYS["o"]


@pytest.mark.parametrize("sixths", range(1, 6))
def test_no_rule_knows_a_direction(sixths):
    for record in (
        random_record(str(sixths), EVERYTHING),
        well_played("tour", EVERYTHING),
        duel_until(is_over),
    ):
        turned = record._replace(moves=tuple(move.turned(sixths) for move in record.moves))
        ends = (game.positions()[-1].sides for game in (record, turned))
        for one, other in zip(*ends, strict=True):
            assert totals(one.score_lines()) == totals(other.score_lines())
            assert one.board.tiles.keys() != other.board.tiles.keys()


def test_a_turned_game_is_saved_shared_undone_and_redone_as_an_unturned_one():
    whole = well_played("tour", limit=30)
    player = Player(storage=MemoryStorage(stored(whole._replace(moves=whole.moves[:28]))))
    player.run(TURN)
    player.run(do(moves.play, whole.moves[28].turned(1)))
    player.run(TURN)
    player.run(do(moves.play, whole.moves[29].turned(2)))
    assert player.table.record.moves == read_link(link_of(player)).record.moves == whole.moves
    player.press("undo")
    assert player.table.turn.move == whole.moves[29].turned(2)
    player.run(keys.KEYS["Shift+o"])
    assert player.table.turn.move == whole.moves[29].turned(1)
    player = player.reopened()
    player.press("Redo")
    assert player.table.record.moves == whole.moves
    assert [*player.table.game.board.tiles] == [move.turned(1).cell for move in whole.moves]


def test_in_a_duel_only_ones_own_map_turns_and_the_computer_plays_as_before():
    record = duel_until(red_places(10), seats=against("casual"))
    straight, turned = (Player(storage=MemoryStorage(stored(record))) for _ in range(2))
    turned.run(TURN)
    for _ in range(3):
        move = straight.table.position.moves()[0]
        straight.run(do(moves.play, move))
        turned.run(do(moves.play, move.turned(1)))
    assert turned.table.record.turned == (1, 0) and turned.table.record.moves == straight.table.record.moves


def test_a_turn_is_offered_only_where_it_makes_small_cells_larger():
    player = Player(storage=MemoryStorage(stored(well_played("benchmark", limit=40))))
    player.run(do(turning.measure, 1400, 900))
    assert not player.offers("Turn the map to fit")
    narrow = min(((300, 900), (900, 300)), key=lambda room: turning.cell_width(player.table.game.board, room))
    player.run(do(turning.measure, *narrow))
    before = turning.cell_width(player.table.game.board, narrow)
    player.press("Turn the map to fit")
    assert turning.cell_width(player.table.game.board, narrow) > 1.12 * before
    assert not player.offers("Turn the map to fit")
