"""The first red heart. Those on the track follow its rule."""

from game.editions.card import Heart
from game.engine.moves import RED_HEART
from game.text import message

PER_SIDE = 1


class RedHearts(Heart):
    id, bit = "red-hearts", 5
    name = message("Red Hearts")
    rule = message(
        "Put a heart on a Landscape tile as you place it, one to a tile. It scores {points} for each "
        "side that faces the same terrain, meadow too.",
        points=PER_SIDE,
    )
    box, heart, per_side = 1, RED_HEART, PER_SIDE


CARD = RedHearts()
