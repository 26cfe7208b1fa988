import pytest

from game.campaign.pad import Pad, PadRules
from game.editions.registry import DEFAULT, named
from tests.campaigns import finished, markers
from tests.games import EVERYTHING
from tests.words import sentence

TILES = len(DEFAULT.pieces(DEFAULT.unlocks).tiles)
BOX_1 = {"box-1", "red-hearts"}
TWO_HEARTS = BOX_1 | {"heart-1"}
UNEARNED = EVERYTHING - {"hearts-desire", "flag-festival"}


def test_the_rulebooks_example_adds_up_to_60():
    pad = Pad(markers("F4 F6 G5 G6 V5 V6 T5 S5"), {"G": 5}, {"T": 8, "S": 5})
    assert PadRules(DEFAULT, ()).result(pad).markers == {"F": 10, "G": 11, "V": 11, "T": 5, "S": 5}
    assert (pad.total, PadRules(DEFAULT, ()).faults(pad), PadRules(DEFAULT, EVERYTHING).doubts(pad)) == (
        60,
        [],
        [],
    )


def test_the_markers_to_tap_are_those_in_play():
    assert PadRules(DEFAULT, ()).markers["F"] == (4, 5, 5, 6, 6)
    assert PadRules(DEFAULT, {"box-1", "deer"}).markers["F"] == (4, 4, 5, 5, 6, 6, 7)
    assert PadRules(DEFAULT, {"box-1", "deer"}).markers["G"] == (4, 4, 5, 5, 6, 6)


def test_only_unlocked_bonuses_have_a_field():
    assert PadRules(DEFAULT, {"box-2", "warehouse", "forest-tunnel"}).bonuses == {}
    assert PadRules(DEFAULT, TWO_HEARTS | {"circus"}).bonuses == {"red-hearts": (12, 1), "circus": (10, 10)}


def test_a_tick_is_asked_for_only_where_the_numbers_cannot_tell():
    assert list(PadRules(DEFAULT, BOX_1).ticks) == []
    assert list(PadRules(DEFAULT, TWO_HEARTS).ticks) == ["hearts-desire"]
    assert list(PadRules(DEFAULT, UNEARNED).ticks) == ["hearts-desire", "flag-festival"]
    assert list(PadRules(DEFAULT, EVERYTHING).ticks) == []


@pytest.mark.parametrize(
    ("unlocks", "points", "ticks", "perfect"),
    [
        (BOX_1, 6, (), True),
        (BOX_1, 5, (), False),
        (TWO_HEARTS, 10, (), False),
        (TWO_HEARTS, 11, (), True),
        (TWO_HEARTS, 6, ("hearts-desire",), True),
    ],
)
def test_a_perfect_heart_follows_from_the_numbers_or_from_a_tick(unlocks, points, ticks, perfect):
    pad = Pad(bonuses={"red-hearts": points}, ticks=frozenset(ticks))
    assert PadRules(DEFAULT, unlocks).faults(pad) == []
    assert (PadRules(DEFAULT, unlocks).result(pad).feats["hearts-desire"] == 6) is perfect


@pytest.mark.parametrize(
    ("pad", "unlocks", "fault"),
    [
        (Pad(markers("F4 F4")), (), ("markers-F", sentence("Your game does not have that many…", value=4))),
        (
            Pad(markers("T7")),
            EVERYTHING,
            ("markers-T", sentence("Your game does not have that many…", value=7)),
        ),
        (
            Pad(flags={"F": -1}),
            (),
            ("flags-F", sentence("Enter a whole number from 0 to {most}.", most=4 * TILES)),
        ),
        (Pad(flags={"T": 3}), (), ("flags-T", sentence("This is not in play yet."))),
        (
            Pad(longest={"S": TILES + 1}),
            (),
            ("longest-S", sentence("Enter a whole number from 0 to {most}.", most=TILES)),
        ),
        (Pad(bonuses={"circus": 10}), BOX_1, ("circus", sentence("This is not in play yet."))),
        (
            Pad(bonuses={"circus": 5}),
            EVERYTHING,
            ("circus", sentence("This card scores in steps of {step}.", step=10)),
        ),
        (
            Pad(bonuses={"red-hearts": 7}),
            BOX_1,
            ("red-hearts", sentence("Enter a whole number from 0 to {most}.", most=6)),
        ),
        (
            Pad(ticks=frozenset({"flag-festival"})),
            BOX_1,
            ("tick-flag-festival", sentence("This is not in play yet.")),
        ),
        (
            Pad(ticks=frozenset({"road-to-success"})),
            {"box-2"},
            ("tick-road-to-success", sentence("This is not in play yet.")),
        ),
        (
            Pad(bonuses={"red-hearts": 5}, ticks=frozenset({"hearts-desire"})),
            UNEARNED,
            ("tick-hearts-desire", sentence("With this tick, the red hearts…", least=6)),
        ),
        (
            Pad(flags={"F": 39, "G": 39}, ticks=frozenset({"flag-festival"})),
            UNEARNED,
            ("tick-flag-festival", sentence("With this tick, the flags of one…", least=40)),
        ),
    ],
)
def test_what_no_game_can_give_is_named_with_its_field(pad, unlocks, fault):
    assert PadRules(DEFAULT, unlocks).faults(pad) == [fault]


@pytest.mark.parametrize("extra", [-1, 1000])
def test_the_free_line_has_limits(extra):
    fault = "extra", sentence("Enter a whole number from 0 to {most}.", most=999)
    assert PadRules(DEFAULT, ()).faults(Pad(extra=extra)) == [fault]


def test_a_fourth_pick_is_a_fault_and_one_that_the_tasks_do_not_bring_a_doubt():
    rules = PadRules(named("duel"), {"points-of-interest"})
    three = Pad(
        markers("F3 F4 G3 G4 W3 W4 FG6"), bonuses={"red-hearts": 18, "school": 18, "photographer": 12}
    )
    assert rules.faults(three) == []
    assert rules.doubts(three) == [
        ("photographer", sentence("So many Points of Interest…", least=10)),
        ("photographer", sentence("By our house rule he leaves…", most=9)),
    ]
    four = three._replace(bonuses={**three.bonuses, "old-oak": 1})
    assert rules.faults(four) == [("photographer", sentence("A side can have only…", most=3))]


def test_fields_that_contradict_each_other_are_only_doubted():
    pad = Pad(markers("T6 F4"), longest={"T": 5}, bonuses={"forest-cabin": 5})
    assert PadRules(DEFAULT, EVERYTHING).faults(pad) == []
    assert PadRules(DEFAULT, EVERYTHING).doubts(pad) == [
        ("longest-T", sentence("By your other entries, this line…", least=6)),
        ("forest-cabin", sentence("By the completed markers of its…", most=4)),
    ]


@pytest.mark.parametrize("seed", "abcd")
def test_a_game_copied_onto_the_pad_gives_its_own_result(seed):
    game = finished(seed, EVERYTHING).positions()[-1]
    result = DEFAULT.result(game)
    pad = Pad(tuple(s.marker for s in game.settled if s.completed), *result[1:4])
    assert (PadRules(DEFAULT, EVERYTHING).faults(pad), PadRules(DEFAULT, EVERYTHING).doubts(pad)) == ([], [])
    assert PadRules(DEFAULT, EVERYTHING).result(pad)[:4] == result[:4]
