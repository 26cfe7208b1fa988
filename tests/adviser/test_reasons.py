import pytest

from game.adviser.reasons import KINDS, Advice, Reason, reasons_for, reasons_for_pick
from game.engine.moves import Move
from game.text import LANGUAGES, Text
from game.ui.coach.advice import hint_remark
from tests.games import scenario
from tests.matches import duel, quick_tasks, row

FOREST_TASK = {"tasks": ["FMMFMM task=F"], "landscape": ["FMMFMM"]}
#: Three tasks that lie out of the way, so that Forest 4 is still to come.
QUEUE = {
    "tasks": ["MMGMMM task=G", "MMMMMV task=V", "MMMMMV task=V", "FFFFFF task=F"],
    "markers": {"G": [9], "V": [9, 9], "F": [4]},
}
WRAPAROUND = {"tasks": ["MMMMMM task=W"], "markers": {"W": [3]}, "landscape": ["GGGGGG"]}
DOUBLE = {"tasks": ["FMMGMM task=FG"], "markers": {"FG": [5]}, "landscape": ["FMMFMM", "FMMFMM", "GMMGMM"]}

#: A scenario whose last move has these reasons, while a meadow is still to come.
CASES = [
    ({**FOREST_TASK, "markers": {"F": [2]}}, "0,0,0 1,0,0", [Reason("completes", "F", 2, 2)]),
    ({**FOREST_TASK, "markers": {"F": [5]}}, "0,0,0 1,0,0", [Reason("grows-task", "F", 5, 2)]),
    ({**FOREST_TASK, "markers": {"F": [5]}}, "0,0,0", [Reason("starts-task", "F", 5, 1)]),
    # No tile to come shows forest, so this task has no room to grow.
    ({**FOREST_TASK, "markers": {"F": [5]}, "landscape": ["GGGGGG"]}, "0,0,0", [Reason("aside")]),
    (
        {"tasks": ["FMMMMM task=F"], "markers": {"F": [5]}, "landscape": ["GGGGGG"]},
        "0,0,0 1,0,0",
        [Reason("frees-task", "F", 5)],
    ),
    (
        {"tasks": ["FMMMMM task=F"], "markers": {"F": [5]}, "landscape": ["GGGGGG", "FFFFFF"]},
        "0,0,0 1,0,0",
        [Reason("gives-up", "F", 5)],
    ),
    (
        {**QUEUE, "landscape": ["FMMMMM", "FMMFMM"]},
        "0,0,0 0,-1,0 1,-1,0 1,0,0 2,0,0",
        [Reason("prepares", "F", 4, 2)],
    ),
    ({"landscape": ["FMMMMM flags=F", "FMMMMM"]}, "0,0,0 1,0,3", [Reason("closes-flag", "F", points=2)]),
    ({"landscape": ["FMMMMM flags=F", "FFFFFF"]}, "0,0,0 1,0,3", [Reason("grows-flag", "F", points=2)]),
    ({"landscape": ["FFMMMM flags=F", "MMMMMM"]}, "0,0,0 1,0,0", [Reason("narrows-flag", "F")]),
    ({"landscape": ["FFMMMM", "FMMMMM flags=F"]}, "0,0,0 1,0,3", [Reason("places-flag", "F", points=2)]),
    (
        {"landscape": ["GGGGGG", "GGGGGG", "GMMMMM flags=G"]},
        "0,0,0 1,0,0",
        [Reason("awaits-flag", "G", points=2)],
    ),
    ({"landscape": ["TMMTMM", "TMMTMM"]}, "0,0,0 1,0,0", [Reason("lengthens-line", "T", points=2)]),
    (
        {"landscape": ["TMMTMM special=signalman", "TMMTMM crossings=1"]},
        "0,0,0 1,0,0",
        [Reason("card", points=2, card="signalman"), Reason("lengthens-line", "T", points=2)],
    ),
    (
        {"landscape": ["MMMMMM special=circus", "FFFFFF"]},
        "0,0,0 1,0,0",
        [Reason("nears-card", card="circus")],
    ),
    (
        {"landscape": ["FFFFFF", "MMMMMM special=hill"]},
        "0,0,0 1,0,0",
        [Reason("places-card", card="hill")],
    ),
    (
        {"landscape": ["GGGGGG", "GGGGGG"], "red_hearts": 1},
        "0,0,0 1,0,0+heart",
        [Reason("heart", points=1, card="red-hearts")],
    ),
    ({"landscape": ["GGGGGG", "FFFFFF"]}, "0,0,0 1,0,0", [Reason("aside")]),
    (WRAPAROUND, "0,0,0", [Reason("starts-wraparound", "W", 3, 0)]),
    (WRAPAROUND, "0,0,0 1,0,0", [Reason("surrounds", "W", 3, 1)]),
    (DOUBLE, "0,0,0", [Reason("starts-task", "FG", 5, 1)]),
    (DOUBLE, "0,0,0 1,0,0", [Reason("grows-double", "FG", 5, 2, part="F")]),
    # The grain is the smaller of the two.
    (DOUBLE, "0,0,0 1,0,0 2,0,0 -1,0,0", [Reason("grows-double", "FG", 5, 2, part="G")]),
    ({"landscape": ["GGGGGG", "FFFFFF"], "warehouse": True}, "swap", [Reason("store")]),
    ({"landscape": ["GGGGGG"] * 3, "warehouse": True}, "swap 0,0,0 swap", [Reason("fetch")]),
]
#: The same, for a move that ends the game.
ENDINGS = [
    ({**FOREST_TASK, "markers": {"F": [2]}}, "0,0,0 1,0,0", [Reason("completes", "F", 2, 2)]),
    ({**FOREST_TASK, "markers": {"F": [5]}}, "0,0,0 1,0,0", [Reason("last")]),
    ({**QUEUE, "landscape": ["FMMMMM", "FMMFMM"]}, "0,0,0 0,-1,0 1,-1,0 1,0,0 2,0,0", [Reason("last")]),
    ({"landscape": ["FFMMMM flags=F", "MMMMMM"]}, "0,0,0 1,0,0", [Reason("last")]),
    ({"landscape": ["MMMMMM special=circus", "FFFFFF"]}, "0,0,0 1,0,0", [Reason("last")]),
    (
        {"landscape": ["GGGGGG", "GGGGGG"], "red_hearts": 1},
        "0,0,0 1,0,0+heart",
        [Reason("last-heart", points=1, card="red-hearts")],
    ),
]


def told(fields, moves):
    *earlier, last = moves.split()
    return list(reasons_for(scenario(**fields, moves=earlier), Move.parse(last)))


@pytest.mark.parametrize(("fields", "moves", "reasons"), CASES, ids=[case[2][0].kind for case in CASES])
def test_a_reason_tells_what_the_move_does(fields, moves, reasons):
    assert told({**fields, "landscape": [*fields["landscape"], "MMMMMM"]}, moves) == reasons


@pytest.mark.parametrize(("fields", "moves", "reasons"), ENDINGS)
def test_the_reasons_for_the_last_move_speak_of_nothing_later(fields, moves, reasons):
    assert told(fields, moves) == reasons


def test_only_the_two_most_telling_reasons_are_given():
    game = scenario(
        tasks=["TMMTMM task=T"],
        markers={"T": [3]},
        landscape=["TMFTMM flags=F", "TMMTMM", "MMMMMM"],
        moves=["0,0,0", "1,0,0"],
        red_hearts=1,
    )
    reasons = reasons_for(game, Move.parse("-1,0,0+heart"))
    assert [reason.kind for reason in reasons] == ["completes", "heart"]


#: A pick after four tasks in a row that show forest, with the place for its tile.
PICKS = [
    ("pick=hearts", Reason("pick-hearts", points=3)),
    ("pick=old-oak 2,-1,0", Reason("pick-tile", points=4, card="old-oak")),
    ("pick=school 2,-1,0", Reason("pick-any")),
]


@pytest.mark.parametrize(("moves", "reason"), PICKS)
def test_a_reason_tells_what_a_pick_brings(moves, reason):
    match = duel(row(range(4)), **quick_tasks(4, "MMMMMM"))
    assert reasons_for_pick(match.sides[0], match.offers(0), *map(Move.parse, moves.split())) == (reason,)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_words(language):
    for reason in [case[2][0] for case in CASES + ENDINGS] + [reason for _, reason in PICKS]:
        assert "{" not in hint_remark(Text(language), Advice(Move((0, 0)), (reason,))).text


def test_the_words_for_the_new_tasks_name_neighbours_and_the_territory_that_grows():
    reasons = Reason("surrounds", "W", 3, 1), Reason("grows-double", "FG", 5, 2, part="G")
    assert hint_remark(Text(), Advice(Move((0, 0)), reasons)).text == (
        "Hint: It gives Wraparound 3 another neighbour: 1 of 3. "
        "It grows one territory (Grain) of Forest or grain 5 to 2 tiles."
    )


def test_every_kind_has_a_case():
    shown = {reasons[0].kind for _, _, reasons in CASES + ENDINGS} | {reason.kind for _, reason in PICKS}
    assert shown == set(KINDS)
