"""Whole Duels and short games, held against the naive oracle after every move."""

import json
from collections import Counter

import pytest

from game.commands.referee import verdict
from game.editions.registry import deal, named
from game.engine.chance import Chance
from game.engine.hexes import neighbours
from game.engine.markers import Fate
from game.engine.match import Match, start
from game.engine.moves import SWAP, Move, picking
from game.formats.scenario import Scenario, scenario_from, write_scenario
from tests.games import points
from tests.matches import MODULE, PICKS, made_up
from tests.oracle import DuelOracle, Oracle


def side_to_move(game):
    return game.sides[game.mover if isinstance(game, Match) else 0]


def compare(game, oracle):
    """Returns the legal moves."""
    if isinstance(game, Match):
        moves, legal, maps = game.moves(), oracle.moves(), oracle.sides
        assert game.finished or maps[game.mover] is oracle.turn[0]
    else:
        moves, legal, maps = (
            game.placements(),
            {f"{q},{r},{k}" for (q, r), k in oracle.placements()},
            [oracle],
        )
    assert (sorted(map(str, moves)), game.choices(), game.finished) == (sorted(legal), len(legal), not legal)
    for side, naive in zip(game.sides, maps, strict=True):
        assert [(*task.marker, task.cell) for task in side.active] == naive.active
        assert [(*s.marker, s.cell) for s in side.settled if s.completed] == naive.completed
        assert [(*s.marker, s.cell) for s in side.settled if not s.completed] == naive.cancelled
        assert {**points(side), "total": side.score()} == naive.score()
        assert len(side.hearts) == naive.hearts["heart"]
    return moves


def any_move(side, chance):
    """Often an illegal one."""
    beside = chance.choice(list(side.board.frontier))
    cell = chance.choice(neighbours(beside)) if chance.below(4) == 0 else beside
    placement = Move(cell, chance.below(6), chance.choice(["", "", "", "heart", "gold"]))
    return chance.choice([*[placement] * 6, SWAP, picking(chance.choice(PICKS))])


def keen_move(side, moves, chance):
    """The best of a few legal moves. Pure chance would seldom earn a pick."""
    if side.hand is None:
        return chance.choice(moves)
    few = [chance.choice(moves) for _ in range(12)]
    move = max(few, key=lambda m: sum(p.size - p.before + (p.fate is Fate.COMPLETED) for p in side.trial(m)))
    return move._replace(heart="heart") if side.hearts and side.hand.tile.plain else move


def refusals(game, side, oracle):
    """Why a Task tile may not lie here or there. Chance would seldom try a place that closes it short."""
    if side.hand and side.hand.marker:
        naive = oracle.turn[0] if isinstance(game, Match) else oracle
        for move in (Move(cell, len(side.board.tiles) % 6) for cell in side.board.frontier):
            why = game.why_not(move)
            assert why == naive.misfit(naive.hand, naive.value, move.cell, move.rotation)
            yield why


def play_both(fields, chance):
    """Play a scenario to its end in the engine and in the oracle. Returns all that happened in it."""
    dealt, played, met = scenario_from(fields).deal, [], Counter()
    game, oracle = start(dealt), (DuelOracle if dealt.sides > 1 else Oracle)(fields)
    legal = compare(game, oracle)
    choices = [len(legal)]
    while not game.finished:
        side = side_to_move(game)
        met.update(refusals(game, side, oracle))
        move = any_move(side, chance) if chance.below(2) else keen_move(side, legal, chance)
        why = game.why_not(move)
        assert why == oracle.play(str(move))
        if why:
            met[why] += 1
        else:
            game = game.play(move)
            played.append(move)
            legal = compare(game, oracle)
            choices.append(len(legal))
    refused = {"move": len(played), "why": oracle.play("pick=hearts")}
    expected = oracle.summary() | {"choices": choices, "refused": refused}
    assert verdict(Scenario(dealt, (*played, picking("hearts")))) == expected
    for side in game.sides:
        met.update([*points(side), *(f"{done.marker.type} {done.fate}" for done in side.settled)])
        met.update({"fits nowhere": len(side.discarded), "third pick": len(side.picked) == 3})
    return +met


@pytest.mark.parametrize(("edition", "unlocks"), [("duel", ()), ("duel", MODULE), ("short", ())])
def test_real_deals_agree_with_the_oracle_after_every_move(edition, unlocks):
    seed = f"oracle-{edition}-{len(unlocks)}"
    fields = json.loads(write_scenario(Scenario(deal(seed, unlocks, edition)), named(edition)))
    assert {"tasks", "line-cut"} <= set(play_both(fields, Chance(seed)))


IN_BOTH = {
    *("no-pick", "no-swap", "occupied", "detached", "line-cut", "task-too-large", "task-closed-short"),
    *("no-heart", "tasks", "longest-stream", "fits nowhere", "W completed"),
    *(f"{type} completed" for type in ("FG", "GV", "FV")),
}
IN_A_DUEL = {"pick-due", "third pick", "flags", "longest-track", "red-hearts", *PICKS[1:]}


@pytest.mark.parametrize(("edition", "rules"), [("duel", IN_BOTH | IN_A_DUEL), ("short", IN_BOTH)])
def test_made_up_scenarios_agree_with_the_oracle_and_reach_every_rule(edition, rules):
    met = Counter()
    for number in range(30):
        chance = Chance("made up", edition, str(number))
        met += play_both(made_up(chance, edition), chance)
    assert sorted(rules - set(met)) == []
    for fate in (Fate.TOO_LARGE, Fate.CLOSED_SHORT):
        assert any(met[f"{type} {fate}"] for type in ("FG", "GV", "FV"))
