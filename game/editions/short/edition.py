"""Ten minutes, without tracks and flags."""

from game.editions.edition import Edition, Rank
from game.editions.pieces import Pieces
from game.editions.short.tiles import LANDSCAPE, MARKER_VALUES, TASKS
from game.engine.markers import Marker
from game.text import message

_TYPES = dict.fromkeys(tile.task for tile in TASKS)
_MARKERS = tuple(Marker(type, value) for type in _TYPES for value in MARKER_VALUES)

#: All the markers come to 75, and the stream can have 12 tiles. The means of the computer's levels are
#: 19, 77 and 82, and the adviser earns the last title in about one game of four.
_RANKS = (
    Rank(0, 0, message("Daydreamer")),
    Rank(20, 0, message("Stroller")),
    Rank(35, 0, message("Day Tripper")),
    Rank(50, 0, message("Rambler")),
    Rank(62, 0, message("Backpacker")),
    Rank(70, 0, message("Pathfinder")),
    Rank(77, 0, message("Mountain Guide")),
    Rank(82, 0, message("Mapmaker")),
    Rank(85, 0, message("Globetrotter")),
)

VERSIONS = (
    Edition(
        "short",
        1,
        Pieces(LANDSCAPE + TASKS, _MARKERS),
        _RANKS,
        name=message("Short game"),
        about=message(
            "Ten minutes: tasks and the longest stream score. It follows the public core rules of "
            "Dorfromantik: Light Luggage, with tile counts of our own."
        ),
        put_away=3,
        most_players=4,
    ),
)
