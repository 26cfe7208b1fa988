"""How far a campaign is from its next box or card."""

from functools import lru_cache
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.editions.track import Track


class Reach(NamedTuple):
    #: Whether the nearest hex is a box. Any other holds a card, which stays hidden until then.
    box: bool
    #: The circles that have yet to be earned for it.
    circles: int
    #: The fewest points that earn them in one game. None if no score does.
    points: int | None


def next_reach(campaign: Campaign) -> Reach | None:
    """None when every hex is reached, or when the circles in hand get to one already."""
    edition = campaign.edition
    length, nearest = _nearest(edition.track, campaign.crossed, campaign.draft)
    if (circles := length - campaign.left) <= 0:
        return None
    points = next((rank.points for rank in edition.ranks if rank.circles >= circles), None)
    return Reach(nearest not in edition.cards, circles, points)


@lru_cache(maxsize=1)
def _nearest(track: Track, crossed: tuple[str, ...], draft: tuple[str, ...]) -> tuple[int, str]:
    reached = track.reached(crossed)
    ways = (
        (len(track.route(crossed + draft, place)), place) for place in track.hexes if place not in reached
    )
    return min(ways, default=(0, ""))
