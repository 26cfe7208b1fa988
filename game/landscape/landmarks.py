"""The small landmark of each Task tile, so that players can speak of "the windmill" or "the heron"."""

from game.art.buildings import YARD, house, tower
from game.art.drawing import Drawing, put
from game.art.nature import BUSH, GLADE, HAYSTACK, OAK, POPLAR, PUMPKIN, REEDS, ROCK
from game.art.people import person
from game.editions.registry import card_of
from game.engine.chance import Chance
from game.engine.tiles import Tile
from game.landscape import gathering_places

# Animals, people and crops are drawn large, and then set small into a scene, to the scale of the houses.
_HUT = house(9, 10, 6, "thatch", "wood")
_BARN = house(13, 14, 7, "plum", "wood", turned=True)


def _several(drawing: Drawing, scale: float, *spots: complex) -> Drawing:
    return "".join(put(drawing, spot.real, spot.imag, scale) for spot in spots)


TREE_HOUSE = f"""{GLADE}
    trunk M-5 2Q-2-3-2.6-20H2.6Q2-3 5 2Q0 3.4-5 2; autumn O0-31 9 O-9-24 7.4 O9-24 7.4
    sun O-2-33 6.4 O-11-26 4.6
    wood R-9-13.4 18 2; ochre R-6-21 12 7.6; roof M-8.6-20 0-27.6 8.6-20; window O0-17.6 2
    wall:.8 M5-12 7 2M8-12 10 2M5.4-9H8.4M6-5.4H9M6.4-1.8H9.4"""
LOOKOUT = f"""{GLADE}
    trunk:1.4 M-7 1-4-19M7 1 4-19M-6.4-3 5.4-10-4-18M6.4-3-5.4-10 4-18; wood R-7.4-21 14.8 3
    ochre R-5.6-29 11.2 8; window R-4-27.4 8 3.4; roof M-9-28.4 0-36 9-28.4; shade M0-36 9-28.4H2"""
_TOADSTOOL = """wall M-3 1-2-9H2L3 1Q0 2.4-3 1; red M-10-8C-10-20 10-20 10-8Q0-5-10-8
    white O-5-11 1.7 O0-14.4 1.5 O5-10.6 1.9 O0-9 1"""
TOADSTOOLS = GLADE + put(_HUT, -2, -3) + _several(_TOADSTOOL, 0.2, -9 + 5j, 10 + 2j, 4 + 6j)
_STONE = "shadow O3 .4 5 1.6; stone M-2.4 0-1.8-8 1.4-9 2.4 0; shade M.4 0 .2-8.6 1.4-9 2.4 0"
STANDING_STONES = GLADE + _several(_STONE, 1, -5 - 6j, 4 - 6j, -12 - 2j, 11 - 2j, -8 + 4j, 8 + 4j, 6j)
_TENT = """
    tile M-15 0-7-16 4-18 11-4 1 1; ochre M-15 0-7-16 1 1; dark M-10.4.3-7-10-3.6.7
    trunk:1.5 M6 6 14 3.6M6 3.6 14 6; flame M10 4.6C4 3 9-2 10-5C12-1 16 3 10 4.6; gold O10 2.2 1.5 2"""
CAMP = GLADE + _several(_TENT, 0.6, -4 - 4j, 5 + 4j)
_FOX = """
    flame M2 1C16 3 18-8 13-13C12-6 7-6 2-5M-8 2Q-9-10-4-13Q5-9 5 2
        M-11-14-10.6-24-6.4-20H-2.6L1.6-24 2-14-4.4-9
    white M13-13Q16-10 15.4-6L11.4-8M-11-14-4.4-13 2-14-4.4-9M-7-8.6H-2L-4.4-2
    dark O-4.4-10.4 1 O-7-16 .8 O-1.8-16 .8 R-7.6 0 2.4 2.2R-3.4 0 2.4 2.2"""
FOX = GLADE + put(ROCK, -2, -2, 3) + "dark M-6-1Q-3-11 1-1" + _several(_FOX, 0.3, 8 + 3j, -4 + 6j)

WINDMILL = f"""{YARD}
    shadow O4 1 11 4; wall M-8 1-5-21H5L8 1Q0 4.6-8 1; shade M2-21H5L8 1 3 2.6; trunk R-2.6-4 4 6.6
    window O-.6-10 1.3
    roof M-6.6-20Q-6-28 0-29Q6-28 6.6-20; hub M0-22"""
_SCARECROW = """
    shadow O2 1 8 2.6; trunk:1.8 M0 1V-14M-13-17H13
    blue M-10.4-19.6H10.4V-14.6H4.6L6-5 2-7 0-4.6-2-7-6-5-4.6-14.6H-10.4
    red R.6-13 3 3M-4-20H4L0-16; wall O0-23.4 4.2; dark O-1.5-23.4 .6 O1.5-23.4 .6
    trunk M-8-25.6-3.6-27-2-33H2.4L3.6-27 8-25.6
    dark O10.6-21.6 2.6 1.9 O12.6-24 1.4M9-21 5.6-23 9-23"""
SCARECROW = put(_HUT, -7, -3) + put(_SCARECROW, 9, 5, 0.4)
_TRACTOR = """
    shadow O1 1 15 3.4; dark:1.4 M8-12V-19; red R-2-13 16 8R-12-21 11 14; window R-10-19 7 6
    wall R-13.4-23 14 2.4
    dark O-7-5 7 O9.6-2.4 4.2; gold O-7-5 3.4 O9.6-2.4 2 R12.6-12 2 2.6; shine R0-12 11 1.4"""
TRACTOR = YARD + put(_BARN, -3, -4) + put(_TRACTOR, 7, 7, 0.42)
_SUNFLOWER = """green:1.5 M0 0V-17; green O-3-7 3 1.4 O3-10 3 1.4
    flame O0-23.4 2.6 O3.8-21.2 2.6 O3.8-16.8 2.6 O0-14.6 2.6 O-3.8-16.8 2.6 O-3.8-21.2 2.6
    trunk O0-19 3.2"""
_BED = "garden M-17-4 7-10 17 2-7 8"
SUNFLOWERS = _BED + put(_HUT, 4, -5) + _several(_SUNFLOWER, 0.3, -12 - 2j, -7 + 0j, -7 + 5j, 4j, 7 + 3j)
PUMPKINS = _BED + put(_HUT, -4, -5) + _several(PUMPKIN, 0.26, 8 - 2j, 12 + 1j, -6 + 5j, 4j, 6 + 3j)
_WAGON = """
    hay M-13-9C-15-26 13-26 11-9; ear:.9 M-7-14-5-18M-1-15V-20M5-14 4-18; trunk:1.4 M10-6 18-3
    blue M-14-12H12L10-4H-12
    shine R-13-9 24 1; trunk O-7-2.4 4.6 O6-2.4 4.6; ochre O-7-2.4 3.2 O6-2.4 3.2
    trunk:.8 M-10-2.4H-4M-7-6V1M3-2.4H9M6-6V1"""
HAY_WAGON = YARD + _several(HAYSTACK, 0.9, -8 - 3j, 3 - 5j) + put(_WAGON, 3, 5, 0.5)

CHURCH = put(house(11, 15, 9, "slate"), 4, 0) + put(
    tower(4.4, 21, "wall", "slate", 14) + "gold:1 M0-35V-40M-1.8-38.2H1.8; trunk R-2-4.6 3.4 6", -8, 4
)
TOWN_HALL = """
    shadow O3 1 18 4; ochre R-14-12 28 14; plum M-16-11-12-19H12L16-11; wall R-5-27 10 29
    shade R3-27 2 29R5-11 9 2
    green M-6.4-27Q-6-33 0-37Q6-33 6.4-27; dark O-.4-21.6 3.6; white O-.4-21.6 2.8
    dark:.7 M-.4-23.6V-21.6H1.2
    window R-12-7 2 4R-8.6-7 2 4R6.6-7 2 4R10-7 2 4R-1.6-14 2.4 4; trunk M-2.8 2V-4Q-.4-7 2 -4V2"""
_STALL = """
    trunk:1.2 M-11 2V-15M11 2V-15; wood R-12-5 24 7; red O-8-6 2 O-5-6.4 2; lime O-1-6.4 2 O2-6 2
    gold O6-6.4 2 O9-6 2
    white M-14-14-10-23H10L14-14O-5.6-14 2.8 O5.6-14 2.8
    green M-14-14-10-23H-6L-8.4-14M-2.8-14-2-23H2L2.8-14M8.4-14 6-23H10L14-14O-11.2-14 2.8 O0-14 2.8
        O11.2-14 2.8"""
MARKET = YARD + _several(_STALL, 0.5, -8 - 3j, 8 - 2j, 6j)
_FOUNTAIN = """
    stone O0-1 13 6.4R-13-4 26 3; wall O0-4 13 6; stream O0-4 10.6 4.4; wall R-1.6-15 3.2 11M-6-16H6Q0-9-6-16
    foam:1.3 M0-16V-25M0-20C-4-28-9-20-9-7M0-20C4-28 9-20 9-7"""
FOUNTAIN = YARD + put(POPLAR, -11, -3, 0.8) + put(POPLAR, 11, -3, 0.8) + put(_FOUNTAIN, 0, 2, 0.65)
MAYPOLE = f"""{YARD}
    white:2.2 M0 0V-35; blue:2.2 M0-4V-7M0-13V-16M0-22V-25; red:1 M0-30Q-4-12-13-2M0-30Q2-12 7 4
    gold:1 M0-30Q4-12 13-3M0-30Q-2-12-7 4; green:2 O0-28 6.4 2.2; red M0-39 7-36.6 0-34"""
_WELL = """
    stone M-8-7V0Q0 5 8 0V-7; shade M3-7V2.2L8 0V-7; wall O0-7 8 3.2; stream O0-7 5.8 2
    trunk:1.5 M-7-7V-19M7-7V-19M-7-15H10V-12; dark:.6 M0-15V-12; wood R-1.8-12.4 3.6 3.4
    roof M-11.4-18-7-26H7L11.4-18; shade R-11-19.4 22 1.4"""
WELL = YARD + put(OAK, -6, -3, 1.1) + put(_WELL, 5, 4, 0.5)

WATER_TOWER = """
    shadow O3 1 10 3.4; trunk:1.4 M-7 1-5-14M7 1 5-14M-6.4-2 5-13M6.4-2-5-13; wood M-8-26V-14Q0-11 8-14V-26
    shade M3-26V-12.7L8-14V-26; dark:.8 M-8-17Q0-14 8-17M-8-22Q0-19 8-22
    slate M-10-25.6 0-33 10-25.6Q0-23-10-25.6; slate:1.8 M8-16H13V-12"""
_SIGNAL = """
    shadow O2 1 8 2.6; stone R-4-3 8 4.4; dark:2 M0-2V-31; dark:.6 M3.4-3V-20M0-7H3.4M0-11H3.4M0-15H3.4
    red:3.8 M0-27 12-32; white:3.8 M7.4-30.1 7.6-30.2; gold:3.4 M0-20H10; dark O-3-26 2.6 O-3-19.6 2.6
    window O-3-26 1.5; lime O-3-19.6 1.5"""
SEMAPHORE = put(house(8, 8, 10, "slate", "ochre"), -5, -1) + put(_SIGNAL, 8, 3, 0.6)
_TRUCK = """
    shadow O1 1 15 3; dark O-6-14 4.4 O0-15.4 5 O6-14 4.4; shine O-2-18 1.4 .8 O5-16 1.2 .7
    green M-13-14H13L11-3H-11
    shade R-7-14 1.2 11R-.6-14 1.2 11R6-14 1.2 11; dark O-7-1.6 3.4 O7-1.6 3.4R-14-5 28 1.6
    stone O-7-1.6 1.4 O7-1.6 1.4"""
COAL_TRUCK = YARD + put(house(10, 14, 7, "slate", "stone"), 0, -4) + put(_TRUCK, 4, 6, 0.45)
SILOS = put(tower(5.4, 22, "wall", "green", 6), -5, -1) + put(tower(5.4, 16, "wall", "green", 6), 6, 3)
_LOGS = f"""{put(BUSH, 13, 2)}
    shadow O2 1 14 3; trunk O-5-4 4 O3-4 4 O11-4 4 O-1-11 4 O7-11 4 O3-17.6 4 O-8-2 4 O0-2 4 O8-2 4 O-4-9 4
        O4-9 4 O0-15.6 4
    ochre O-8-2 3.2 O0-2 3.2 O8-2 3.2 O-4-9 3.2 O4-9 3.2 O0-15.6 3.2
    wood O-8-2 1.2 O0-2 1.2 O8-2 1.2 O-4-9 1.2 O4-9 1.2 O0-15.6 1.2"""
TIMBER = YARD + put(_BARN, -3, -3, 0.9) + put(_LOGS, 6, 6, 0.4)
HALT = """
    shadow O2 1 14 3; stone R-12-2 24 4; wood R-9-13 13 11; shade R-9-13 13 4; ochre R-8-6 11 1.6
    green M-12-12-9-18H4L7-12
    dark:1.2 M10-1V-18; dark O10-21 4; white O10-21 3; dark:.7 M10-23V-21H11.6"""

WATERMILL = (
    put(house(12, 12, 11, "plum"), -2, -1)
    + """
    shallows O9 4 7 2.6; trunk:1.8 O9-4 7; wood:1.2 M9-13V5M0-4H18M2.6-10.4 15.4 2.4M2.6 2.4 15.4-10.4
    dark O9-4 1.5"""
)
WILLOW = """
    shadow O2 1 14 4; trunk M-3 2-1.4-16H2L3 2; leaf M-14-6C-17-34 17-34 14-6Q9-4 7-13Q0-16-7-13Q-9-4-14-6
    lime:2.6 M-2-25Q-12-22-12.6-3M-1-24Q-7-19-7.6-5M0-25Q-3-19-3-11M1-25Q4-19 4-9M2-25Q9-21 9-4
        M3-25.6Q13-22 13.4-6
    sun:1.4 M-2-25Q-12-22-12.6-3M-1-24Q-7-19-7.6-5M0-25Q-3-19-3-11"""
_HERON = f"""shallows O0 0 12 4.4{put(REEDS, -10, 0, 1.3)}
    red:1 M0 0V-11M2-11 5-7 1-6; white M-10-10Q-5-21 5-17Q7-9-10-10; white:2.6 M4-16C9-20 1-23 4-28
    white O5-28.4 2.4
    slate M-11-9.6Q-6-17 1-16Q0-10-11-9.6; flame M7-29.6 14-27.4 7-27.2; dark O5.4-29 .6"""
HERON = "shallows O0 1 15 7" + put(_HUT, -5, -2) + put(_HERON, 8, 5, 0.36)
_LINE = """
    shadow O1 1 15 2.6; trunk:1.4 M-14 1V-19M14 1V-19; dark:.6 M-14-18Q0-14 14-18
    white M-12-17.4-4-16.2-3.4-5-11.4-6
    blue M-2.6-16H4L5.6-12.6 3.4-12V-8H-2V-12L-3.6-12.6; pink M6.4-16.4 11.6-17.4 13-7.6 6.4-7
    wood M-2-2H6L5 3H-1"""
WASHING = put(house(10, 11, 7, "slate"), -3, -3) + put(_LINE, 5, 7, 0.45)
_ANGLER = f"""shallows O10 2 7 3{put(person("blue", "gold"), -5, 1, 1.15)}
    trunk:1 M-3-9 11-24; white:.5 M11-24V0; red O11 1 1.3; stone R-15-3 4.6 4.6"""
ANGLER = put(_HUT, -6, -2) + put(_ANGLER, 7, 5, 0.45)
GAZEBO = """
    shadow O2 1 13 4; stone O0 0 11.6 4.4; wall O0-1.4 11 4; white:1.7 M-9-2V-16M-3.4 1V-16M3.4 1V-16M9-2V-16
    green M-12.6-15Q-4-19 0-27Q4-19 12.6-15Q0-11-12.6-15; shade M0-27Q4-19 12.6-15L4-13.2; gold O0-27.6 1.5"""


#: By the terrain of the task, and then by the tile's edges.
LANDMARKS: dict[str, dict[str, Drawing]] = {
    "F": {
        "FFFFFF": TREE_HOUSE, "FFFFMM": LOOKOUT, "FFFMMV": TOADSTOOLS, "FMFMMM": STANDING_STONES,
        "FFMSMM": CAMP, "FFMGGM": FOX,
    },
    "G": {
        "GGGGGG": WINDMILL, "GGGGMM": SCARECROW, "GGGMMF": TRACTOR, "GMGMMM": SUNFLOWERS,
        "GGSSMM": PUMPKINS, "GGMVVM": HAY_WAGON,
    },
    "V": {
        "VVVVVV": CHURCH, "VVVVMM": TOWN_HALL, "VVVMMG": MARKET, "VMVMMM": FOUNTAIN,
        "VVMMTT": MAYPOLE, "VVMFFM": WELL,
    },
    "T": {
        "TMMTMM": WATER_TOWER, "TMTMMM": SEMAPHORE, "TMTSSM": COAL_TRUCK, "TTMGGG": SILOS,
        "TMFFFM": TIMBER, "TSMTSM": HALT,
    },
    "S": {
        "SMMSMM": WATERMILL, "SMSMMM": WILLOW, "SMSMTT": HERON, "SSVVVV": WASHING,
        "SMGGGM": ANGLER, "STMSMT": GAZEBO,
    },
}  # fmt: skip


def landmark(tile: Tile) -> Drawing:
    """A Task tile's landmark. A made-up tile borrows one from the first game, which gives nothing away."""
    own = LANDMARKS.get(tile.task) or gathering_places.LANDMARKS[tile.task]
    if tile.edges not in own and (card := card_of(tile)) and card.feature:
        return card.feature.drawing
    return own.get(tile.edges) or Chance("landmark", tile.edges).choice(list(own.values())[:5])
