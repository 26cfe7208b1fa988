"""The inks that everything is drawn in: on a summer's day, at dusk, and in high contrast."""

from game.engine.tiles import DOUBLES, NAMES, WRAPAROUND

_SIGNS = NAMES | {WRAPAROUND: "wraparound"} | dict.fromkeys(DOUBLES, "double")
#: Whatever is built is drawn round with a fine pen.
_OUTLINED = frozenset(("wall", "ochre", "roof", "tile", "plum", "slate", "thatch"))


class Palette:
    """Colours by name. Two more digits give an ink's opacity; one that is left empty is not drawn."""

    __slots__ = ("dusk", "inks", "name", "table")

    def __init__(self, name: str, inks: dict[str, str], *, dusk: bool = False) -> None:
        self.name = name
        self.dusk = dusk
        self.inks = inks
        #: The colour behind the map.
        self.table = inks["table"]

    def __repr__(self) -> str:
        return f"<Palette {self.name}>"

    def of(self, type: str) -> str:
        """The colour of a terrain or a type of task, for markers and charts. It stands out on `paper`."""
        return self.inks[f"{_SIGNS[type]}-sign"]

    def fill(self, ink: str, data: str) -> str:
        """A filled path."""
        colour = self.inks[ink]
        if not (colour and data):
            return ""
        line = f' stroke="{self.inks["line"][:7]}" stroke-width=".35"' if ink in _OUTLINED else ""
        return f'<path d="{data}" fill="{colour[:7]}"{line}{_opacity("fill", colour)}/>'

    def stroke(self, ink: str, width: float, data: str, dashes: str = "", *, blunt: bool = False) -> str:
        """A line with round ends, or `blunt` ones where it must stop at a tile's edge."""
        colour = self.inks[ink]
        if not (colour and data):
            return ""
        more = "" if blunt else ' stroke-linecap="round" stroke-linejoin="round"'
        more += f' stroke-dasharray="{dashes}"' if dashes else ""
        paint = f'fill="none" stroke="{colour[:7]}" stroke-width="{width:g}"'
        return f'<path d="{data}" {paint}{more}{_opacity("stroke", colour)}/>'


def _opacity(paint: str, colour: str) -> str:
    """Not plain `opacity`, for which a browser treats the path as a group of its own."""
    return f' {paint}-opacity="{int(colour[7:], 16) / 255:.2f}"' if colour[7:] else ""


def read_inks(text: str) -> dict[str, str]:
    return {name: value and f"#{value}" for name, _, value in (word.partition("=") for word in text.split())}


def _dimmed(colour: str) -> str:
    """A daylight colour under a violet evening sky."""
    if not colour:
        return colour
    red, green, blue = bytes.fromhex(colour[1:7])
    dim = (int(red * (red / 640 + 0.45)), int(green * (green / 640 + 0.45) + 2), int(blue * 0.7 + 34))
    return f"#{bytes(dim).hex()}{colour[7:]}"


_DAY = read_inks("""
    table=9fc6c8 paper=fffdf6 text=33302a good=2f7a48 bad=b23a30 seam=fff6d878 groove=281c0c99
    line=80644c wash=fffce024 blot=3c38141a
    forest-sign=2c7548 grain-sign=b97d0a village-sign=c8492f track-sign=6a5145 stream-sign=2580b8
    meadow-sign=689a2e cloud-sign=7486ad wraparound-sign=8a45ad double-sign=4d5566
    shadow=1e303c47 shade=2b224242 sun=dcf0843d shine=ffffff70 rise=f4f8a824 slope=14483c21
    glow= halo= firefly= snow= bloom= aura=e8faec38 surf=ffffffa6
    deep=2c6c8812 stem=5c3e2c cast=1c50641f
    earth=a58058 rock=75583f
    meadow=7aa354 meadow-dry=8da452 meadow-light=a4c470 grass=648f48 hedge=4c7a3e petal=fbf6d8
    forest=2c563e forest-rim=5c9050 glade=74a054 yard=eadcc0
    fir=1f5044 spruce=2c664a leaf=33713f lime=4c843a autumn=c08a34 trunk=6b4630
    grain=e4c058 grain-dry=eabe54 grain-pale=e4c874 grain-ripe=e0b848 grain-rim=b48830 furrow=a86c1859
    headland=8c803870 ear=fff3c4 stalk=c48e2c hay=d49a38
    village=f4e9d6 village-rim=a0906c lane=dcc4a0 garden=9cb868 bed=6b5a34a0
    wall=fffaec ochre=f2d29a roof=c45238 tile=d87c4c plum=93443c slate=5c7088 thatch=9a7448 window=544c63
    ballast=ece0c0 track=54443c sleeper=34241c rail=e0d8cc road=e4d0a8
    bank=c8c88c stream=3884b4 shallows=6cb4cc foam=e8f8ff
    cloud=b4d0f8 cloud-shade=dde6f7 white=ffffff wool=fffcf0
    wood=ac7c50 stone=c4beb2 dark=3d3438 red=d04638 gold=f9c538 blue=3f7fc4 green=2f8a5c pink=f08fa8
    violet=9678cf skin=f6c9a0 fur=c0733a flame=ff9a2e heart=e8394e
""")
#: What is not merely dimmer at dusk, in any season: paper, signs, lamps, and water that mirrors the sky.
_DUSK = read_inks("""
    table=141b36 paper=2b3049 text=f7f1e3 good=7fdc9a bad=ff9487 seam=dfe2ff61 groove=080a20a0
    forest-sign=62c58a grain-sign=f3c957 village-sign=ff8e70 track-sign=d2b8a4 stream-sign=6cc2f5
    meadow-sign=b0d97a cloud-sign=c3cdf0 wraparound-sign=d6a3f5 double-sign=c8cedb
    shadow=0a102859 shade=14104061 shine=ffe9d04d cast=05061238
    glow=ffbc4873 deep=00041c40 aura=7c90e012 surf=b0c0ff40 halo=f4ff7a2e firefly=f8ffb0
    wall=8c80a0 ochre=94767c roof=8c3848 tile=a05250 plum=642c48 window=ffe27a
    track=302838 sleeper=14101c rail=c8c4e0 stream=5c8cd8 shallows=80b0e8 foam=f0f6ff
    white=d5d6f0 gold=f2c04c flame=ffb347 heart=f4506a red=c4424e
""")


def at_dusk(name: str, day: Palette) -> Palette:
    inks = {ink: _dimmed(colour) for ink, colour in day.inks.items()}
    return Palette(name, inks | _DUSK, dusk=True)


LIGHT = Palette("light", _DAY)
DARK = at_dusk("dark", LIGHT)
CONTRAST = Palette(
    "contrast",
    _DAY
    | read_inks("""
        table=ffffff aura= paper=ffffff text=000000 good=005a24 bad=a00000 seam=ffffffc0 groove=000000
        forest-sign=004d26 grain-sign=805500 village-sign=b01800 track-sign=000000 stream-sign=0048b8
        meadow-sign=3f6b00 cloud-sign=3c4878 wraparound-sign=64108f double-sign=262b36
        earth=5c3a1c rock=2e1c0c meadow=68a848 meadow-dry=68a848 meadow-light= rise= slope= petal=
        grass=589838 hedge=14300c forest=0d3d22 forest-rim=06240f
        fir=0a4a30 spruce=125c38 leaf=1c6b30 lime=2c7a2c autumn=2c7a2c
        grain=f8cc30 grain-dry=f8cc30 grain-pale=f8cc30 grain-ripe=f8cc30 grain-rim=3d2c00 furrow=805500a0
        line=000000 wash= blot= headland= village=ffeee2 village-rim=4a1408 lane=d8b8a8 garden= bed=
        wall=e8d8c8 ochre=e8d8c8
        roof=a8180c tile=b83010 plum=6e0c14 slate=6e0c14 thatch=8f1408 window=101828
        ballast=000000 track=ffffff sleeper=3a2a1c rail=000000 bank=ffffff stream=0a48b8 shallows=1c62d6
        dark=000000
    """),
)

PALETTES = {palette.name: palette for palette in (LIGHT, DARK, CONTRAST)}
