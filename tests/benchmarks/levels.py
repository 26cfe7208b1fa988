"""How long each level takes over a round of the Duel, natively: ``python -m tests.benchmarks.levels``.

The times are processor time. Each level plays a beginner, or as a beginner the adviser, whose many Task tiles
leave it the most crowded map.
"""

import statistics
import sys
from time import process_time

from game.adviser.levels import PLAYERS, turn
from game.editions.registry import deal
from game.engine.chance import Chance
from game.engine.match import RED, Match

GAMES = 10
#: A second in the browser, where Python is up to four times slower.
TURN_SECONDS = 0.25


def timed_turn(level, match, chance):
    """The moves, and the time from each pause to the next."""
    thinking, steps = turn(level, match.sides[match.mover], match.offers(match.mover), chance), []
    while True:
        start = process_time()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value, [*steps, process_time() - start]
        steps.append(process_time() - start)


def measure(level):
    """Print a row of figures, and return the seconds of the slowest turn."""
    turns, steps, rival = [], [], "adviser" if level == "beginner" else "beginner"
    for number in range(GAMES):
        seed = f"benchmark-{number}"
        match, chance = Match.start(deal(seed, ["points-of-interest"], "duel"), by_turns=True), Chance(seed)
        while not match.finished:
            moves, own = timed_turn(level if match.mover == RED else rival, match, chance)
            if match.mover == RED:
                turns.append(sum(own))
                steps += own
            for move in moves:
                match = match.play(move)
    print(
        f"{level}: turn median {1000 * statistics.median(turns):.0f} ms, slowest {1000 * max(turns):.0f} ms;"
        f" between pauses 99.9th percentile {1000 * statistics.quantiles(steps, n=1000)[-1]:.1f} ms,"
        f" longest {1000 * max(steps):.1f} ms"
    )
    return max(turns)


if __name__ == "__main__":
    slowest = max(map(measure, PLAYERS))
    sys.exit(f"A turn may take {TURN_SECONDS} s." if slowest > TURN_SECONDS else 0)
