"""The five boxes, their cards and the cards' conditions.

A set of unlocks tells which boxes are open, so a game's own unlocks tell which cards were in view when it
began.
"""

from collections.abc import Collection

from game.content.track import HEXES

#: The terrain whose markers earn each building, and score again for it.
BUILDINGS = {"forest-cabin": "F", "harvest-festival": "G", "watchtower": "V", "locomotive": "T", "ship": "S"}

BOXES: dict[int, tuple[str, ...]] = {
    1: ("red-hearts", "hearts-desire"),
    2: ("road-to-success",),
    3: tuple(id for id in HEXES if not id.startswith("box-")),
    4: tuple(BUILDINGS),
    5: (
        "train-station",
        "harbor",
        "balloon-launch-site",
        "construction-site",
        "flag-festival",
        "golden-heart",
    ),
}

#: The box that each of these unlocks opens. Box 3 opens with whichever of its cards comes first.
OPENS = {"box-1": 1, "box-2": 2, "hearts-desire": 4, "road-to-success": 5}

#: What one game must reach for each card, by measure (see `game.campaign.result.Result.measures`).
CONDITIONS: dict[str, dict[str, int]] = {
    "hearts-desire": {"one-heart": 6},
    "road-to-success": {"points": 200},
    **{card: {f"markers-{terrain}": 30} for card, terrain in BUILDINGS.items()},
    "train-station": {"points": 180, "longest-track": 12},
    "harbor": {"points": 180, "longest-stream": 12},
    "balloon-launch-site": {"points": 300},
    "construction-site": {"markers": 157},
    "flag-festival": {"flag-territory": 40},
    "golden-heart": {"red-hearts": 18},
}

#: The territory that earns the Flag Festival has at least this many flags.
FESTIVAL_FLAGS = 3


def box_of(card: str) -> int:
    return next(box for box, cards in BOXES.items() if card in cards)


def open_boxes(unlocks: Collection[str]) -> tuple[int, ...]:
    boxes = {box for id, box in OPENS.items() if id in unlocks}
    if any(card in unlocks for card in BOXES[3]):
        boxes.add(3)
    return tuple(sorted(boxes))


def in_view(unlocks: Collection[str]) -> tuple[str, ...]:
    """The cards that may be shown. A card of box 3 stays hidden until its own hex is reached."""
    whole = set(open_boxes(unlocks)) - {3}
    return tuple(card for box, cards in BOXES.items() for card in cards if box in whole or card in unlocks)


def pending(unlocks: Collection[str]) -> tuple[str, ...]:
    """The cards in view whose condition has yet to be met."""
    return tuple(card for card in in_view(unlocks) if card in CONDITIONS and card not in unlocks)


def with_free_cards(unlocks: Collection[str]) -> frozenset[str]:
    """These unlocks, and the cards in view that have no condition."""
    return frozenset(unlocks).union(card for card in in_view(unlocks) if card not in CONDITIONS)
