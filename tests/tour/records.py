"""The page of records."""

from tests.campaigns import stocked
from tests.histories import years_of_play
from tests.tour.stop import Stop


def _holding(*records):
    return stocked(*records)[0].items


SCREENS = {
    "page": lambda: Stop(_holding(*years_of_play(120)), "", ["My games", "Records"]),
    "empty": lambda: Stop({}, "", ["My games", "Records"]),
}
