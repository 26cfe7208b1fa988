"""Spring, autumn and winter, as the inks in which they differ from summer. Summer loads none of this."""

from functools import cache

from game.art.palette import LIGHT, Palette, at_dusk, read_inks

_CHANGES = {
    "spring": """
        meadow=66a662 meadow-dry=78a65a glade=68a860 forest=2c6448 forest-rim=55985a hedge=3f8a52
        leaf=38823f lime=589440 autumn=f0b4c4 bloom=ffe4ec spruce=2c7c5a petal=ffe3ee sun=f4ffc03d
        grain=e0c868 grain-dry=e4c664 grain-pale=e0cc84 grain-ripe=d8c258 furrow=7c8c2459 village=f8ece0
    """,
    "autumn": """
        meadow=869254 meadow-dry=94924e glade=8c9050 grass=77803e forest=58422e forest-rim=857038
        hedge=7a6430 leaf=9c4426 lime=b06c24 autumn=9c2f2c fir=2a4c3c spruce=44603c
        sun=ffc86047 petal=d9742c rise=ffe9a024 slope=4a30141f garden=8c8c4c
        grain=e6b65a grain-dry=eab45c grain-pale=e6c074 grain-ripe=e0ac4c stream=35749e shallows=62a2b4
    """,
    "winter": """
        meadow=edf2f7 meadow-dry=f4f3f4 glade=dfe8f0 grass=b8c8d8 forest=34545c forest-rim=b4c8d4
        hedge=5c7470 leaf=486060 lime=5c6864 autumn=8f7466 fir=1c4844 spruce=2a5a52
        sun=ffffff70 snow=fafcff petal= rise=ffffffa0 slope=5878b024 shadow=38508438 garden=e2e8f0
        grain=dcc07e grain-dry=d8c28c grain-pale=e4d09c grain-ripe=d2b26c furrow=ffffffa8
        village=ab8c84 village-rim=d0c8cc lane=c8b4b0 yard=d8ccc8 bank=c4d4e0 stream=3a74ac shallows=84b8dc
        wool=b89468 cloud=a4b4f0 seam=ffffff90 groove=2c3c5c80
        ballast=c4c4cc
    """,
}


@cache
def palette_of(season: str, dusk: bool) -> Palette:
    if dusk:
        return at_dusk(f"{season}-dusk", palette_of(season, False))
    return Palette(season, LIGHT.inks | read_inks(_CHANGES[season]))
