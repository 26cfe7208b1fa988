"""A result from the score pad that is kept outside any campaign."""

from typing import NamedTuple

from game.campaign.pad import Pad
from game.editions.edition import Edition
from game.text.names import MAX_NAME

#: Of a result that is corrected more often, an import no longer knows the oldest versions.
MAX_REPLACED = 100


class PadResult(NamedTuple):
    """It never changes. A correction is a new one that names those it replaces, so none is written over."""

    id: str
    #: The id of the sheet that it was filled in on.
    sheet: str
    edition: Edition
    unlocks: frozenset[str]
    #: One of each for each side. A name may be empty.
    names: tuple[str, ...]
    pads: tuple[Pad, ...]
    #: When it was first kept.
    time: int = 0
    replaces: tuple[str, ...] = ()

    def repeats(self, other: "PadResult") -> bool:
        """Whether both are one sheet with the same entries, as when two tabs or devices have kept it."""
        return self.sheet == other.sheet and other == self._replace(
            id=other.id, time=other.time, replaces=other.replaces
        )

    def instead_of(self, old: "PadResult") -> "PadResult":
        replaces = (*old.replaces, old.id)[-MAX_REPLACED:]
        return self._replace(sheet=old.sheet, time=old.time, replaces=replaces)


def longest_name(edition: Edition) -> int:
    """A side's one line has room for the names of all who play on it."""
    return MAX_NAME * edition.most_players // edition.sides
