import json

import pytest

from game.editions.registry import deal, named
from game.engine.moves import Move
from game.formats.scenario import Scenario, ScenarioError, read_scenario, read_tiles, write_scenario
from tests.games import EVERYTHING, random_moves

PLAIN = {"landscape": ["FFMMMM"], "tasks": ["FFFFFF task=F"], "markers": {"F": [3]}, "moves": ["0,0,0"]}


def read(**changes):
    return read_scenario(json.dumps(PLAIN | changes))


@pytest.mark.parametrize("unlocks", [(), EVERYTHING], ids=["first game", "everything"])
def test_a_written_scenario_is_read_back_without_the_tiles_put_away(unlocks):
    dealt = deal("written", unlocks)
    moves = random_moves(dealt)
    assert read_scenario(write_scenario(Scenario(dealt, moves))) == (dealt._replace(put_away=()), moves)


def test_unknown_keys_are_ignored_and_the_last_three_are_optional():
    assert read(note={"by": []}, markers={"F": [3], "note": "x"}) == read(
        red_hearts=0, golden_hearts=0, warehouse=False
    )


def test_a_marker_may_have_any_positive_value():
    assert read(markers={"F": [1, 4.0, 10**30]}).deal.markers["F"] == (1, 4, 10**30)


def test_a_vast_number_of_hearts_is_enough_for_every_tile():
    assert len(read(landscape=["FFFFFF"] * 300, red_hearts=10**18).deal.hearts) == 300


def test_pieces_bring_their_rules_with_them():
    dealt = read(landscape=["FFFFFF special=hill"] * 2, golden_hearts=1).deal
    assert [rule.id for rule in dealt.rules] == ["hill", "golden-heart"]


def test_piles_can_be_read_from_a_file_with_nothing_else():
    tiles = read_tiles('{"landscape": ["FFMMMM"], "tasks": [], "moves": 7}')
    assert [str(tile) for tile in tiles] == ["FFMMMM"]


@pytest.mark.parametrize("key", PLAIN)
def test_a_missing_key_is_named(key):
    with pytest.raises(ScenarioError, match=f'"{key}" is missing'):
        read_scenario(json.dumps({name: value for name, value in PLAIN.items() if name != key}))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"landscape": ["FFMMMM", "FFM"]}, 'landscape[1] is "FFM": a tile starts with six'),
        ({"landscape": "FFMMMM"}, "must be a list"),
        ({"landscape": [None]}, "landscape[0] is null: it must be a string"),
        ({"landscape": ["FFMMMM task=F"]}, 'a Task tile belongs in "tasks"'),
        ({"tasks": ["FFMMMM"]}, 'belongs in "landscape"'),
        ({"tasks": ["FFMMMM task=F special=hill"]}, 'belongs in "landscape"'),
        ({"landscape": ["FFFMMM special=deer"]}, 'belongs in "tasks"'),
        ({"landscape": ["MMMMMM special=zoo"]}, "unknown card"),
        ({"landscape": ["MMMMMM special=warehouse"]}, "has no tile"),
        ({"markers": {"G": [4]}}, "markers.F: too few markers"),
        ({"tasks": ["FFFFFF task=F"] * 2}, "Task tiles: 2, markers: 1"),
        ({"markers": [3]}, "markers is [3]: it must be a JSON object"),
        ({"markers": {"F": 3}}, "markers.F is 3: it must be a list"),
        ({"markers": {"F": [0]}}, "markers.F[0] is 0: it must be a whole number, 1 or more"),
        ({"markers": {"F": [True]}}, "markers.F[0] is true"),
        ({"markers": {"F": [2.5]}}, "markers.F[0] is 2.5"),
        ({"markers": {"F": ["3"]}}, 'markers.F[0] is "3"'),
        ({"moves": ["9,9,0", "0,0,6"]}, 'moves[1] is "0,0,6"'),
        ({"moves": [[0, 0, 0]]}, "must be a string"),
        ({"moves": ["\x1b" * 500]}, '"\\u001b'),
        ({"red_hearts": -1}, "red_hearts is -1"),
        ({"golden_hearts": True}, "golden_hearts is true"),
        ({"warehouse": "false"}, "it must be true or false"),
    ],
)
def test_a_short_message_names_the_place_and_the_cause(changes, message):
    with pytest.raises(ScenarioError) as raised:
        read(**changes)
    assert message in str(raised.value)
    assert len(str(raised.value)) < 200


@pytest.mark.parametrize(
    ("edition", "unlocks"), [("duel", ()), ("duel", ("points-of-interest",)), ("short", ())]
)
def test_a_scenario_of_another_edition_is_read_back(edition, unlocks):
    dealt, moves = deal("written", unlocks, edition), (Move.parse("0,0,0"),)
    written = write_scenario(Scenario(dealt, moves), named(edition))
    assert read_scenario(written) == (dealt._replace(put_away=()), moves)


@pytest.mark.parametrize("edition", ["classic", "duel", "short"])
def test_the_new_markers_may_have_any_positive_value_in_any_edition(edition):
    tasks = ["MMMMMM task=W", "FGMMMM task=FG", "GVMMMM task=GV", "FVMMMM task=FV"]
    markers = {"W": [9], "FG": [1], "GV": [2], "FV": [99]}
    dealt = read(edition=edition, tasks=tasks, markers=markers).deal
    assert {type: list(dealt.markers[type]) for type in markers} == markers


def test_a_pick_in_a_duel_without_points_of_interest_is_well_formed():
    assert read(edition="duel", moves=["pick=school"]).moves[0].pick == "school"


CAMPAIGN_PIECES = [
    ({"red_hearts": 1}, "has no such pieces"),
    ({"golden_hearts": 1}, "has no such pieces"),
    ({"warehouse": True}, "has no such pieces"),
    ({"landscape": ["CCCMMM"]}, "has no clouds"),
    ({"landscape": ["MMMMMM special=circus"]}, "edition lacks"),
    ({"tasks": ["FFFMMM task=F special=deer"]}, "edition lacks"),
]


@pytest.mark.parametrize(
    ("edition", "changes", "message"),
    [
        *((edition, *case) for edition in ("duel", "short") for case in CAMPAIGN_PIECES),
        ("sakura", {}, "must be one of classic, duel, short"),
        (["duel"], {}, "must be one of classic, duel, short"),
        ("duel", {"moves": ["pick=circus"]}, "the picks are hearts, old-oak, granary, school, photographer"),
        ("duel", {"moves": ["pick=red-hearts"]}, "the picks are"),
        ("duel", {"moves": ["pick="]}, "or pick=ID"),
        ("duel", {"points_of_interest": "yes"}, "it must be true or false"),
        ("duel", {"tasks": ["MMMMMM task=W"]}, "markers.W: too few markers"),
        ("duel", {"tasks": ["FGMMMM task=FG"], "markers": {"F": [3], "G": [3]}}, "markers.FG: too few"),
        ("duel", {"tasks": ["FFMMMM task=FG"], "markers": {"FG": [6]}}, "that the tile shows"),
        ("duel", {"tasks": ["FGMMMM task=GF"], "markers": {"GF": [6]}}, "one of FG, GV, FV"),
        ("duel", {"tasks": ["MMMMMM task=W"], "markers": {"W": [0]}}, "markers.W[0] is 0"),
        ("classic", {"moves": ["pick=hearts"]}, "the classic edition has no picks"),
        ("classic", {"landscape": ["FFMMMM special=old-oak"]}, "edition lacks"),
        ("short", {"moves": ["pick=hearts"]}, "the short edition has no picks"),
        ("short", {"landscape": ["FFMMMM special=old-oak"]}, "edition lacks"),
        ("short", {"landscape": ["TMMTMM"]}, "the short edition has no tracks"),
        ("short", {"tasks": ["TMMTMM task=T"], "markers": {"T": [4]}}, "the short edition has no tracks"),
        ("short", {"landscape": ["FFMMMM flags=F"]}, "the short edition has no flags"),
    ],
)
def test_what_an_edition_lacks_makes_no_scenario(edition, changes, message):
    with pytest.raises(ScenarioError) as raised:
        read(edition=edition, **changes)
    assert message in str(raised.value)
