import ast
import builtins
from functools import cache
from pathlib import Path

import pytest

from game import adviser
from game.adviser.search import best_move, choose, play_out
from game.adviser.tuned import WEIGHTS
from game.editions.registry import DEFAULT, ORIGINAL, deal
from game.editions.setup import Setup
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.moves import SWAP, Move
from tests.adviser.thinking import finish, reshuffled
from tests.games import EVERYTHING, play, points, random_moves, scenario

FIRST, ALL = frozenset(), DEFAULT.all


@cache
def par(unlocks, edition=DEFAULT):
    """The positions and the moves of one game of the adviser's."""
    games = [Game.start(Setup(edition, "par", unlocks).deal())]
    _, moves = finish(play_out(games[0]))
    for move in moves:
        games.append(games[-1].play(move))
    return games, moves


@pytest.mark.parametrize("unlocks", [FIRST, ALL], ids=["first", "all"])
def test_reordering_the_unseen_tiles_and_markers_never_changes_the_advice(unlocks):
    chance = Chance("reordering")
    for game, move in zip(*par(unlocks), strict=False):
        assert best_move(reshuffled(game, chance)) == move


@pytest.mark.parametrize(
    ("deal", "score", "last"),
    [((FIRST,), 176, "6,-1,4"), ((ALL,), 338, "14,-5,5"), ((ALL, ORIGINAL), 414, "-9,5,3")],
    ids=["first", "all", "rules 1"],
)
def test_par_is_the_same_on_every_machine(deal, score, last):
    games, moves = par(*deal)
    assert games[-1].finished
    assert (games[-1].score(), str(moves[-1])) == (score, last)


def test_no_arithmetic_depends_on_the_c_library():
    for path in Path(adviser.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            names = {getattr(node, field, None) for field in ("id", "name", "module")}
            assert not isinstance(node, ast.Pow), path
            assert not names & {"pow", "math", "random", "statistics", "time"}, path


def test_sum_is_never_given_floats_which_newer_pythons_add_differently(monkeypatch):
    games, added, real_sum = par(ALL)[0], [], sum
    monkeypatch.setattr(builtins, "sum", lambda numbers: added.append(real_sum(numbers)) or added[-1])
    for game in games[:-1:10]:
        best_move(game)
    monkeypatch.undo()
    assert {type(total) for total in added} == {int}


def test_it_uses_the_warehouse_and_all_five_hearts():
    games, moves = par(ALL)
    assert SWAP in moves
    assert games[-1].hearts == ()


def test_it_pauses_at_least_once_for_each_cell_that_it_tries():
    game = par(FIRST)[0][50]
    assert len(finish(choose(game, WEIGHTS))[0]) > len({move.cell for move in game.placements()}) > 10


def test_playing_out_shows_each_position_on_the_way():
    games, moves = par(FIRST)
    shown, rest = finish(play_out(games[-6]))
    assert rest == moves[-5:]
    assert list(dict.fromkeys(len(game.board.tiles) for game in shown)) == [
        len(game.board.tiles) for game in games[-6:]
    ]
    assert finish(play_out(games[-1])) == ([], ())


def test_a_finished_game_gets_no_advice():
    with pytest.raises(ValueError, match="over"):
        best_move(par(FIRST)[0][-1])


@pytest.mark.parametrize("seed", range(6))
def test_its_advice_is_legal_on_the_maps_of_careless_players(seed):
    unlocks = Chance("unlocks", str(seed)).shuffled(sorted(EVERYTHING))[: 6 * seed]
    game = Game.start(dealt := deal(f"careless-{seed}", unlocks))
    for turn, played in enumerate(random_moves(dealt, seed)):
        if turn % 9 == seed:
            assert game.why_not(best_move(game)) is None
        game = game.play(played)


def test_it_plays_tiles_and_markers_that_no_box_holds():
    game = scenario(
        landscape=["TTTSSS flags=T", "CCFFMM", "MMMMMM special=signalman", "FFFFFF special=ship"] * 2,
        tasks=["TMTMTM task=T", "FFFFFF task=F", "FMMMMM task=F", "SSSSSS task=S"],
        markers={"T": [10**30], "F": [1, 2, 50], "S": [2], "V": [4]},
        red_hearts=9,
    )
    assert "F1" in [str(done.marker) for done in play(game.deal, finish(play_out(game))[1]).settled]


def test_it_completes_a_task_rather_than_overshoot_it():
    game = scenario(
        tasks=["FFMMMM task=F"],
        markers={"F": [2]},
        landscape=["MFMMMM", "FFFFFF", "MMMMMM"],
        moves=["0,0,0", "1,-1,0"],
    )
    assert best_move(game).cell == (0, 1)


def test_it_closes_a_flag_with_the_last_tile_and_makes_it_larger_too():
    game = scenario(landscape=["FMMMMM flags=F", "FMMFMM", "FGGGGG"], moves=["0,0,0", "1,0,0"])
    assert best_move(game) == Move((2, 0), 3)


def test_it_keeps_a_flag_open_while_tiles_to_grow_it_are_coming():
    game = scenario(landscape=["FMMMMM flags=F", "FMMMMM", *["FMMFMM"] * 20, "MMMMMM"], moves=["0,0,0"])
    assert "flags" not in points(game.play(best_move(game)))
    assert points(play(game.deal, finish(play_out(Game.start(game.deal)))[1]))["flags"] > 5


def test_it_spends_the_last_heart_on_the_last_tile():
    game = scenario(landscape=["FFFFFF", "FFFFFF"], moves=["0,0,0"], golden_hearts=1)
    assert best_move(game).heart == "gold"


def test_it_fetches_the_stored_tile_when_a_task_needs_that_one_first():
    game = scenario(
        tasks=["FMMMMM task=F"],
        markers={"F": [3]},
        landscape=["FMMFMM", "MMMMMM", "FMMMMM"],
        moves=["0,0,0", "swap", "-1,0,0"],
        warehouse=True,
    )
    assert best_move(game) == SWAP
    assert [str(move) for move in finish(play_out(game))[1]] == ["swap", "1,0,0", "2,0,3"]
