"""What the rulebook says, and in which order. The words are in the `rules` topic of the catalogue."""

from collections.abc import Collection
from typing import NamedTuple


class Passage(NamedTuple):
    """The texts ``rules.<id>-title`` and ``rules.<id>``, and the ids of the examples under them."""

    id: str
    examples: tuple[str, ...] = ()
    #: Whether ``rules.<id>-house`` adds a rule that we set, because no public source gives the printed one.
    house: bool = False


class Chapter(NamedTuple):
    #: The tile that stands for it in the contents.
    emblem: str
    passages: tuple[Passage, ...]


#: The chapter that has the unlocked cards in place of passages.
UNLOCKED = "unlocked"

CHAPTERS = {
    "goal": Chapter("VVFMGM", (Passage("together"), Passage("points"))),
    "pieces": Chapter(
        "FFGMMM sheep=2",
        (Passage("terrains"), Passage("tiles"), Passage("territories", ("joined",), house=True)),
    ),
    "turn": Chapter(
        "TGGTMM crossings=1", (Passage("reveal"), Passage("place", house=True), Passage("settle"))
    ),
    "placing": Chapter(
        "SMFSMV",
        (
            Passage("touch", ("unmatched",)),
            Passage("lines", ("line-joined", "line-cut", "line-mixed")),
            Passage("own-marker", ("own-too-large", "own-closed")),
        ),
    ),
    "tasks": Chapter(
        "VVVVMM task=V",
        (Passage("exact", ("grows", "completes")), Passage("cancelled", ("too-large", "closed-short"))),
    ),
    "flags": Chapter(
        "FFFGMM flags=G", (Passage("flag", ("flag-open", "flag-closed")), Passage("longest", ("longest",)))
    ),
    "end": Chapter("SMGGGM task=S", (Passage("over"), Passage("score", ("whole-game",)), Passage("titles"))),
    "campaign": Chapter(
        "TMFFFM task=T", (Passage("circles"), Passage("boxes"), Passage("counts", house=True))
    ),
    UNLOCKED: Chapter("GGGGGG task=G", ()),
    "confusions": Chapter(
        "SMSMTT task=S",
        (
            Passage("size", ("wide", "narrow")),
            Passage("closing", ("any-neighbour",)),
            Passage("holes", ("hole",)),
            Passage("closed-exactly", ("just-closed",)),
            Passage("ruining", ("ruins",)),
            Passage("hopeless", ("hopeless",)),
            Passage("sharing", ("shared",)),
            Passage("growing-on"),
            Passage("last-tasks"),
        ),
    ),
    "tips": Chapter(
        "FFFFFF task=F",
        (
            Passage("tasks-first"),
            Passage("prepare", ("at-once",)),
            Passage("room"),
            Passage("line-ends"),
            Passage("twice"),
            Passage("flag-timing"),
            Passage("aids"),
        ),
    ),
}


def contents(unlocks: Collection[str]) -> list[str]:
    return [id for id in CHAPTERS if unlocks or id != UNLOCKED]
