"""Trees, crops, flowers and animals."""

from game.art.drawing import Drawing


def broadleaf(ink: str) -> Drawing:
    return f"""
        shadow O5 1.4 9 3.6; stem M-1.6 2.4-1-5H1L1.6 2.4
        {ink} M-7-3Q-12-6-8-10Q-9-15-4-15Q-1-20 3-16Q9-16 8-11Q12-7 8-3.6Q6 0 2-1.6Q-4 1-7-3
        sun M-8-9Q-9-15-4-14.6Q-1-19 2.6-16Q3-12-1-12.6Q-1-9-4.6-10.4Q-5-7-8-9M0-8Q2-13 5.4-10Q4-7 0-8
        bloom O-4-12 1 O2-14 1 O5-7 1 O-2-6 1
    """


def round_tree(ink: str) -> Drawing:
    return f"""
        shadow O5 1.4 8 3.4; stem M-1.5 2.4-.9-5H.9L1.5 2.4
        {ink} M-5-2.4Q-10-4-7-9Q-8-13-4-14Q-2-19 2.6-16Q7-15 6-11Q10-7 6.6-4Q5 0 1-1.6Q-2 0-5-2.4
        sun M-7-8Q-8-13-3.6-14Q-2-18 2-16Q3-12-.6-12.4Q0-9-3.4-10Q-3-6-7-8M-1-5Q0-9.6 3.6-7.6Q3-4-1-5
    """


def conifer(ink: str) -> Drawing:
    return f"""
        shadow O5 1.4 8.4 3; stem R-1.1-2 2.2 4.4
        {ink} M0-21 4.4-13.4 2.8-13.2 6.2-7.2 4.4-7 8-1.4Q0 1.6-8-1.4L-4.4-7-6.2-7.2-2.8-13.2-4.4-13.4
        sun M0-21 .4-12.8-4.4-13.4M-2.4-12 .4-11.6V-6.2L-6.2-7.2M-3.8-5.6 .2-4.8-.4 0Q-4-.1-8-1.4
    """


def poplar(ink: str) -> Drawing:
    return f"""
        shadow O5 .6 7 2.2; trunk R-.8-4 1.6 4.6
        {ink} M0-22C4-19 7-3 0-2.6C-7-3-4-19 0-22; sun M0-22C1-16 1-8-1.6-4.4C-5.6-6-3.4-19 0-22
    """


FIR, SPRUCE, OAK, LIME = conifer("fir"), conifer("spruce"), broadleaf("leaf"), round_tree("lime")
MAPLE, POPLAR = broadleaf("autumn"), poplar("leaf")
#: A wood is mostly of one mix or the other, which gives a large forest darker and lighter stands.
WOODS = ((FIR, FIR, FIR, SPRUCE, SPRUCE, SPRUCE, OAK, LIME), (OAK, OAK, OAK, LIME, LIME, FIR, SPRUCE, FIR))

BUSH = "shadow O1 0 4.6 1.8; hedge O-1.8-2 2.7 O1.6-2.6 3.1; sun O-2.2-2.8 1.6 O.9-3.6 1.8"
TUFT = "grass:.9 M-1.2 0-2.2-2.4M0 0V-3.4M1.2 0 2.3-2.3"
ROCK = "shadow O1 0 4 1.4; stone M-3.4 0Q-3.4-4 0-4Q3-4 3.4 0Q0 1-3.4 0; shade M1-3.9Q3-3.4 3.4 0L.4 .5"
REEDS = "hedge:.9 M-1 0-2.6-5M0 0V-7M1 0 2.6-5.4; trunk:1.4 M0-5.6V-7.6M2.5-5 2.9-6.4"
LILY = "lime O0 0 2.8 1.8 O4 2 1.8 1.2; pink O0-.8 1.2"
DUCK = "white O0-1 3 1.8 O2.2-3.6 1.4; flame M3.3-4.2 5.2-3.4 3.3-2.9"


def flowers(ink: str) -> Drawing:
    return f"{ink} O-3-1 1 O.4-3 1.1 O2.8 .2 .9 O-.6 1.4 .8"


FENCE = "shadow O1 .4 9 1.4; wood:1.3 M-7 1V-4.6M0 0V-5.6M7-1V-6.6; wall:.9 M-8.4-3 8.4-5.4M-8.4-.8 8.4-3.2"
LUPINS = "grass:.8 M-3 0V-3M0 1V-3M3 0V-3; violet:2 M-3-3.4V-5.4M0-2.6V-6.6M3-3V-4.6"
BEEHIVE = """
    shadow O1 0 5 1.6; wood R-4-1.4 8 1.6; hay M-3.4-1.4C-4-10 4-10 3.4-1.4
    trunk:.5 M-3-4H3M-2.4-6.2H2.4; dark O0-2.2 .9
"""
MEADOW_SIGHTS = (BUSH, ROCK, FENCE, LIME, OAK, POPLAR)

HAYSTACK = """
    shadow O2 0 7 2.4; hay M-5.6 0C-6-7-2-10.6 0-11C2-10.6 6-7 5.6 0Q0 2.4-5.6 0
    shade M0-11C2-10.6 6-7 5.6 0Q3.6 1 1 1.2Q3.4-5 0-11; trunk:.8 M0-11V-13M-3.4-2.4-3-4.6M-.8-5.4-.6-7.6
"""
BALE = """
    shadow O1.5 0 6.5 2; hay M-2-7H3C7-7 7 .6 3 .6H-2; ear O-2-3.2 3.3 3.8; hay:.8 O-2-3.2 1.5 1.8
"""
WHEAT = "stalk:.8 M-.8 3-2.4-1M0 3V-2M.8 3 2.4-1; ear:1.9 M-2.4-.8-3.1-2.8M0-1.8V-4.2M2.4-.8 3.1-2.8"
#: Seen only at dusk.
FIREFLIES = "halo O-4-9 3 O4-14 2.6; firefly O-4-9 .9 O4-14 .8"
POPPIES = "red O-2-1 1.1 O1.4-2.6 1 O2 1 .9"

SHEEP = """
    shadow O.6 .2 6.4 1.9; dark:1.2 M-2.6-2V.2M2.2-2V.2
    wool O-3-4.4 2.7 O-.6-6 2.7 O2.2-5.2 2.7 O-.8-3.4 2.5 O2-3.5 2.3
    dark O5.2-5.4 1.8 2.2 O3.4-6.4 1.2 .7; wool O4.9-7.4 1.4 1
"""

CLOUD_PUFF = """
    shade O2 2 14 3.6; cloud-shade O-8-3.4 6 5 O0-3 8 5.6 O8.4-3.2 6 4.8
    white O-8.4-5.4 5.4 4.6 O-1-9 7.4 7 O7.4-5.8 5.6 4.8 O0-4 7 3.8
"""


GLADE = "glade O0-1 15 9 O-5 2 9 6 O6-4 9 6\n"


PUMPKIN = "green:1.8 M0-10 1.4-14; tile O-3.6-5 5 5.8 O3.6-5 5 5.8; flame O0-5 4 6.2; shine O-5.4-7 1 2"
