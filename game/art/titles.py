"""A portrait for each title, put together from a place, a coat, hair, a hat and a thing to hold.

It fills a square of 64 about 0,0, and is in daylight in every theme, like a print.
"""

from functools import cache

from game.art.buildings import house, tower
from game.art.drawing import Drawing, draw, moved, put
from game.art.nature import FIR, OAK, SPRUCE
from game.art.palette import LIGHT

_SKY = "cloud R-32-32 64 64; white O20-22 7 2.6 O24-24 4 3 O-24-14 6 2"
_HILLS = f"{_SKY}; meadow-light M-32 6Q-14-6 6 6Q22 12 32 2V32H-32; meadow M-32 16Q0 8 32 18V32H-32"
_PLACES = {
    "hills": _HILLS + put(OAK, -25, 12, 0.8),
    "woods": _HILLS + put(FIR, -25, 14, 1.3) + put(SPRUCE, 26, 6),
    "fields": f"{_SKY}; grain M-32 4Q0-2 32 6V32H-32; stalk:.7 M-32 12 0 3M-32 22 8 4M32 16 14 5",
    "town": _HILLS + put(house(9, 10, 11, "roof"), -24, 12) + put(house(8, 9, 9, "slate"), 24, 4),
    "sea": f"{_SKY}; shallows R-32 3 64 29; foam:1 M-30 9H-22M-27 16H-20M22 6H29; white M-24 1V-9L-30 1",
    "peaks": f"{_SKY}; slate M-32 4-22-14-6 6 20-16 32 0V32H-32; white M-22-14-18-9-25-8M20-16 25-9 14-11",
    "night": "slate R-32-32 64 64; shade R-32-32 64 64M-32 12Q0 2 32 12V32H-32; ear O22-21 5 O-24-22 1"
    " O-27-6 .8 O10-28 .8 O28-8 .8",
    "stage": "ochre R-32-32 64 64; plum M-32-32H-12Q-16-6-27 4L-24 32H-32M32-32H12Q16-6 28 0L26 32H32",
    "court": _HILLS + put(tower(5, 20, "stone", "roof", 10), -25, 12) + put(tower(4, 14, "stone"), 26, 4),
}
#: Each hat has its colour left open.
_HATS = {
    "bare": "",
    "brim": "{} O0-9 16 3M-9-9C-9-22 9-22 9-9; shade R-8.6-13 17.2 2.6",
    "cap": "{} M-10-7C-13-20 12-20 10-7M0-9H15Q15-5 2-6; shade M0-9H15Q15-5 2-6",
    "top": "{} O0-9 13.5 2.6M-8-9-9-26H9L8-9; gold R-8.2-14 16.4 2.6",
    "peaked": "{} M-9-8-13-16Q0-21 13-16L9-8; dark M-10-10H10L11-6Q0-3-11-6; gold O0-14 2",
    "scarf": "{} M-11 0C-14-19 14-19 11 0Q6-9 0-9Q-6-9-11 0M-10-2-17 2-13 6; white O-5-11 1 O2-12 1 O7-8 1",
    "feather": "{} M-14-7-5-20H4L14-7; red M5-11Q6-23 15-25Q14-15 5-11",
    "goggles": "{} M-10.6 0C-13-19 13-19 10.6 0L8-7H-8; dark O-4-10 4 O4-10 4; cloud O-4-10 2.7 O4-10 2.7",
    "tiara": "{} M-8-9-6-15-3-12 0-18 3-12 6-15 8-9; white O0-13 1.3",
    "crown": "{} M-9-8-12-21-5-15 0-24 5-15 12-21 9-8; red O0-12 1.8; white O-12-21 1.5 O0-24 1.5 O12-21 1.5",
}
#: What is held, with the hand at 0,0.
_THINGS = {
    "bundle": "trunk:1.6 M-1 8 3-22; red O5-14 6 5.4M3-19 0-24 7-23; white O3-14 1 O8-15 1 O6-11 1",
    "paper": "white R-6-17 15 18; dark R-4-15 11 3; slate:.8 M-4-9H7M-4-6H7M-4-3H7",
    "fish": "trunk:1.3 M-1 6 2-30; white:.5 M2-30 7-20; blue O7-13 3.2 7M7-8 3-2H11; white O7-17 .9",
    "wheel": "trunk:2 O1-8 8; wood:1.3 M1-19V3M-10-8H12M-7-16 9 0M9-16-7 0; gold O1-8 2.2",
    "horn": "gold:2.2 O0-7 4.6M-7-12H5; gold M3-13 11-18V-6L3-11",
    "lantern": "shine O2-10 11; dark M-3-15 2-21 7-15V-2H-3; gold R-1.6-14 7.2 10; flame O2-8 1.8 3",
    "mask": "white M-5-19Q2-16 9-19C11-1-7-1-5-19; dark O-1-13 1.4 O5-13 1.4M-1-9H5Q2-5-1-9; gold:1 M1-5V2",
    "mug": "stone:1.8 O7-7 3.4; hay R-4-14 10 14; white O-2-15 3 O3-15 3.6; shine R-2-10 2 8",
    "sapling": "trunk R0-6 2 7; leaf M1-24 7-13H5L9-5H-7L-3-13H-5",
    "sheaf": "stalk:1 M0 5-4-12M0 5 2-15M0 5 7-11; hay:3.4 M-4-11-5-17M2-14V-21M7-10 9-16",
    "spanner": "slate:3 M0 5 2-12; slate:2.6 M-1-20C-5-9 9-9 6-19",
    "hoop": "red:2 O2-11 9; white:2 M2-20H3M-7-11V-10M11-11V-10",
    "anchor": "dark:1.8 M2-16V1M-2-13H6M-6-6Q2 7 10-6O2-19 2.4",
    "signal": "trunk:1.6 M0 5 2-10; white O2-15 7; green O2-15 4.6",
    "camera": "dark R-7-13 17 12R-4-16 6 4; stone O2-7 4.4; blue O2-7 2.6; white O8-11 1",
    "purse": "fur O1-6 7 7M1-10-3-17H5; gold:1.4 M-2-13H4; gold O1-6 3",
    "square": "wood:2.4 M-4-1V-21L10-1Z",
    "bulb": "shine O2-13 10; gold O2-13 6; stone R-1-8 6 6; flame:.9 M0-9V-14L2-12 4-14V-9",
    "spyglass": "hay:3 M-5-2 2-11; gold:5 M2-11 7-18; white O8-19 2",
    "medicine": "white R-4-14 11 14R-1-18 5 5; trunk R-1.4-20 5.8 3; green R.4-11 2.4 8R-2.4-8.2 8 2.4",
    "scroll": "wall R-4-18 12 17; ochre:3 M-5-18H9M-5-1H9; slate:.7 M-2-14H6M-2-11H6; red O4-6 2.2",
    "balloon": "trunk:.6 M-3-15 0-6H4L7-15; red O2-20 8; white O2-20 3 8; wood R-1-7 6 5",
    "cog": "slate:4 O2-10 5; slate:3 M2-19V-17M2-3V-1M-7-10H-5M9-10H11M-4-16V-16.1M8-16V-16.1M8-4V-4.1",
    "key": "gold:2.2 O2-17 4M2-13V4M2-6H7M2-2H6",
    "book": "plum R-5-17 14 17; white R-4-3 13 2; gold R-2-13 8 4",
    "coins": "hay R-5-13 12 13; gold O1-13 6 2.2 O8-4 4.4; stalk:.7 M-5-8H7M-5-5H3",
    "fan": "pink M1 0-9-14Q1-24 11-14; white:.7 M1 0-4-17M1 0V-19M1 0 6-17",
    "sword": "white M-1-5V-23L1-27 3-23V-5; gold:2 M-4-5H6M1-5V5",
    "sceptre": "gold:2 M0 6 2-16; gold O2-19 4M1-22 2-28 3-22; red O2-19 2",
    "flower": "green:1.2 M0 4 2-12; white O2-19 2.6 O6-15 2.6 O2-11 2.6 O-2-15 2.6; gold O2-15 2.2",
    "parasol": "trunk:1 M0 4 2-20; pink M-9-18C-7-31 12-30 12-16; white:1.4 M-9-18 12-16",
    "basket": "wood:1.3 M-4-7C-4-19 9-19 9-7; red O0-8 3; lime O5-8 3; wood M-6-7H11L9 2H-4",
    "staff": "trunk:1.8 M0 16 2-19Q4-25 8-20",
    "pack": "green:6 M-2-10V-2H5V-10Z; green R-2-10 7 8; red:4 M-4-15H7; ochre R-1-7 6 5",
    "compass": "gold O2-9 8; white O2-9 6; red M5-14 4-8 0-10; slate M-1-4 4-8 0-10",
    "pick": "wood:1.8 M0 8 2-19; stone M-7-16Q2-25 12-15Q2-19-7-16; hay:1.4 O4-4 4 6",
    "map": "wall M-6-17 0-15 5-18 11-16V-1L5-3 0 0-6-2; shade M0-15 5-18V-3L0 0; red:1 M-4-5 3-7 8-13",
    "globe": "gold:1.4 M2 1V-4Q13-6 10-17; blue O2-12 7; lime O0-15 3 2.4 O4-9 2.4 3",
    "cup": "gold M-5-20H9Q9-8 3-7V-3H7V0H-3V-3H1V-7Q-5-8-5-20; gold:1.3 O-5-15 3 O9-15 3; shine R-2-18 2 6",
}
#: By a title's English name: its place, coat, hair and the hair's colour, hat and the hat's colour, thing.
_TITLES = """
    Vagabond: hills fur beard trunk brim wood bundle; Newsboy: town blue short fur cap slate paper
    Fisherwoman: sea gold long fur brim gold fish; Coachman: fields green beard trunk top dark horn
    Night Watchman: night plum beard stone brim dark lantern; Actress: stage violet long dark bare red mask
    Landlady: town green long hay bare red mug; Forest Ranger: woods green beard fur feather fir sapling
    Farmer’s Wife: fields blue long trunk scarf red sheaf; Engineer: hills blue short dark cap dark spanner
    Ringmaster: stage red beard dark top dark hoop; Captain: sea slate beard white peaked white wheel
    Harbormaster: sea blue short trunk cap dark anchor; Station Master: town slate short fur peaked red signal
    Photographer: hills tile long dark cap green camera; Merchant: town plum beard trunk feather violet purse
    Architect: town slate long fur bare red square; Inventor: night wall short white goggles fur bulb
    Astronomer: night violet long white bare red spyglass; Doctor: town white long trunk bare red medicine
    Diplomat: court dark short stone bare red scroll; Balloonist: peaks fur long hay goggles trunk balloon
    Manufacturer: town trunk short dark brim dark cog; Mayor: town red beard stone top dark key
    Councilor: court dark long stone bare red book; Magnate: stage slate short stone top slate coins
    Baroness: court violet long fur tiara gold fan; Crown Prince: court blue short hay crown gold sword
    Empress: stage red long dark crown gold sceptre
    Daydreamer: hills pink long hay bare red flower; Stroller: town violet long trunk bare red parasol
    Day Tripper: sea red short fur brim hay basket; Rambler: fields green beard stone feather trunk staff
    Backpacker: woods tile long dark scarf blue pack; Pathfinder: woods hay short trunk brim green compass
    Mountain Guide: peaks red beard fur feather green pick; Mapmaker: hills blue long stone brim plum map
    Globetrotter: sea ochre short dark brim wall globe
"""


def _figure(coat: str, cut: str, hair: str, hat: str, felt: str) -> Drawing:
    behind = f"{hair} M-11-4C-12-17 12-17 11-4Q15 14 8 14H-8Q-15 14-11-4" if cut == "long" else ""
    beard = f"{hair} M-9.4 0Q-9 13 0 13Q9 13 9.4 0Q6 5 0 2.4Q-6 5-9.4 0" if cut == "beard" else ""
    return f"""
        {behind}; {coat} M-19 33Q-20 11 0 11Q20 11 19 33
        shade M9 12Q20 16 19 33H11; white M-6 11 0 20 6 11; gold O0 24 1.1 O0 29 1.1
        skin R-3 6 6 6M-3 12 0 15 3 12O0-2 9.6 10.4; pink O-5.6 2 1.9 1.3 O5.6 2 1.9 1.3; {beard}
        {hair} M-10.2-1C-13-18 13-18 10.2-1Q8-7 3-8.6Q-6-5-8-7
        dark O-3.6-1.6 1.1 O3.6-1.6 1.1; plum:.9 M-2.2 4.6Q0 6.6 2.2 4.6; {_HATS[hat].format(felt)}
    """


def _portrait(recipe: str) -> str:
    place, coat, cut, hair, hat, felt, thing = recipe.split()
    held = f"{coat}:7 M-8 12-1 4; {_THINGS[thing]}; skin O0 1 3"
    return (
        draw(_PLACES[place], LIGHT)
        + moved(draw(_figure(coat, cut, hair, hat, felt), LIGHT), -5, 0)
        + moved(draw(held, LIGHT), 17, 16)
    )


@cache
def portrait(title: str) -> str:
    """Of the title with this English name."""
    entries = (entry.strip().partition(": ") for entry in _TITLES.replace("\n", ";").split(";"))
    return _portrait(next(recipe for name, _, recipe in entries if name == title))


@cache
def victor(side: int | None) -> str:
    """Red or blue with the cup or, after a draw, both."""
    looks = ("red long trunk cap red", "blue short fur cap blue")
    if side is not None:
        return _portrait(f"hills {looks[side]} cup")
    red, blue = (draw(_figure(*look.split()), LIGHT) for look in looks)
    return draw(_HILLS, LIGHT) + moved(red, -14, 6, 0.8) + moved(blue, 14, 6, 0.8)
