"""The cost of trying placements: against the flood-fill oracle, and on a large map against a small one.

``python -m tests.benchmarks.engine``

Each time is the least processor time of several rounds, each begun with the engine's caches empty.
The exit status is 1 if a target is missed.
"""

import json
import sys
import time
from copy import deepcopy
from functools import partial

from game.editions.registry import deal
from game.engine import board, contacts, hexes
from game.engine import game as engine_game
from game.engine.game import Game
from game.engine.hexes import ORIGIN, distance
from game.formats.scenario import Scenario, write_scenario
from tests.adviser.thinking import quick_move
from tests.games import scenario
from tests.oracle import Oracle

SEEDS = ("one", "two")
ROUNDS = 9
LEAST_SPEED_UP, MOST_GROWTH = 10, 10


def seconds(*works):
    """The works take turns, so that a busy machine slows them alike."""

    def once(work):
        for module in (board, contacts, engine_game, hexes):
            for function in vars(module).values():
                if hasattr(function, "cache_clear"):
                    function.cache_clear()
        start = time.process_time()
        work()
        return time.process_time() - start

    rounds = [[once(work) for work in works] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def turn_times():
    """Mean seconds to find and try every legal placement, over all turns of the adviser's first games."""
    games, oracles = [], []
    for seed in SEEDS:
        game = Game.start(deal(seed))
        oracle = Oracle(json.loads(write_scenario(Scenario(game.deal))))
        while not game.finished:
            games.append(game)
            oracles.append(deepcopy(oracle))
            move = quick_move(game)
            game = game.play(move)
            oracle.play(str(move))

    def by_engine():
        return sum(len(tasks) for game in games for _, tasks in game.trials())

    def by_oracle():
        return sum(len(oracle.trial(*place)) for oracle in oracles for place in oracle.placements())

    return [total / len(games) for total in seconds(by_engine, by_oracle)]


def trial_time(tiles):
    """Seconds for one trial beside a forest that covers the whole map and carries three markers."""
    cells = sorted(((q, r) for q in range(-16, 17) for r in range(-16, 17)), key=partial(distance, ORIGIN))
    game = scenario(
        tasks=["FFFFFF task=F"] * 3,
        markers={"F": [tiles + 2] * 3},
        landscape=["FFFFFF"] * (tiles - 3) + ["FFGGVV"],
        moves=[f"{q},{r},0" for q, r in cells[:tiles]],
    )
    moves = game.placements() * 10
    return seconds(lambda: [game.trial(move) for move in moves])[0] / len(moves)


def main():
    engine, oracle = turn_times()
    small, large = trial_time(70), trial_time(700)
    print(f"Every placement of a turn: engine {engine * 1e3:.2f} ms, oracle {oracle * 1e3:.2f} ms")
    print(f"  {oracle / engine:.1f} times faster (target: at least {LEAST_SPEED_UP})")
    print(f"One trial: {small * 1e6:.1f} µs on 70 tiles, {large * 1e6:.1f} µs on 700")
    print(f"  {large / small:.2f} times the cost (target: at most {MOST_GROWTH})")
    return int(oracle / engine < LEAST_SPEED_UP or large / small > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
