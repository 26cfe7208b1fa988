"""The rounds and the picks of a Duel."""

from itertools import pairwise

import pytest

from game import Game, IllegalMove, Match, Move, deal
from game.commands.referee import verdict
from game.engine.match import BLUE, RED, pick_due
from game.formats.scenario import scenario_from
from tests.matches import PICKS, both, duel, duel_fields, played, quick_tasks, row

#: Three tasks in a row, and one more to come. A forest on 0,1 completes the first.
THREE = {
    "tasks": ["MFMMMM task=F", "MGMMMM task=G", "MVMMMM task=V", "MMMMMM task=W"],
    "markers": {"F": [2], "G": [9], "V": [9], "W": [6]},
}


def why(match, move):
    return match.why_not(Move.parse(move))


def after(match, moves):
    for move in moves.split():
        match = match.play(Move.parse(move))
    return match


def hands(match):
    return [side.hand and str(side.hand.marker or side.hand.tile) for side in match.sides]


def test_both_sides_get_a_copy_of_each_tile_and_red_is_listed_first():
    match = duel(landscape=["FFFFFF", "GGGGGG"])
    assert (hands(match), match.mover) == (["FFFFFF", "FFFFFF"], RED)
    match = after(match, "0,0,0")
    assert (hands(match), match.mover) == ([None, "FFFFFF"], BLUE)
    match = after(match, "0,0,0 1,0,0 0,1,0")
    assert [list(side.board.tiles) for side in match.sides] == [[(0, 0), (1, 0)], [(0, 0), (0, 1)]]
    assert (match.finished, match.choices(), match.moves()) == (True, 0, [])


def test_a_landscape_tile_comes_while_both_maps_have_three_markers():
    assert hands(duel(row(range(3)), **THREE, landscape=["FFFFFF"])) == ["FFFFFF", "FFFFFF"]


@pytest.mark.parametrize(("moves", "markers"), [("0,1,0 -1,0,0", [3, 4]), ("-1,0,0 0,1,0", [4, 3])])
def test_either_map_brings_a_task_tile_for_both_even_after_the_last_landscape_tile(moves, markers):
    match = duel(row(range(3)) + moves, **THREE, landscape=["FFFFFF"])
    assert hands(match) == ["W6", "W6"]
    match = after(match, row([3]))
    assert ([len(side.active) for side in match.sides], match.finished) == (markers, True)


def test_the_game_ends_when_a_landscape_tile_is_due_though_task_tiles_are_left():
    match = duel(row([0, 1, 2, -1]), **THREE, landscape=["FFFFFF"])
    assert (match.finished, len(match.sides[RED].tasks)) == (True, 1)


@pytest.mark.parametrize(
    ("moves", "winner"), [("0,1,0 -1,0,0", "red"), ("-1,0,0 0,1,0", "blue"), ("0,1,0 0,1,0", "draw")]
)
def test_the_higher_total_wins(moves, winner):
    def outcome(moves):
        return verdict(scenario_from(duel_fields(row(range(3)) + moves, **THREE, landscape=["FFFFFF"])))

    assert (outcome(moves)["winner"], outcome(moves + row([3]))["winner"]) == (None, winner)


#: The stream fits only at the open end of the first tile. The second tile leaves that open, or closes it.
STREAMS = {
    "tasks": ["SMMMMM task=S", "SMMMMM task=S", "SSSSSS task=S"],
    "markers": {"S": [2, 2, 2]},
    "landscape": ["MMMMMM"],
}


@pytest.mark.parametrize(("second", "stuck"), [("1,0,3 -1,0,3", RED), ("-1,0,3 1,0,3", BLUE)])
def test_a_side_goes_without_a_tile_that_fits_nowhere_and_has_no_move_for_it(second, stuck):
    match = duel(both("0,0,0") + second, **STREAMS)
    assert (match.mover, match.sides[stuck].hand) == (1 - stuck, None)
    match = after(match, "1,0,0")
    assert hands(match) == ["MMMMMM", "MMMMMM"]
    assert (match.sides[stuck].active, len(match.sides[stuck].settled)) == ((), 2)
    assert len(match.sides[1 - stuck].board.tiles) == 3


def test_a_tile_that_fits_on_neither_map_is_passed_over():
    assert hands(duel(both("0,0,0 1,0,3"), **STREAMS)) == ["MMMMMM", "MMMMMM"]


def test_without_points_of_interest_no_pick_falls_due():
    match = duel(row(range(4)), **quick_tasks(4, "GGGGGG") | {"points_of_interest": False})
    assert (hands(match), why(match, "pick=hearts")) == (["GGGGGG", "GGGGGG"], "no-pick")


def test_picks_come_at_four_seven_and_ten_tasks_and_each_is_taken_once():
    match, due, left = (
        duel(**quick_tasks(14)),
        [],
        iter(["old-oak -1,0,0", "granary -2,0,0", "school -3,0,0"]),
    )
    for tasks in range(1, 15):
        match = after(match, row([tasks - 1]))
        if pick_due(match.sides[RED]):
            due.append((tasks, match.choices()))
            assert (why(match, "pick=old-oak") == "no-pick") == (tasks > 4)
            match = after(match, f"pick={next(left)} " * 2)
    assert (due, match.finished) == ([(4, 5), (7, 4), (10, 3)], True)


def test_both_place_before_red_picks_and_places_and_then_blue():
    match, movers = duel(row(range(3)), **quick_tasks(4, "GGGGGG")), []
    for move in ["3,0,0", "3,0,0", "pick=school", "4,0,0", "pick=school", "-1,0,0"]:
        movers.append(match.mover)
        match = after(match, move)
    assert (movers, hands(match)) == ([RED, BLUE, RED, RED, BLUE, BLUE], ["GGGGGG", "GGGGGG"])
    assert [side.board.specials for side in match.sides] == [{"school": ((4, 0),)}, {"school": ((-1, 0),)}]


def test_picks_are_made_after_the_last_round_too():
    match = duel(row(range(4)), **quick_tasks(4))
    assert (match.finished, [str(move) for move in match.moves()]) == (False, [f"pick={id}" for id in PICKS])
    match = after(match, "pick=old-oak 1,-1,0")
    assert not match.finished
    match = after(match, "pick=hearts")
    # All four Task tiles show forest, and 3,0 is three steps from the oak.
    assert (match.finished, match.scores()) == (True, (4 + 3, 4))


def forest_of_three(quick):
    """So many quick tasks, then three markers on one forest that lacks a tile on its eastern end."""
    tasks = ["MGMMMM task=G"] * quick + ["FMMFMM task=F"] * 3
    return {"tasks": tasks, "markers": {"G": [1] * quick, "F": [4] * 3}, "points_of_interest": True}


def test_passing_a_number_brings_its_pick():
    match = duel(row(range(7)), **forest_of_three(3), landscape=["FFFFFF"])
    assert (len(match.sides[RED].settled), match.choices()) == (6, 5)
    assert after(match, "pick=hearts pick=hearts").finished


#: Red lays the forests in a row, where four markers wait for a fifth tile. Blue's first is closed short by
#: its second, so that it has room for more tasks.
LONG_FOREST = ["MGMMMM task=G"] * 3 + ["FMMFMM task=F"] * 4
TO_THE_LAST_FOREST = row(range(4)) + "4,0,0 4,0,1 5,0,0 5,0,1 6,0,0 6,0,1 "


def test_passing_two_numbers_at_once_brings_two_picks():
    markers = {"G": [1] * 3, "F": [4] * 4}
    match = duel(TO_THE_LAST_FOREST, tasks=LONG_FOREST, markers=markers, points_of_interest=True)
    assert (match.mover, len(match.sides[RED].settled)) == (RED, 7)
    match = after(match, "pick=hearts")
    assert (match.mover, match.choices()) == (RED, 4)
    assert after(match, "pick=school 7,0,0").finished


def test_a_picked_tile_settles_markers_and_may_bring_a_further_pick():
    # The last Task tile completes red's fourth task, and the oak then completes three more.
    markers = {"G": [1] * 3, "F": [5, 5, 5, 4]}
    match = duel(TO_THE_LAST_FOREST, tasks=LONG_FOREST, markers=markers, points_of_interest=True)
    assert (len(match.sides[RED].settled), match.choices()) == (4, 5)
    match = after(match, "pick=old-oak 7,0,3")
    assert (match.mover, len(match.sides[RED].settled), match.choices()) == (RED, 7, 4)
    # The oak has the forests on 5,0 and 6,0 in view.
    assert after(match, "pick=hearts").scores() == (3 + 4 + 15 + 2, 3)


def test_a_picked_tile_that_fits_nowhere_is_lost():
    # Every cell beside the map faces a track.
    piles = {"tasks": ["TTTTTT task=T"] * 4, "markers": {"T": [1, 2, 3, 4]}, "landscape": ["TTTTTT"]}
    match = duel(row(range(4)) + "pick=school", **piles, points_of_interest=True)
    red = match.sides[RED]
    assert (match.mover, red.picked, len(red.board.tiles)) == (BLUE, ("school",), 4)
    assert "school" not in [pick.id for pick in match.offers(RED)]


def test_sides_that_pick_the_hearts_in_one_round_get_three_each():
    match = duel(row(range(4)) + "pick=hearts pick=hearts", **quick_tasks(4))
    assert [len(side.hearts) for side in match.sides] == [3, 3]


@pytest.mark.parametrize(
    ("first", "second", "hearts"),
    [
        ("pick=hearts pick=school -1,0,0", "pick=school -1,0,0 pick=hearts", [3, 2]),
        ("pick=school -1,0,0 pick=hearts", "pick=hearts pick=school -1,0,0", [2, 3]),
    ],
)
def test_whoever_picks_the_hearts_in_a_later_round_gets_two(first, second, hearts):
    match = duel(row(range(4)) + first + row(range(4, 7)) + second, **quick_tasks(7))
    assert [len(side.hearts) for side in match.sides] == hearts


def test_refusals_come_in_their_order():
    due = duel(row(range(4)), **quick_tasks(4))
    assert [why(due, move) for move in ("swap", "0,0,0", "9,9,0", "4,0,0")] == ["pick-due"] * 4
    holding = after(due, "pick=school")
    moves = ("pick=hearts", "swap", "0,0,0", "9,9,0", "4,0,0+heart")
    assert [why(holding, move) for move in moves] == [
        "no-pick",
        "no-swap",
        "occupied",
        "detached",
        "no-heart",
    ]
    over = after(holding, "4,0,0 pick=hearts")
    assert [why(over, move) for move in moves] == ["game-over"] * 5
    with pytest.raises(IllegalMove, match="4,0,0: pick-due"):
        after(due, "4,0,0")


def test_a_deal_is_for_one_map_or_for_two():
    with pytest.raises(ValueError, match="two sides"):
        Game.start(deal("x", edition="duel"))
    with pytest.raises(ValueError, match="one map"):
        Match.start(deal("x", edition="short"))


def test_taking_turns_to_lead_ends_in_the_same_maps():
    matches = played("by turns", "casual", "casual")
    moves = [[], []]
    for before, then in pairwise(matches):
        moves[before.mover].append(move_between(before.sides[before.mover], then.sides[before.mover]))
    match, leaders = Match.start(matches[0].sides[RED].deal, by_turns=True), {}
    while not match.finished:
        leaders.setdefault(match.round, []).append(match.mover)
        match = match.play(moves[match.mover].pop(0))
    assert moves == [[], []]
    for side, expected in zip(match.sides, matches[-1].sides, strict=True):
        assert (side.board.tiles, side.score_lines()) == (expected.board.tiles, expected.score_lines())
        assert len(side.picked) == 3
    # Each side makes all its moves of a round in one go, and blue leads the odd rounds.
    assert all(movers == sorted(movers, reverse=bool(round % 2)) for round, movers in leaders.items())
    assert max(map(len, leaders.values())) > 2


def move_between(before, then):
    if then.picked != before.picked:
        return Move.parse(f"pick={then.picked[-1]}")
    cell, placed = list(then.board.tiles.items())[-1]
    return Move(cell, placed.rotation, placed.heart)
