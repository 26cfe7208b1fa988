"""The inks that everything is drawn in: by day, at dusk, and in high contrast."""

from game.engine.tiles import DOUBLES, NAMES, WRAPAROUND

_SIGNS = NAMES | {WRAPAROUND: "wraparound"} | dict.fromkeys(DOUBLES, "double")


class Palette:
    """Colours by name. Two more digits give an ink's opacity; one that is left empty is not drawn."""

    __slots__ = ("inks", "name", "table")

    def __init__(self, name: str, inks: dict[str, str]) -> None:
        self.name = name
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
        return f'<path d="{data}" fill="{colour[:7]}"{_opacity(colour)}/>' if colour and data else ""

    def stroke(self, ink: str, width: float, data: str, dashes: str = "", *, blunt: bool = False) -> str:
        """A line with round ends, or `blunt` ones where it must stop at a tile's edge."""
        colour = self.inks[ink]
        if not (colour and data):
            return ""
        more = "" if blunt else ' stroke-linecap="round" stroke-linejoin="round"'
        more += f' stroke-dasharray="{dashes}"' if dashes else ""
        paint = f'fill="none" stroke="{colour[:7]}" stroke-width="{width:g}"'
        return f'<path d="{data}" {paint}{more}{_opacity(colour)}/>'


def _opacity(colour: str) -> str:
    return f' opacity="{int(colour[7:], 16) / 255:.2f}"' if colour[7:] else ""


def _inks(text: str) -> dict[str, str]:
    return {name: value and f"#{value}" for name, _, value in (word.partition("=") for word in text.split())}


def _at_dusk(colour: str) -> str:
    """A daylight colour under a violet evening sky."""
    if not colour:
        return colour
    red, green, blue = bytes.fromhex(colour[1:7])
    dim = (int(red * 0.56 + 16), int(green * 0.53 + 20), int(blue * 0.54 + 52))
    return f"#{bytes(dim).hex()}{colour[7:]}"


_DAY = _inks("""
    table=f2e8d0 paper=fffdf6 text=33302a good=2f7a48 bad=b23a30 seam=fffbe03d
    forest-sign=2c7548 grain-sign=b97d0a village-sign=c8492f track-sign=6a5145 stream-sign=2580b8
    meadow-sign=689a2e cloud-sign=7486ad wraparound-sign=8a45ad double-sign=4d5566
    shadow=27402c3d shade=2b224238 sun=e9ff8c47 shine=ffffff70
    glow= halo= firefly= aura=fffdf447 stem=5c3e2c groove=2f3d181a cast=5a3c141f
    earth=a9784c rock=7d5638
    meadow=98c45e meadow-light=a4cd68 grass=74a646 hedge=5c9a45
    forest=4a864a forest-rim=74aa50 glade=88b958 yard=eedbb6
    fir=1b5c48 spruce=27704f leaf=35853f lime=63a238 autumn=d98a2b blossom=f4b3c2 trunk=6b4630
    grain=fde07a grain-rim=d8a83c furrow=f5ca55 ear=fff8cf stalk=cf9426 hay=e0a232
    village=c9966f village-rim=e6d3a4 lane=ecd6b2
    wall=fff6e2 ochre=f8d795 roof=d5503a tile=e77b45 plum=a83f42 slate=557090 window=544c63
    track=cdbfa6 sleeper=8d6a4c rail=463c3e road=ead3a2
    bank=f0e6b8 stream=2f8cc6 shallows=4aa5d9 foam=e8f8ff
    cloud=c4def4 cloud-shade=dde6f7 white=ffffff
    wood=b9834f stone=cfc8ba dark=3d3438 red=dc4437 gold=f9c538 blue=3f7fc4 green=2f8a5c pink=f08fa8
    violet=9678cf skin=f6c9a0 fur=c0733a flame=ff9a2e heart=e8394e
""")

LIGHT = Palette("light", _DAY)

DARK = Palette(
    "dark",
    {name: _at_dusk(colour) for name, colour in _DAY.items()}
    | _inks("""
        table=1c2036 paper=2b3049 text=f7f1e3 good=7fdc9a bad=ff9487 seam=cfd6ff22
        forest-sign=62c58a grain-sign=f3c957 village-sign=ff8e70 track-sign=d2b8a4 stream-sign=6cc2f5
        meadow-sign=b0d97a cloud-sign=c3cdf0 wraparound-sign=d6a3f5 double-sign=c8cedb
        shadow=0a10284d shade=14104052 sun=b8e8d82e shine=ffe9d04d cast=05061238 groove=0a102833
        glow=ffb84d47 aura=8a86e012 halo=f4ff7a2e firefly=f8ffb0
        meadow=477a6c meadow-light=4e8271 grass=38675f hedge=2f5c55 glade=437566
        forest=1e4149 forest-rim=37665f fir=12323f spruce=18424a leaf=20564f lime=316b55
        grain=c9ab6c furrow=b99a60 ear=ecd596 stalk=8f7048 grain-rim=8f7c54
        village=6f4f66 village-rim=6a6f78 lane=a88476
        wall=a49bbb ochre=b08f8c roof=9c3d55 tile=ab5556 plum=712f52 window=ffe27a
        track=8c8aa4 rail=191830 road=a8949a bank=2a4468 stream=5a96dc shallows=80b4ee foam=f0f6ff
        white=d5d6f0 gold=f2c04c flame=ffb347 heart=f4506a red=c4424e
    """),
)

CONTRAST = Palette(
    "contrast",
    _DAY
    | _inks("""
        table=ffffff aura= paper=ffffff text=000000 good=005a24 bad=a00000 seam=00000070 groove=000000
        forest-sign=004d26 grain-sign=805500 village-sign=b01800 track-sign=000000 stream-sign=0048b8
        meadow-sign=3f6b00 cloud-sign=3c4878 wraparound-sign=64108f double-sign=262b36
        earth=5c3a1c rock=2e1c0c meadow=8cc455 meadow-light= grass=74b040 hedge=3d2c00
        forest=0d3d22 forest-rim=06240f fir=0a4a30 spruce=125c38 leaf=1c6b30 lime=2c7a2c autumn=2c7a2c
        grain=fff3a0 grain-rim=3d2c00 furrow=f0cc40 ear=d9a800 stalk=b98a00
        village=c9705a village-rim=4a1408 lane=e09a84 wall=ffffff ochre=ffffff
        roof=8f1408 tile=a82a0c plum=6e0c14 slate=6e0c14 window=101828
        track=ffffff sleeper=3a2a1c rail=000000 bank=ffffff stream=0a48b8 shallows=1c62d6 dark=000000
    """),
)

PALETTES = {palette.name: palette for palette in (LIGHT, DARK, CONTRAST)}
