"""A hint's ideas differ, its reasons are true and new, and its judge is fair."""

from functools import cache

import pytest

from game.adviser.ideas import PREVIEWED, hint
from game.adviser.search import answer, best_move
from game.adviser.tuned import WEIGHTS
from game.engine.chance import Chance
from game.engine.moves import Move
from game.ui.coach.comparing import SENTENCES
from tests.adviser.positions import KINDS_OF_GAME, sample
from tests.adviser.recount import OPINIONS, check
from tests.adviser.thinking import reshuffled
from tests.games import random_move, scenario

MEADOWS = ["MMMMMM"] * 6
FOREST_TWO = {"tasks": ["FMMFMM task=F"], "markers": {"F": [2]}, "moves": ["0,0,0"]}


def hint_for(side, offers=()):
    return answer(hint(side, offers, WEIGHTS))


@cache
def hinted(kind):
    return [(side, offers, hint_for(side, offers)) for side, offers in sample(kind)]


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_the_ideas_are_legal_moves_on_different_cells_with_true_reasons(kind):
    for side, offers, (ideas, *_) in hinted(kind):
        cells = [idea.move.cell for idea in ideas if idea.move.places]
        assert 1 <= len(ideas) <= 3 and len(set(cells)) == len(cells)
        for move, reasons, rival in ideas:
            assert move.pick in {pick.id for pick in offers} if offers else not side.why_not(move)
            assert reasons and {reason.kind for reason in reasons} <= SENTENCES.keys()
            check(side, offers, move, rival, reasons)


def test_no_reason_for_a_placement_is_in_its_preview_and_few_are_vague():
    ideas = [idea for kind in KINDS_OF_GAME for *_, found in hinted(kind) for idea in found.ideas]
    kinds = [reason.kind for idea in ideas if idea.move.places for reason in idea.reasons]
    assert PREVIEWED.isdisjoint(kinds)
    assert sum(kind in OPINIONS for kind in kinds) < len(ideas) / 10


def test_a_hint_is_the_adviser_s_move_and_knows_nothing_of_the_order_of_the_piles():
    chance = Chance("hints")
    for side, _, found in hinted("everything")[:-1:3]:
        assert found.move == best_move(side)
        assert hint_for(reshuffled(side, chance)).ideas == found.ideas


def test_cells_that_serve_alike_are_one_idea():
    assert len(hint_for(scenario(landscape=["FFFFFF", "GGGGGG", *MEADOWS], moves=["0,0,0"])).ideas) == 1
    game = scenario(**FOREST_TWO, landscape=["FMMFMM", "FFFFFF", *MEADOWS])
    assert [game.play(idea.move).score() for idea in hint_for(game).ideas] == [2, 0]


def test_the_judge_rates_a_move_by_how_far_it_is_behind():
    found = hint_for(scenario(**FOREST_TWO, landscape=["FMMFMM", "FFFFFF", *MEADOWS]))
    (q, _), rotation = found.move[:2]
    assert found.verdict(found.move._replace(rotation=(rotation + 3) % 6)).grade == "best"
    assert found.verdict(Move((-q, 0))).grade == "even"
    grade, differences = found.verdict(Move((0, 1)))
    assert (grade, differences[0].kind) == ("close", "completes")
    five = {**FOREST_TWO, "tasks": ["FMMMMM task=F"], "markers": {"F": [5]}}
    found = hint_for(scenario(**five, landscape=["GGGGGG", *["FFFFFF"] * 12]))
    assert found.verdict(Move((1, 0))).grade == "behind"


def test_at_the_end_the_judge_counts_a_forgotten_heart_exactly():
    found = hint_for(scenario(landscape=["FFFFFF", "FFFFFF"], moves=["0,0,0"], golden_hearts=1))
    grade, ((kind, ours, theirs, *_),) = found.verdict(Move((1, 0), 4))
    assert (grade, kind, ours, theirs) == ("close", "final", 2, 0)


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_any_move_gets_a_true_verdict_however_the_map_is_turned(kind):
    chance = Chance("verdicts", kind)
    for side, offers, found in hinted(kind):
        move = found.ideas[-1].move if offers else random_move(side, chance)
        verdict = found.verdict(move)
        check(side, offers, found.move, move, verdict.differences)
        assert found.turned(1).turned(-2).verdict(move.turned(-1)) == verdict
