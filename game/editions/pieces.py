"""Pieces: those that an unlock brings or a game is dealt from, and piles that are spelled out."""

from typing import NamedTuple

from game.engine.game import Pick
from game.engine.markers import Marker
from game.engine.tiles import Tile


class Pieces(NamedTuple):
    """Where the order matters, tiles and markers are listed top first."""

    tiles: tuple[Tile, ...] = ()
    markers: tuple[Marker, ...] = ()
    hearts: tuple[str, ...] = ()
    #: Whether a tile may be set aside for later.
    store: bool = False
    picks: tuple[Pick, ...] = ()

    def plus(self, other: "Pieces") -> "Pieces":
        return Pieces(
            self.tiles + other.tiles,
            self.markers + other.markers,
            self.hearts + other.hearts,
            self.store or other.store,
            self.picks + other.picks,
        )

    def values(self, type: str) -> tuple[int, ...]:
        """Of the markers of one type."""
        return tuple(marker.value for marker in self.markers if marker.type == type)


def tiles(lines: str) -> tuple[Tile, ...]:
    """From their notation, one to a line."""
    return tuple(Tile.parse(line) for line in lines.splitlines() if line.strip())
