"""The two sides of an import: the saves of this browser, and those of the file."""

from collections.abc import Mapping
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.pad_result import PadResult
from game.formats.landscape import Landscape
from game.formats.record import Record, new_id
from game.storage.copies import Copy
from game.storage.history import History, Relation, joined, relation, up_to
from game.storage.import_plan import Choice, Plan


class Side(NamedTuple):
    games: dict[str, Record]
    campaigns: dict[str, Campaign]
    #: By the name of a part and the save's id, as in ``progress:c0ffee000001``.
    histories: Mapping[str, History] = {}
    #: The ids whose entries cannot be read. Their last good copies stand in for them.
    unreadable: frozenset[str] = frozenset()
    results: Mapping[str, PadResult] = {}
    landscapes: Mapping[str, Landscape] = {}

    def copy_of(self, campaign: Campaign) -> Copy:
        return Copy.of(campaign, self.games.get)

    def histories_of(self, id: str, copy: Copy) -> dict[str, History]:
        """By part, each up to the copy's present state."""
        known = {} if self.unreadable.intersection(save.id for save in copy if save) else self.histories
        return {part: up_to(known.get(f"{part}:{id}", ()), mark) for part, mark in copy.marks().items()}


class Meeting(NamedTuple):
    """Two sides, what the player has chosen where they differ, and the plan that comes of it."""

    ours: Side
    theirs: Side
    #: By the id of the game or campaign.
    choices: Mapping[str, Choice]
    plan: Plan
    #: When the file was made, and whether it tells its saves' history.
    time: int = 0
    has_history: bool = False

    def relations(self, id: str, ours: Copy, theirs: Copy) -> dict[str, Relation]:
        mine, other = self.ours.histories_of(id, ours), self.theirs.histories_of(id, theirs)
        return {part: relation(mine[part], other[part]) for part in mine}

    def choice(self, id: str, ours: Copy, theirs: Copy) -> Choice:
        """Unless told otherwise both are kept, but a file without history follows on from the last such."""
        untouched = self.ours.histories.get(f"taken:{id}") == (next(iter(ours.marks().values())),)
        follows = untouched and not self.has_history and theirs.time >= ours.time
        return self.choices.get(id, "theirs" if follows else "both")

    def reopens(self, id: str) -> bool:
        """Whether the player wants the file's copy although it is an earlier one."""
        return self.choices.get(id, "ours") != "ours"

    def record(self, id: str, ours: Copy | None, theirs: Copy, taken: set[str]) -> None:
        """Note that the two have met, and which parts of theirs have prevailed."""
        other = self.theirs.histories_of(id, theirs)
        mine = self.ours.histories_of(id, ours) if ours else other
        for part in other:
            winner, loser = (other, mine) if part in taken else (mine, other)
            self.plan.histories[f"{part}:{id}"] = joined(winner[part], loser[part])
        part, mark = next(iter(theirs.marks().items()))
        if part in taken and not self.has_history:
            self.plan.histories[f"taken:{id}"] = (mark,)

    def second_id(self, id: str) -> str:
        """A free id for another version of a game. Its end stays, by which a link finds the game."""
        used = (self.ours.games, self.ours.unreadable, self.theirs.games, {s.id for s in self.plan.moved})
        tries = (new_id()[:2] + id[2:] for _ in range(20))
        return next((free for free in tries if not any(free in ids for ids in used)), new_id())
