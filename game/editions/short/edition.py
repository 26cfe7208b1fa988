"""Ten minutes, without tracks and flags."""

from game.editions.edition import Edition, Rank
from game.editions.pieces import Pieces
from game.editions.short.tiles import LANDSCAPE, MARKER_VALUES, TASKS
from game.engine.markers import Marker
from game.text import message

_TYPES = dict.fromkeys(tile.task for tile in TASKS)
_MARKERS = tuple(Marker(type, value) for type in _TYPES for value in MARKER_VALUES)

#: All the markers come to 75, and the stream can have 12 tiles.
_RANKS = (
    Rank(0, 0, message("Daydreamer")),
    Rank(30, 0, message("Stroller")),
    Rank(40, 0, message("Day Tripper")),
    Rank(50, 0, message("Rambler")),
    Rank(58, 0, message("Backpacker")),
    Rank(65, 0, message("Pathfinder")),
    Rank(71, 0, message("Mountain Guide")),
    Rank(77, 0, message("Mapmaker")),
    Rank(83, 0, message("Globetrotter")),
)

VERSIONS = (
    Edition(
        "short",
        1,
        Pieces(LANDSCAPE + TASKS, _MARKERS),
        _RANKS,
        name=message("Short game"),
        about=message(
            "Ten minutes, without tracks and flags. It follows the public core of Dorfromantik: Light "
            "Luggage, and the counts are ours."
        ),
        put_away=3,
        most_players=4,
    ),
)
