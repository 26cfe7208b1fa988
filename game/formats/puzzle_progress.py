"""How far the player has come with each puzzle, as one text such as ``1:solved,2,0 2027-03-04:tried,1,3``.

The settings hold it unread, so that a move in a game costs no more after years of puzzles.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.formats.settings import MAX_PUZZLES

#: Tries and hints are counted up to this.
_MOST = 999
_ITEM = re.compile(r"([a-z0-9-]{1,24}):(tried|solved),([0-9]{1,3}),([0-9]{1,3})(,seen)?")


class Progress(NamedTuple):
    solved: bool = False
    #: Whether the solution was watched first.
    seen: bool = False
    hints: int = 0
    tries: int = 0

    def plus(self, other: "Progress") -> "Progress":
        """What two tabs or devices have come to. A solve stands, and of two the one with less help."""
        if solves := [progress for progress in (self, other) if progress.solved]:
            return min(solves)
        return Progress(
            False, self.seen or other.seen, max(self.hints, other.hints), max(self.tries, other.tries)
        )


@lru_cache(maxsize=2)
def read_progress(text: str) -> Mapping[str, Progress]:
    """By the puzzle's name. An item that makes no sense costs only itself."""
    items = filter(None, map(_ITEM.fullmatch, text.split()))
    return {
        item[1]: Progress(item[2] == "solved", bool(item[5]), int(item[4]), int(item[3])) for item in items
    }


def write_progress(progress: Mapping[str, Progress]) -> str:
    """Beyond the limit, the earliest dates give way."""
    text = " ".join(
        f"{name}:{'solved' if solved else 'tried'},{min(tries, _MOST)},{min(hints, _MOST)}" + ",seen" * seen
        for name, (solved, seen, hints, tries) in sorted(
            progress.items(), key=lambda item: ("-" not in item[0], item[0]), reverse=True
        )
    )
    return text if len(text) <= MAX_PUZZLES else text[: MAX_PUZZLES + 1].rpartition(" ")[0]


def merged(ours: str, theirs: str) -> str:
    """`ours` as it is, if `theirs` adds nothing."""
    mine = read_progress(ours)
    both = {**mine, **{name: new.plus(mine.get(name, new)) for name, new in read_progress(theirs).items()}}
    return ours if both == mine else write_progress(both)
