"""Building on."""

from tests.campaigns import finished
from tests.landscapes import building, grown
from tests.tour.stop import Stop


def _stop(*steps):
    return lambda: Stop(building(grown(40), finished()).items, "", steps)


SCREENS = {
    "table": _stop("#next-spot"),
    "picker": _stop("Choose a tile"),
    "bare": _stop("Hide the panel"),
}
