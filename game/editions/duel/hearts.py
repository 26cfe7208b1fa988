"""The hearts, which are fewer for whoever picks them second."""

from game.editions.card import Heart, PadField
from game.editions.pieces import Pieces
from game.engine.game import Pick
from game.engine.hexes import SIDES
from game.engine.moves import RED_HEART
from game.text import message

HEARTS, PER_SIDE = 3, 1


class Hearts(Heart):
    id, bit, box = "red-hearts", -1, 0
    name = message("Red Hearts")
    rule = message(
        "{hearts} hearts, or {fewer} if the other side picked them in an earlier round. Put one on a "
        "Landscape tile as you place it: {points} point for each side that faces the same terrain.",
        hearts=HEARTS,
        fewer=HEARTS - 1,
        points=PER_SIDE,
    )
    heart, per_side = RED_HEART, PER_SIDE

    def pad_field(self, in_play: Pieces, whole_box: Pieces) -> PadField:
        return PadField(len(SIDES) * PER_SIDE * HEARTS)


CARD = Hearts()
PICK = Pick("hearts", CARD, hearts=(RED_HEART,) * HEARTS)
