"""The ways onward along the track, for those who do not point at single circles."""

from collections.abc import Collection
from typing import NamedTuple

from game.content import track


class Branch(NamedTuple):
    """The free circles of a path, in the order in which they are crossed from a hex that is reached."""

    start: str
    end: str
    circles: tuple[str, ...]

    @property
    def to_heart(self) -> int:
        """How many circles it takes to get a heart this way, or 0 if there is none."""
        return next((n for n, circle in enumerate(self.circles, 1) if circle in track.HEARTS), 0)


def branches(crossed: Collection[str]) -> list[Branch]:
    """Those that lead to somewhere new come first."""
    held = {track.START, *track.reached(crossed)}
    found: list[Branch] = []
    for path in track.PATHS:
        free = tuple(circle for circle in path.circles if circle not in crossed)
        both = Branch(path.start, path.end, free), Branch(path.end, path.start, free[::-1])
        found += (branch for branch in both if free and branch.start in held)
    return sorted(found, key=lambda branch: branch.end in held)
