from collections import Counter

import pytest

from game.adviser import lookahead, placing
from game.adviser.critic import Critic
from game.adviser.learned import first
from game.adviser.network import Layer, Network
from game.adviser.placing import Rated
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.adviser.unseen import unseen
from game.editions.registry import DEFAULT
from game.engine.chance import Chance
from game.engine.moves import Move
from tests.adviser.thinking import after_quick_moves, reshuffled
from tests.games import scenario

#: It corrects nothing.
SILENT = Network(*(Layer([[0] * len(unit) for unit in layer.units]) for layer in first.NETWORK))


def piles(game):
    return game.landscape, game.deal.put_away, game.tasks, game.markers


@pytest.mark.parametrize("unlocks", [frozenset(), DEFAULT.all], ids=["first", "all"])
def test_a_sample_is_a_game_that_the_players_cannot_tell_from_theirs(unlocks):
    game = after_quick_moves(9, "critic", unlocks)
    samples = [lookahead.sample(game, number) for number in range(lookahead.SAMPLES)]
    for number, sample in enumerate(samples):
        assert unseen(sample) == unseen(game)
        assert all(tile.plain for tile in sample.deal.put_away)
        assert piles(sample) == piles(lookahead.sample(reshuffled(game, Chance("samples")), number))
    assert len({sample.landscape[0] for sample in samples}) == lookahead.SAMPLES
    assert len(Counter(sample.tasks[0].task for sample in samples)) >= 3


def settled(game, *ranked):
    critic = Critic(game, answer(placing.survey_of(game, WEIGHTS)), SILENT)
    return answer(lookahead.settled(critic, [Rated(*each) for each in ranked]))[0].move


def test_a_close_call_goes_to_the_move_that_the_next_tile_makes_more_of():
    # Each of the next tiles completes both tasks, if they share a gap.
    game = scenario(
        tasks=["FMMMMM task=F", "GMMMMM task=G"],
        markers={"F": [2], "G": [2]},
        landscape=["FGMMMM", "FGMMMM"],
        moves=["0,0,0"],
    )
    together, apart = Move((1, -1), 1), Move((-1, 0), 3)
    assert settled(game, (0, apart), (0, together)) == settled(game, (0, together), (0, apart)) == together
    assert settled(game, (0, apart), (-2 * lookahead.CLOSE, together)) == apart
