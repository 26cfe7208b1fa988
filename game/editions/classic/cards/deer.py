"""The Deer: a great task for a forest."""

from game.art.drawing import put
from game.art.nature import GLADE
from game.editions.classic.families import GreatTask
from game.editions.pictures import Feature
from game.engine.tiles import FOREST
from game.text import message

_DEER = """
    trunk:1.6 M-8-9-9 2M-5-9-4 2M3-9V2M6-9 7.4 1.6
    fur O-1-12 9.6 5 M3-14 6-24 10.4-22 8.6-11M5-25Q10-28 15-22.4L13-20.6 7-20.6M6-24 2-27 7-26
    white O-10.4-15 1.4 2.2 O-5-14 .8 O-2-12.6 .8 O0-14.8 .8; dark O10-23.8 .7 O14.4-21.8 1
    wall:1.2 M7.6-26Q3-30 3-36M5-29 0-31M3.6-32 7-35M9.4-26.4Q14-30 14-36M12.4-29.4 17-31.4M13.4-32 10.4-35"""
_MANGER = """
    shadow O3 1 9 3; trunk:1.2 M-6 1V-10M6 1V-10; hay M-6-7H6L3-2H-3; thatch M-9-9-6-16H6L9-9"""


class Deer(GreatTask):
    id, bit = "deer", 13
    name = message("Deer")
    rule = message(
        "One more forest Task tile, and a {value} among the forest markers.", value=GreatTask.VALUE
    )
    feature = Feature(GLADE + put(_MANGER, -4, -4) + put(_DEER, 7, 4, -0.42) + put(_DEER, -7, 6, 0.34))


CARD = Deer(FOREST)
