"""What is said to separate two moves does so, and is true."""

import pytest

from game.adviser.aftermath import aftermath
from game.adviser.contrast import Difference, contrast
from game.adviser.differences import arguments
from game.adviser.placing import survey_of
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from game.engine.chance import Chance
from game.engine.moves import Move
from game.text import LANGUAGES, Text
from game.ui.coach.comparing import SENTENCES, comparison
from tests.adviser.positions import KINDS_OF_GAME, sample
from tests.adviser.recount import check
from tests.games import random_move, scenario
from tests.matches import duel, quick_tasks, row

MEADOWS = ["MMMMMM"] * 6


def forest(value, *landscape, tile="FMMFMM", **more):
    return {"tasks": [f"{tile} task=F"], "markers": {"F": [value]}, "landscape": list(landscape), **more}


#: A scenario, its moves with the better and the other one last, and what is said.
CASES = [
    (forest(2, "FMMFMM", *MEADOWS), "0,0,0 1,0,0 0,1,0", "It completes Forest 2."),
    (forest(5, "GGGGGG", "FFFFFF", tile="FMMMMM"), "0,0,0 -1,0,0 1,0,0", "It does not cancel Forest 5."),
    (
        forest(4, "TMMTMM", "FFFFFF", "FFFFFF", "FFTFFT", tile="FMMMMM"),
        "0,0,0 -1,0,1 0,1,2",
        "It leaves 3 helpful tiles for Forest 4 instead of 1.",
    ),
    (
        forest(3, "FMMFMM", "FFFFFF", "FMMMMM", *MEADOWS),
        "0,0,0 1,0,0 0,1,0",
        "It leaves 2 tiles that can finish Forest 3 instead of 0.",
    ),
    (
        {"landscape": ["FFMMMM flags=F", "MMMMMM", *MEADOWS]},
        "0,0,0 1,0,0 -1,0,0",
        "It leaves the flag (Forest) 1 gap to fill instead of 2.",
    ),
    (
        {"landscape": ["TMMTMM"] * 4},
        "0,0,0 1,0,0 0,1,0",
        "It makes the longest line (Track) 2 long instead of 1 (tiles that extend it: 2).",
    ),
    (
        {"landscape": ["MMMMMM special=circus", "FFFFFF", "GGGGGG", *MEADOWS]},
        "0,0,0 1,0,0 0,1,0 2,0,0",
        "It leaves 4 cells to fill for “Circus” instead of 5.",
    ),
    (
        {"landscape": ["GGGGGG", "FFFFFF", *MEADOWS], "red_hearts": 1},
        "0,0,0 1,0,0 1,0,0+heart",
        "It saves the heart, which would match on 5 of 6 sides at most.",
    ),
    (
        {"landscape": ["FMMMMM flags=F", "FMMMMM"]},
        "0,0,0 1,0,3 1,0,0",
        "It ends the game with 2 points instead of 1.",
    ),
    (
        forest(5, "GGGGGG", *MEADOWS, warehouse=True),
        "0,0,0 swap 0,1,0",
        "It keeps this tile in the warehouse, as no task can use it now.",
    ),
    (
        forest(2, "FMMFMM", "GGGGGG", "GGGGGG", *MEADOWS, warehouse=True),
        "0,0,0 swap 0,1,0 swap 0,2,0",
        "It fetches the tile from the warehouse, which has a better place. It completes Forest 2.",
    ),
]


@pytest.mark.parametrize(("fields", "moves", "said"), CASES)
def test_a_comparison_tells_what_separates_two_moves(fields, moves, said):
    *earlier, better, other = moves.split()
    differences = answer(
        contrast(scenario(**fields, moves=earlier), (), Move.parse(better), Move.parse(other))
    )
    assert comparison(Text(), differences) == said


@pytest.mark.parametrize(
    ("better", "said"),
    [
        ("hearts", "It brings 3 hearts (Landscape tiles left: 1)."),
        ("old-oak", "It can score 4 points at once instead of 0."),
    ],
)
def test_picks_are_compared_by_what_they_bring(better, said):
    match = duel(row(range(4)), **quick_tasks(4, "MMMMMM"))
    picks = Move.parse(f"pick={better}"), Move.parse("pick=school")
    assert comparison(Text(), answer(contrast(match.sides[0], match.offers(0), *picks))) == said


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_every_number_about_any_two_moves_is_what_brute_force_counts(kind):
    chance, kinds = Chance("contrast", kind), set()
    for side, _ in (position for position in sample(kind)[1::2] if position[0].hand):
        better, other = random_move(side, chance), random_move(side, chance)
        told = answer(contrast(side, (), better, other))
        assert len(told) in (1, 2)
        if better.places and other.places:
            afters = (answer(aftermath(side, move)) for move in (better, other))
            told += tuple(argument.difference for argument in arguments(side, *afters))
        check(side, (), better, other, told)
        kinds.update(difference.kind for difference in told)
    assert len(kinds) > 3


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_the_parts_of_a_worth_add_up_to_it(kind):
    for side, _ in (position for position in sample(kind) if position[0].hand):
        survey, move = answer(survey_of(side, WEIGHTS)), side.placements()[-1]
        tried = side.hand, move.cell, side.hand.tile.turned(move.rotation)
        assert sum(survey.parts_after(*tried).values()) == pytest.approx(survey.worth_after(*tried))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_difference_has_a_sentence(language):
    for kind in SENTENCES:
        assert comparison(Text(language), [Difference(kind, 2, 1, "FG", 5, 3, "hill")]).endswith(".")
