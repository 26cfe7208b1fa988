"""What hints say, with each number recounted: ``python -m tests.benchmarks.reasons [GAMES]``."""

import sys
import time
from collections import Counter

from game.adviser.ideas import BUILDING_ON_IT, MINOR, PREVIEWED, hint
from game.adviser.search import answer
from game.adviser.tuned import WEIGHTS
from tests.adviser.positions import KINDS_OF_GAME, positions
from tests.adviser.recount import check

GROUPS = {
    "repeats the preview": PREVIEWED,
    "adds the other move's number to the preview": BUILDING_ON_IT,
    "minor": set(MINOR) - {"card-later"},
    "vague": ("best", "next-best", "card-later"),
}


def main(games):
    firsts, others, counts, seconds = Counter(), Counter(), Counter(), []
    for kind in KINDS_OF_GAME:
        for number in range(games):
            for side, offers in positions(kind, f"reasons-{number}"):
                start = time.process_time()
                first, *more = answer(hint(side, offers, WEIGHTS)).ideas
                seconds.append(time.process_time() - start)
                for idea in (first, *more):
                    check(side, offers, idea.move, idea.rival, idea.reasons)
                firsts[first.reasons[0].kind] += 1
                others.update(idea.reasons[0].kind for idea in more)
                counts[1 + len(more)] += 1
    print(f"{len(seconds)} hints, slowest {1000 * max(seconds):.0f} ms; by ideas {sorted(counts.items())}")
    for name, kinds in (("First ideas", firsts), ("Other ideas", others)):
        print(f"{name}: {dict(kinds.most_common())}")
        for group, members in GROUPS.items():
            print(f"  {group}: {sum(kinds[kind] for kind in members) / kinds.total():.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
