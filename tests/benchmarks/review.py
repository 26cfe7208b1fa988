"""Whether the review's losses are real points: their sum against the final score of careless games.

Run ``python -m tests.benchmarks.review``. It exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
from functools import partial

from game.adviser import review
from game.commands.arguments import add_edition, add_unlock, chosen_pieces
from game.commands.batch import add_jobs, count, run_all
from game.commands.careless import careless_game
from game.editions.registry import deal


def reviewed(edition, unlocks, seed):
    """For each side: its losses, its score, and the score that was expected at the start."""
    steps = list(careless_game(deal(seed, unlocks, edition), seed))
    found = list(review.verdicts(steps[0].before, (step.move for step in steps)))
    ends = steps[-1].before.play(steps[-1].move).sides
    sides = ([verdict for verdict in found if verdict.side == side] for side in range(len(ends)))
    return [(review.lost(own), end.score(), own[0].expected) for own, end in zip(sides, ends, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=count, default=200)
    for add in (add_edition, add_unlock, add_jobs):
        add(parser)
    args = parser.parse_args()
    edition, unlocks = chosen_pieces(args)
    seeds = [f"figures-review-{n}" for n in range(args.games)]
    games = run_all(partial(reviewed, edition.id, unlocks), seeds, args.jobs)
    lost, scores, expected = zip(*(side for game in games for side in game), strict=True)
    correlation = statistics.correlation(lost, scores)
    slope, faultless = statistics.linear_regression(lost, scores)
    print(f"Correlation {correlation:.3f} (target: -0.75 or stronger), slope {slope:.3f} (-0.8 to -1.2)")
    print(f"Score with no loss {faultless:.1f}; expected at the start {statistics.fmean(expected):.1f}")
    return not (correlation <= -0.75 and -1.2 <= slope <= -0.8)


if __name__ == "__main__":
    sys.exit(main())
