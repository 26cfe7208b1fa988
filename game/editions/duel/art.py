"""How the Points of Interest look: on their tiles, over the map and on their cards."""

from game.art.buildings import house
from game.art.drawing import draw, moved, put
from game.art.geometry import centre
from game.art.nature import BUSH, flowers
from game.art.palette import LIGHT, Palette
from game.art.people import person
from game.editions.pictures import Diagram, Feature
from game.engine.tiles import AREAS, MEADOW, Terrain

_OAK = f"""glade O0 6 26 13; shadow O6 9 24 8
    trunk M-11 12Q-4 7-5-4L-15-15-11-17-2-9 0-18H4L4-9 13-17 16-14 6-3Q5 7 12 12L4 11 0 14-4 11
    shade M3-4H6Q5 7 12 12L4 11; dark O-.6 2 1.6 2.6
    fir O-20-14 9 7.4 O20-14 9 7.4 O-9-17 10 8 O9-17 10 8
    leaf O-20-17 9 7.4 O19-17 9 7.4 O-12-28 11 9 O12-28 11 9 O0-34 11 9 O0-21 13 9
    sun O-22-19 6 4.6 O-14-30 7.4 6 O-2-36 7.4 5.6 O-3-22 7.4 5 O11-28 5.4 4 O16-18 4.4 3
    sun O-16-32 3.4 2.4 O-4-38 3.4 2.4; hay O-10-17 1 O6-32 1 O10-19 1 O20-23 1 O-18-25 1 O-25-13 1
    wall:.7 M-20-7V5M-14-9V5; red:1.8 M-21 5H-13{put(flowers("white"), 15, 13)}"""
OLD_OAK = Feature(put(_OAK, 0, 4, 0.86), 22)

_SACK = "shadow O1 0 4 1.4; wall M-1.6-8H1.6L1-6Q5 .6 0 .6Q-5 .6-1-6; trunk:.7 M-1.2-6H1.2"
_GRANARY = (
    """yard O0 7 26 13; shadow O6 9 22 7
    stone M-16 8-15 1H-12L-11 8M-1 13 0 5H3L4 13M14 8 15 0H18L19 8
    wood M-17 1V-19L-7.6-32 2-14 19-20V0L2 6; shade M2-14 19-20V0L2 6
    trunk:1 M-17 1 2 6 19 0M2 6V-14M-17-19V1M-17-13 2-8 19-14M7.6 4V-10M13.4 2V-12
    trunk M-11 2.6V-8.4L-4-6.6V4.4; window M-10-22-5.4-20.8V-14.4L-10-15.6
    hay M-8.6-34 10-40 23-19 3-11.6M-8.6-34-20.4-18.6-17.6-17-7-30.4
    furrow M-8.6-34 10-40 14-33.4-5-27; stalk:.8 M1-20 3.4-16M7-22 9.4-18M13-24 15.4-20
    ochre:1.4 M-12 5-6 6.6M-13.4 8-7.4 9.6M-14.8 11-8.8 12.6"""
    + put(_SACK, 9, 15)
    + put(_SACK, -20, 12, 0.9)
    + put(_SACK, 14, 13, 0.9)
)
GRANARY = Feature(put(_GRANARY, 0, 1, 0.86), 22)

_SCHOOL = (
    """yard O0 7 27 14; shadow O5 5 25 6; ochre R-21-13 42 17; roof M-24-12-18-24H18L24-12
    shade R-21-12 42 1.6R18-12 3 16; wall M-7.4 6V-19L0-26 7.4-19V6R-4-35 8 10; shade R7.4-11 2 15
    plum:2 M-8.6-18 0-26.4 8.6-18; slate M-6-34.6 0-42 6-34.6; dark M-2.4-28V-32Q0-35 2.4-32V-28
    gold M-2-28.6Q0-36 2-28.6; dark O0-16 3.8; white O0-16 3; dark:.7 M0-18.2V-16H1.8
    window R-18.4-8 3.6 6.6R-13-8 3.6 6.6R10-8 3.6 6.6R15-8 3 6.6
    green M-3.4 6V-4Q0-9 3.4-4V6; stone R-6 5.4 12 2.4; white O2 15 1.7"""
    + put(person("red", "gold", skirt=True), -14, 16, 0.6)
    + put(person("blue", "red"), 9, 17, -0.6)
)
SCHOOL = Feature(put(_SCHOOL, 0, 0, 0.9), 23)

#: It stands back, to leave the front of the tile to the Photographer.
STUDIO = Feature(
    "yard O2-3 22 11"
    + put(house(15, 17, 11, "violet"), 3, -6)
    + """trunk:1.2 M10 7 14-7 18 7; wood R7.6-7 13 10; cloud R9-5.6 10.2 7.2
    green M9 1.6 12.6-3.4 15 0 17-2 19.2 1.6; gold O17-3.8 1"""
    + put(BUSH, -15, -6),
    22,
)

_BODY = "M-8.4-4.4H-4L-2.6-7H2.6L4-4.4H8.4V6H-8.4Z"
_CAMERA = f"""
    white:4.4 {_BODY}; dark:1.2 {_BODY}; dark {_BODY}; fur R-9-1.6 18 5.4
    white O0 1 4.6; dark O0 1 3.4; blue O0 1 2.2; white O-.8 .2 .8; gold R5-3.8 2.6 1.5
"""
_LEGS = "M-2.4-9-3.4 0M2.4-9 3.4 0"
_COAT = "M-4.6-21H4.6L6-8H-6Z"
_HAT = "O0-29 7.4 1.7M-4.4-29C-4.6-36 4.6-36 4.4-29Z"
_PHOTOGRAPHER = f"""
    shadow O2 2 12 4.4; white O0 0 10 4; white:6.4 {_LEGS}M-4-20-8-15M4-20 8-15
    white:3.4 {_COAT}{_HAT}O0-25 4.6
    dark:3 {_LEGS}; violet {_COAT}; violet:3 M-4-20-8-15-4-14M4-20 8-15 4-14; skin O0-25 4.6
    dark O-1.7-25.4 .6 O1.7-25.4 .6; trunk:.7 M-1.8-23.4Q0-21.6 1.8-23.4; dark {_HAT}
    red R-4.3-31.4 8.6 1.5{put(_CAMERA, 0, -14.6, 0.5)}
"""
#: The pieces keep to the south-west, clear of a heart at the centre and of a marker over it.
_FOOT = -22, 26


def photographer(palette: Palette) -> str:
    return _piece(_PHOTOGRAPHER, 0, palette)


def camera(palette: Palette) -> str:
    return _piece(f"shadow O2 7 11 3.4{_CAMERA}", 7, palette)


def _piece(drawing: str, lift: float, palette: Palette) -> str:
    """In the colours of the day even at dusk, like the markers, since pieces must be counted."""
    return moved(draw(drawing, LIGHT if palette.dusk else palette), _FOOT[0], _FOOT[1] - lift)


def view_of(terrain: Terrain, points: int, reach: int) -> Diagram:
    """Any amount of the terrain scores, joined or not. Another terrain does not, nor a tile out of reach."""
    other = AREAS[AREAS.index(terrain) - 1]
    seen = {(step, 0): MEADOW * 2 + terrain * 4 for step in range(1, reach)}
    seen[reach, 0] = MEADOW * 4 + terrain * 2
    unseen = {(0, 1): other * 4 + MEADOW * 2, (reach + 1, 0): terrain * 6}
    return Diagram(seen | unseen, dict.fromkeys(seen, str(points)) | dict.fromkeys(unseen, "0"))


def stroll(points: int, palette: Palette) -> Diagram:
    """He has walked three steps, and each tile behind him has a camera."""
    way = {(0, 1): "MFFMMM", (1, 1): "GGMMMM", (2, 0): "VMMMMV"}
    *left, here = (0, 0), *way
    steps = "M14 24 26 46M15 41 26 46 28 34M68 72H98M90 64 98 72 90 80M140 50 152 28M141 33 152 28 154 40"
    over = palette.stroke("dark", 8, steps) + palette.stroke("white", 4.5, steps)
    over += "".join(moved(draw(_CAMERA, LIGHT), *centre(cell), 1.7) for cell in left)
    x, y = centre(here)
    over += moved(draw(_PHOTOGRAPHER, LIGHT), x, y + 18, 1.9)
    return Diagram(way, dict.fromkeys(left, str(points)), over=over)
