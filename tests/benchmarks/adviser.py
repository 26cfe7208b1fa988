"""How long the adviser thinks, natively: ``python -m tests.benchmarks.adviser``.

The times are processor time, so other work on the machine disturbs them little.
"""

import statistics
import sys
from time import process_time

from game.adviser import odds
from game.adviser.ideas import hint
from game.adviser.tuned import WEIGHTS
from game.editions.registry import deal
from game.engine.game import Game
from tests.games import EVERYTHING

GAMES = 5
FIRST_GAME_SECONDS = 5


def timed_advice(game):
    """The move, and the time from each pause to the next."""
    thinking, steps = hint(game, (), WEIGHTS), []
    while True:
        start = process_time()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value.move, [*steps, process_time() - start]
        steps.append(process_time() - start)


def timed_odds(game, move):
    """The time for all that a preview shows."""
    start = process_time()
    odds.newly_hopeless(game, move)
    odds.fitting(game, move.cell)
    for task in game.active:
        odds.task_odds(game, task)
    return process_time() - start


def measure(name, unlocks):
    """Print a row of figures, and return the seconds of the slowest game."""
    games, hints, steps, previews = [], [], [], []
    for number in range(GAMES):
        game, first = Game.start(deal(f"benchmark-{number}", unlocks)), len(hints)
        while not game.finished:
            move, own = timed_advice(game)
            hints.append(sum(own))
            steps += own
            previews.append(timed_odds(game, move))
            game = game.play(move)
        games.append(sum(hints[first:]))
    print(
        f"{name}: slowest game {max(games):.2f} s;"
        f" hint median {1000 * statistics.median(hints):.0f} ms, slowest {1000 * max(hints):.0f} ms;"
        f" between pauses 99.9th percentile {1000 * statistics.quantiles(steps, n=1000)[-1]:.1f} ms,"
        f" longest {1000 * max(steps):.1f} ms;"
        f" odds for a turn's first preview, median {1000 * statistics.median(previews):.1f} ms"
    )
    return max(games)


if __name__ == "__main__":
    slowest = measure("First game", ())
    measure("Everything unlocked", EVERYTHING)
    sys.exit(f"A first game may take {FIRST_GAME_SECONDS} s." if slowest > FIRST_GAME_SECONDS else 0)
