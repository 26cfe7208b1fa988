"""Cards that add pieces and have no score of their own."""

from game.cards.card import Card
from game.engine.markers import Marker
from game.engine.tiles import MEADOW, Terrain, Tile


class Warehouse(Card):
    store = True


class GreatTask(Card):
    """One more Task tile, and a 7 among the markers of its type."""

    def __init__(self, id: str, terrain: Terrain) -> None:
        super().__init__(id)
        self.tile = Tile(terrain * 3 + MEADOW * 3, task=terrain)
        self.markers = (Marker(terrain, 7),)
