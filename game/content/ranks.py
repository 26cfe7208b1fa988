"""The titles that scores earn, and the circles that they cross in a campaign."""

from typing import NamedTuple


class Rank(NamedTuple):
    points: int
    circles: int
    id: str


RANKS = (
    Rank(0, 1, "vagabond"),
    Rank(100, 2, "newsboy"),
    Rank(110, 3, "fisherwoman"),
    Rank(120, 3, "coachman"),
    Rank(130, 4, "night-watchman"),
    Rank(140, 4, "actress"),
    Rank(150, 5, "landlady"),
    Rank(160, 5, "forest-ranger"),
    Rank(170, 6, "farmers-wife"),
    Rank(180, 6, "engineer"),
    Rank(190, 7, "ringmaster"),
    Rank(200, 7, "captain"),
    Rank(210, 8, "harbormaster"),
    Rank(220, 8, "station-master"),
    Rank(230, 9, "photographer"),
    Rank(240, 9, "merchant"),
    Rank(250, 10, "architect"),
    Rank(260, 10, "inventor"),
    Rank(270, 11, "astronomer"),
    Rank(280, 11, "doctor"),
    Rank(290, 12, "diplomat"),
    Rank(300, 12, "balloonist"),
    Rank(310, 13, "manufacturer"),
    Rank(320, 13, "mayor"),
    Rank(330, 14, "councilor"),
    Rank(340, 14, "magnate"),
    Rank(350, 15, "baroness"),
    Rank(375, 15, "crown-prince"),
    Rank(400, 15, "empress"),
)


def rank_of(score: int) -> Rank:
    """The row that a score rounds down to."""
    return max(rank for rank in RANKS if rank.points <= score)


def next_rank(score: int) -> Rank | None:
    return next((rank for rank in RANKS if rank.points > score), None)
