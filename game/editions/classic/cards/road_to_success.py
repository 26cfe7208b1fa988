"""Road to Success: a high score opens the last box."""

from game.art.drawing import moved
from game.art.palette import Palette
from game.art.pieces import badge
from game.editions.card import Card
from game.editions.pictures import Diagram, Picture, opening
from game.editions.result import scoring
from game.text import message

NEED, OPENS = 200, 5


class RoadToSuccess(Card):
    id, bit = "road-to-success", 7
    name = message("Road to Success")
    rule = message("Opens box {box}.", box=OPENS)
    box, opens = 2, OPENS
    condition = scoring(NEED)

    def picture(self, palette: Palette) -> Picture:
        """A line that leads to the box, under the score that it takes."""
        around = {(-1, 0): "TMFFFM", (0, 0): "TGGTMM", (1, 0): "TMMTVV", (-1, 1): "GMMMFG", (0, 1): "MMMGGM"}
        return opening(OPENS, Diagram(around, over=moved(badge(str(NEED), palette), 0, -72, 2)), palette)


CARD = RoadToSuccess()
