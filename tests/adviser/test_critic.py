import pytest

from game.adviser import critic, features, placing, search
from game.adviser.critic import Critic, network_for, shortlist
from game.adviser.learned import first, later
from game.adviser.network import Layer
from game.adviser.placing import Rated
from game.adviser.rating import rate
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.adviser.uses import LAST_STEP, STEP, best_gains, uses_of
from game.editions.registry import DEFAULT, deal
from game.engine.game import Game, Hand
from game.engine.markers import Fate
from game.engine.match import Match
from game.engine.moves import SWAP, Move
from tests.adviser.thinking import after_quick_moves
from tests.games import scenario


def test_the_shortlist_has_the_best_placements_that_differ_and_few_on_one_cell():
    rated = [Rated(9 - turn / 10, Move((0, 1), turn)) for turn in range(5)]
    rated += [Rated(8.2, SWAP), Rated(8, Move((1, 0))), Rated(8, Move((2, 0))), Rated(4, Move((3, 0)))]
    assert [str(move) for _, move in shortlist(rated)] == ["0,1,0", "0,1,1", "0,1,2", "1,0,0"]
    assert len(shortlist([Rated(-q / 10, Move((q, 0))) for q in range(30)])) == critic.CONTENDERS


def test_it_decides_among_the_contenders_whatever_poor_moves_are_rated_too():
    overruled = 0
    for count in range(6, 16):
        game = after_quick_moves(count, "critic", DEFAULT.all)
        rated = answer(rate(game, (), WEIGHTS))
        every = answer(rate(game, (), WEIGHTS, game.placements()))
        padded = rated + [each for each in every if each.worth < rated[-1].worth - critic.MARGIN]
        move = answer(search.decide(game, rated, WEIGHTS))
        assert answer(search.approves(game, rated, WEIGHTS, move))
        assert not answer(search.approves(game, every, WEIGHTS, every[-1].move))
        assert move == answer(search.decide(game, padded, WEIGHTS))
        overruled += move != rated[0].move
    assert overruled


def test_games_that_no_network_has_seen_are_left_to_the_estimate():
    short, duel = Game.start(deal("x", edition="short")), Match.start(deal("x", edition="duel")).sides[0]
    for game in (short, duel, scenario(landscape=["FFMMMM"] * 5)):
        game = game.play(game.placements()[0])._replace(hand=game.hand)
        rated = answer(rate(game, (), WEIGHTS))
        assert answer(search.judged(game, rated, WEIGHTS)) == rated[:1] != rated


@pytest.mark.parametrize("unlock", ["box-1", "box-2", "red-hearts", "warehouse"])
def test_only_a_first_game_has_the_first_network(unlock):
    assert network_for(after_quick_moves(5, "critic")) is first.NETWORK
    assert network_for(after_quick_moves(0, "critic", frozenset({unlock}))) is later.NETWORK


@pytest.mark.parametrize("network", [first.NETWORK, later.NETWORK], ids=["first", "later"])
def test_a_network_has_a_weight_for_each_feature(network):
    game = after_quick_moves(9, "critic")
    row = Critic(game, answer(placing.survey_of(game, WEIGHTS)), network).features(game.placements()[0])
    assert len(row) == 5 * features.TERRAIN_FEATURES + features.MAP_FEATURES
    area, line, whole, _ = (layer.units for layer in network)
    assert {len(unit) for unit in (*area, *line)} == {features.TERRAIN_FEATURES + 1}
    assert {len(unit) for unit in whole} == {2 * len(area) + features.MAP_FEATURES + 1}


def test_the_units_of_a_layer_do_not_disturb_each_other():
    layer = Layer([[3, -900, 1], [-2, 0, 0], [0, 700, -5]])
    assert layer.sums([1000, -40_000]) == [36_003_256, -2000, -28_001_280]
    assert layer.outputs([-512, 1]) == [0, 4, 0]


def test_the_gains_for_tasks_are_those_of_trying_every_unseen_tile_on_every_cell():
    tiles = ["FMMMMM", "GMMMMM", "FGMMMM", "GFMMMM", "FMMGMM", "VVMMMM", "TMMTMM", "FGVMMM"]
    game = scenario(
        tasks=["FFMMMF task=F", "GGMMMG task=G"],
        markers={"F": [2], "G": [4]},
        landscape=["MMMMMM", *tiles],
        moves=["0,0,0", "0,1,0"],
    )
    counted = []
    for tile in game.landscape:
        trials = (tasks for _, tasks in game._replace(hand=Hand(tile)).trials())
        steps = ([task.fate for task in tasks if task.size > task.before] for tasks in trials)
        counted.append(max(sum(LAST_STEP if f is Fate.COMPLETED else STEP for f in fates) for fates in steps))
    survey = answer(placing.survey_of(game, WEIGHTS))
    uses = [use for stand in survey.stands for use in uses_of(stand, None, survey.gaps)]
    found = {gain: tiles for gain, tiles, _ in best_gains(uses, survey.gaps, survey.forecast.pool)}
    assert found == {gain: counted.count(gain) for gain in (STEP + LAST_STEP, LAST_STEP, STEP)}
