"""The landmarks of Wraparound and Double tiles, which stand at the centre. A base game loads none of them."""

from game.art.buildings import YARD, house, tower
from game.art.drawing import Drawing, put
from game.art.nature import BEEHIVE, BUSH, GLADE, LUPINS
from game.art.people import person

OBSERVATORY = f"""{YARD}
    shadow O5 1 15 5; wall M-11-13V0Q0 7 11 0V-13; shade M4-13V3L11 0V-13
    dark:3.4 M3-22 13-30; gold:4.4 M12-29.2 13.6-30.5
    slate M-12.4-13C-12.4-31 12.4-31 12.4-13Q0-8-12.4-13; dark M1-26.4 5-25.6Q8-20 7.6-15L3.6-14Q4-21 1-26.4
    gold:2.6 M5-23.4 9-26.6; shine O-5.6-20 2 3.2; stone:1.6 M-12.4-12.6Q0-7.6 12.4-12.6
    trunk M-3 3.4V-3Q-.6-6.4 1.8-3V3.4; window R-8.4-6.6 2.2 3.4R6-6.6 2.2 3.4"""
_DOVE = "white O0-1.4 2.4 1.5 O2-3 1.1M-1-2-4.4-3.6-2-.6"
DOVECOTE = (
    YARD
    + put(tower(7.6, 19, "ochre", "plum", 11), 0, 1)
    + "trunk M-2.6 3.6V-2Q-.6-5 1.4-2V3.6; wall:1.2 M-8.4-9Q0-5 8.4-9; window R-5.8-14.6 2 3.2R2.6-14.6 2 3.2"
    + put(_DOVE, 0, -28.6)
    + put(_DOVE, 11, 4, -1)
    + put(_DOVE, -11, 3)
    + "white:1.2 M10-27Q12-29 13.6-26Q15-29 17-28"
)
_HEDGES = "M-3 8C-22 6-22-12 0-12C22-12 22 6 3 8M4-7C14-5 13 3 0 3C-13 3-14-5-4-7M9.6-2H16"
MAZE = f"""
    shadow O2 1 20 12; lane O0-1 18 11; fir:3.2 {_HEDGES}{put(f"lime:2.8 {_HEDGES}", 0, -2)}
    stone R-2.4-5 4.8 3.4; wall M-1.5-5-1-17 0-19 1-17 1.5-5; shade M0-19 1-17 1.5-5H.2"""
CAROUSEL = f"""{YARD}
    shadow O3 2 15 5; blue O0 1 13 4.6; ochre O0-.6 13 4.4; plum R-2.4-16 4.8 15
    gold:1 M-11-1V-15M-6 2V-15M6 2V-15M11-1V-15
    white O-6-5 3.4 1.7 O-3.4-7.6 1.6 1.2; trunk O6-6 3.4 1.7 O8.6-8.6 1.6 1.2
    white:.9 M-8.4-5V-1.4M-3.8-7V-1.4; trunk:.9 M3.6-6V-2.4M8.2-8V-2.4
    wall M0-27Q5-19 14.4-16V-13Q0-8-14.4-13V-16Q-5-19 0-27
    violet M0-27Q-5-19-14.4-16V-13L-9.4-11.6V-15M0-27 3.4-14V-10.6H-3.4V-14
        M0-27Q5-19 14.4-16V-13L9.4-11.6V-15
    gold:1.2 M-14.4-16Q0-11.6 14.4-16M0-27V-32; red M0-33 5.4-31.2 0-29.4"""

APIARY = (
    GLADE
    + put(house(13, 16, 8, "roof", "wood"), -2, -4)
    + put(BEEHIVE, -11, 5, 0.55)
    + put(BEEHIVE, -2, 7, 0.55)
    + put(person("white", "hay"), 10, 6, -0.45)
    + put(LUPINS, 16, 1, 0.8)
)
BAKERY = (
    YARD
    + put(house(14, 15, 11, "hay", "ochre"), -3, -2)
    + """shadow O12 4 8 2.4; stone R11-12 3 8M4 4C3-9 18-9 17 4Q10 6 4 4; shade M13-5.4Q17.4-3 17 4L13 4.8
    dark M7 4.8C6-3 13-3 12.4 5; flame O9.7 3 1.8; white O13-14.6 1.7 O15.4-18.4 2.3
    wood R-13 3 11 2.4; fur O-10.4 2.2 2.2 1.4 O-5.2 2.2 2.2 1.4"""
)
INN = (
    YARD
    + put(house(14, 17, 14, "green", turned=True), 3, -3)
    + """trunk:.9 M-12-16H-19; gold R-18.6-15.2 4.6 4.6
    trunk:1 M-9 7V-4M-12.4 7V4M-5.6 7V4; wood O-9 3.4 4.8 1.7
    red M-16-2Q-9-11-2-2; white M-11.4-2-9-6.6-6.6-2"""
    + put(BUSH, 13, 5, 0.9)
)

#: By the type of the task, and then by the tile's edges.
LANDMARKS: dict[str, dict[str, Drawing]] = {
    "W": {"FMGMVM": OBSERVATORY, "FFMMGM": DOVECOTE, "GGMMVM": MAZE, "VVMMFM": CAROUSEL},
    "FG": {"FFFGGG": APIARY},
    "GV": {"GGGVVV": BAKERY},
    "FV": {"VVVFFF": INN},
}
