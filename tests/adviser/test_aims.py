import pytest

from game.adviser.aims import card_behind, weights_for
from game.adviser.search import answer, best_move
from game.adviser.tuned import WEIGHTS
from game.editions.registry import DEFAULT, deal
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.markers import Fate, Marker, Settled
from tests.adviser.thinking import after_quick_moves, reshuffled
from tests.games import scenario

BOX_1 = frozenset({"box-1", "red-hearts"})
BUILDINGS = {"forest-cabin", "harvest-festival", "watchtower", "locomotive", "ship"}


def aimed_at(unlocks, game=None):
    return {id for id, _ in weights_for(DEFAULT, unlocks, game or Game.start(deal("aims", unlocks))).aims}


def aiming(card, game):
    return WEIGHTS._replace(aims=((card, DEFAULT.cards[card].aim(game)),))


def test_it_aims_only_for_cards_in_view():
    assert aimed_at(frozenset()) == aimed_at(DEFAULT.all) == set()
    assert aimed_at(BOX_1) == {"hearts-desire"}
    assert aimed_at(BOX_1 | {"hearts-desire"}) == BUILDINGS


def test_each_card_that_takes_more_than_points_has_an_aim():
    without = {id for id in DEFAULT.conditions if id not in aimed_at(DEFAULT.all - {id})}
    assert without == {"road-to-success", "balloon-launch-site"}


def test_it_does_not_aim_for_what_the_pieces_cannot_give():
    early = BOX_1 | {"box-2", "road-to-success"}
    assert aimed_at(early) == {"hearts-desire", "train-station", "harbor"}


@pytest.mark.parametrize(("left", "fate"), [((4, 4, 5, 5, 6), Fate.TOO_LARGE), ((), Fate.COMPLETED)])
def test_it_stops_once_a_card_is_out_of_reach_or_earned(left, fate):
    unlocks = BOX_1 | {"hearts-desire"}
    game = Game.dealt(deal("aims", unlocks))
    settled = Settled(Marker("F", 30 - sum(left)), (0, 0), fate, frozenset())
    game = game._replace(markers={**game.markers, "F": left}, settled=(settled,))
    assert aimed_at(unlocks, game) == BUILDINGS - {"forest-cabin"}


def test_the_aims_do_not_depend_on_what_is_hidden():
    unlocks = DEFAULT.all - {"flag-festival", "construction-site", "harbor", "ship"}
    game, chance = after_quick_moves(3, "aims", unlocks), Chance("aims")
    found = {weights_for(DEFAULT, unlocks, reshuffled(game, chance)) for _ in range(30)}
    assert found == {weights_for(DEFAULT, unlocks, game)}


def test_it_serves_the_task_that_a_card_needs_and_names_that_card():
    game = scenario(
        tasks=["FMMMMM task=F", "MMMGMM task=G"],
        markers={"F": [2], "G": [2]},
        landscape=["FGMMMM", "MMMMMM", "MMMMMM"],
        moves=["0,0,0", "-1,0,0"],
    )
    plain, fresh, cells = best_move(game), Game.start(deal("aims", BOX_1)), {}
    for card in ("forest-cabin", "harvest-festival"):
        weights = aiming("harbor", fresh)
        weights = weights._replace(aims=weights.aims + aiming(card, fresh).aims)
        cells[card] = (move := best_move(game, weights)).cell
        assert answer(card_behind(game, move, weights)) == ("" if move == plain else card)
    assert cells == {"forest-cabin": (1, 0), "harvest-festival": (-2, 0)}


def test_it_lengthens_the_stream_for_the_harbor_rather_than_complete_a_task():
    game = scenario(
        tasks=["FMMMMM task=F"],
        markers={"F": [2]},
        landscape=["MMMSMM", "FMSMMS", "MMMMMM", "MMMMMM"],
        moves=["0,0,0", "-1,0,0"],
    )
    assert (best_move(game).cell, best_move(game, aiming("harbor", game)).cell) == ((1, 0), (-2, 0))
