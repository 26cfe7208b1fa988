"""The Harvest Festival scores grain tasks again."""

from game.art.buildings import bunting
from game.art.drawing import put
from game.art.geometry import towards
from game.art.nature import BALE, PUMPKIN
from game.editions.classic.families import Building
from game.editions.pictures import Feature
from game.text import message

_HARVEST = (
    f"""yard O0 1 26 13; trunk:1.5 M-21 2V-26M21 2V-26{bunting(-21, 21, -25)}
    hay M-7 0-3-9-9-17Q0-23 9-17L3-9 7 0; ear:.9 M-5-16-1.4-10M0-18V-10M5-16 1.4-10; red R-3.6-10 7.2 2.2
    trunk:1.4 M-12 3V9M8 3V9; white R-15 0 26 4.6; red O-10-1 2 O-7-1.4 2; fur O4-1 4 2"""
    + put(PUMPKIN, 16, 10, 0.35)
    + put(BALE, -18, 11, 0.6)
)


class HarvestFestival(Building):
    id, bit = "harvest-festival", 21
    name = message("Harvest Festival")
    rule = message(
        "A grain task scores twice if it is completed in the Harvest Festival’s own grain, with this "
        "tile or later."
    )
    layout = "GGGGMM"
    feature = Feature(_HARVEST, 22, 5 * towards(1.5))


CARD = HarvestFestival(
    message("Score {points} points from grain tasks in one game."),
    message("Grain tasks"),
    ("GGGGGG", "MMGGGM"),
)
