import builtins

import pytest

from game.adviser.ideas import hint
from game.adviser.levels import PLAYERS, turn
from game.adviser.search import answer, best_move, choose_pick, play_out
from game.adviser.tuned import WEIGHTS
from game.editions.registry import deal
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.match import BLUE, RED, Match, pick_due
from game.engine.moves import picking
from game.formats.record import LEVELS
from game.formats.scenario import scenario_from
from tests.adviser.thinking import finish, reshuffled
from tests.games import play, scenario
from tests.matches import duel, made_up, played, quick_tasks, row

#: One deal, in which each level plays the one below.
PAIRS = [("adviser", "casual"), ("casual", "beginner")]


def moves_of(level, match, side=None):
    index = match.mover
    return answer(turn(level, side or match.sides[index], match.offers(index), Chance("dice")))


def test_the_levels_are_those_that_a_record_can_name():
    assert tuple(PLAYERS) == tuple(LEVELS)


@pytest.mark.parametrize(("levels", "scores"), list(zip(PAIRS, [(191, 129), (171, 77)], strict=True)))
def test_a_duel_between_two_levels_is_the_same_on_every_machine(levels, scores):
    end = played("levels", *levels)[-1]
    assert (end.finished, end.scores()) == (True, scores)


def test_the_short_game_s_par_is_the_same_on_every_machine():
    dealt = deal("par", edition="short")
    moves = finish(play_out(Game.start(dealt)))[1]
    assert (play(dealt, moves).score(), str(moves[-1])) == (84, "0,3,1")


@pytest.mark.parametrize("level", LEVELS)
def test_reordering_the_unseen_tiles_and_markers_never_changes_a_turn(level):
    chance, matches = Chance("reordering"), played("levels")[:-1]
    for match in matches[::7] + [match for match in matches if pick_due(match.sides[match.mover])][:3]:
        side = match.sides[match.mover]
        assert moves_of(level, match, reshuffled(side, chance)) == moves_of(level, match)


def test_what_a_side_is_shown_does_not_depend_on_the_other_s_moves_in_that_round():
    due = duel(row(range(4)), **quick_tasks(4))
    hearts = due.play(picking("hearts"))
    assert (hearts.sides[BLUE], hearts.offers(BLUE)) == (due.sides[BLUE], due.offers(BLUE))


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_is_legal_and_is_all_that_a_side_can_do_on_tiles_that_no_box_holds(level):
    longest = 0
    for number in range(5):
        fields = made_up(Chance("levels", str(number)), "duel")
        # The last turns cost a trial for each Task tile that is left.
        match = Match.start(scenario_from(fields | {"tasks": fields["tasks"][:8]}).deal, by_turns=True)
        while not match.finished:
            index, round = match.mover, match.round
            moves = moves_of(level, match)
            for move in moves:
                assert (match.mover, match.round) == (index, round)
                match = match.play(move)
            assert match.mover != index or match.round > round or match.finished
            longest = max(longest, len(moves))
    assert longest >= 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_starts_from_whatever_state_the_side_is_in(level):
    due = duel(row(range(4)), **quick_tasks(4, "FFFFFF"))
    assert moves_of(level, due)[0].pick
    (placement,) = moves_of(level, holding := due.play(picking("school")))
    waiting = holding.play(placement)
    assert answer(turn(level, waiting.sides[RED], waiting.offers(RED), Chance())) == ()


def test_the_adviser_s_turn_is_what_the_hints_say_and_pauses_often():
    match = next(match for match in played("levels") if pick_due(match.sides[match.mover]))
    side, offers = match.sides[match.mover], match.offers(match.mover)
    pauses, moves = finish(turn("adviser", side, offers, Chance()))
    assert moves[0] == answer(hint(side, offers, WEIGHTS)).move
    assert len(pauses) > 3 * len(side.board.frontier)
    match = played("levels")[20]
    assert moves_of("adviser", match)[0] == answer(hint(match.sides[match.mover], (), WEIGHTS)).move


def test_sum_is_never_given_floats_in_a_duel(monkeypatch):
    matches, added, real_sum = played("levels", *PAIRS[0]), [], sum
    monkeypatch.setattr(builtins, "sum", lambda numbers: added.append(real_sum(numbers)) or added[-1])
    for match in matches[:-1:11]:
        moves_of("adviser", match)
    monkeypatch.undo()
    assert {type(total) for total in added} == {int}


def test_after_the_last_round_it_picks_what_scores_most():
    match = duel(row(range(4)), **quick_tasks(4))
    advice = answer(hint(match.sides[RED], match.offers(RED), WEIGHTS))
    assert advice.move == picking("old-oak")


def test_it_picks_the_hearts_while_many_tiles_are_to_come():
    match = duel(row(range(4)), **quick_tasks(4, *["MMMMMM"] * 20))
    assert answer(hint(match.sides[RED], match.offers(RED), WEIGHTS)).move == picking("hearts")


def test_no_pick_is_advised_unless_one_is_due():
    match = duel(**quick_tasks(4))
    with pytest.raises(ValueError, match="no pick is due"):
        answer(choose_pick(match.sides[RED], match.offers(RED), WEIGHTS))


def test_it_lays_a_wraparound_where_it_is_completed_at_once():
    tasks, markers = ["MMMMMM task=W"] * 3, {"W": [9, 9, 2]}
    game = scenario(tasks=tasks, markers=markers, landscape=["MMMMMM"] * 9, moves=["0,0,0", "1,0,0"])
    assert best_move(game).cell in [(0, 1), (1, -1)]


def test_it_surrounds_a_wraparound_and_points_no_stream_at_its_last_gaps():
    game = scenario(tasks=["MMMMMM task=W"], markers={"W": [6]}, landscape=["SMMMMM", *["MMMMMM"] * 5])
    assert play(game.deal, finish(play_out(game))[1]).settled[0].completed


@pytest.mark.parametrize("tile", ["FMMFMM", "GMMGMM"])
def test_it_grows_whichever_territory_of_a_double_the_tiles_allow(tile):
    game = scenario(tasks=["FMMGMM task=FG"], markers={"FG": [4]}, landscape=[tile] * 3 + ["MMMMMM"])
    assert play(game.deal, finish(play_out(game))[1]).score() == 4


def test_even_a_beginner_takes_a_task_that_it_sees_and_matches_edges():
    # All six cells complete the task, in one rotation each.
    match = duel(row([0]), tasks=["FFFFFF task=F"], markers={"F": [2]}, landscape=["FMMMMM"])
    (move,) = moves_of("beginner", match)
    assert match.play(move).scores() == (2, 0)
    match = duel(row([0]), landscape=["FFFFFF", "FGGGGG"])
    (move,) = moves_of("beginner", match)
    assert match.play(move).sides[RED].board.territory((0, 0), "F").size == 2
