"""The illustration at the head of a card. It follows from the card's feature, or else from its pieces."""

from functools import lru_cache

from game.art.boxes import box
from game.art.buildings import PORTAL, house, mound
from game.art.drawing import Drawing, draw, extent, moved, picture, put
from game.art.nature import BUSH, FENCE, FIR, HAYSTACK, LIME, OAK, SHEEP, SPRUCE, flowers
from game.art.palette import Palette
from game.art.people import person
from game.art.pieces import heart
from game.editions.card import Card
from game.engine.tiles import FOREST, GRAIN, STREAM, TRACK, VILLAGE

_LAND = """
    cloud R-120-70 240 110; shine O70-44 24 O70-44 16; ear O70-44 10
    white O-70-50 20 5 O-62-55 11 6 O20-58 14 3.4 O104-28 16 4
    meadow-light M-120-8Q-80-34-30-12Q20-30 60-12Q90-22 120-14V40H-120
    shine M-120-8Q-80-34-30-12Q20-30 60-12Q90-22 120-14V40H-120
    meadow M-120 6Q-60-12 0 0Q70-10 120 4V40H-120; grass M-120 30Q-60 24-30 40H-120M120 28Q70 26 44 40H120
"""
_COTTAGE, _BARN = house(10, 12, 7, "roof"), house(9, 10, 9, "slate", "ochre")
_RAILS = "track M-120 25H120V37H-120; sleeper:2.4 {}; rail:1.2 M-120 28H120M-120 34H120".format(
    "".join(f"M{x} 26.6 {x - 2} 35.4" for x in range(-116, 124, 8))
)
#: By terrain: what lies on the land, and three things that stand on either side.
_SETTINGS: dict[str, tuple[Drawing, Drawing, Drawing, Drawing]] = {
    FOREST: ("forest M-120 4Q-80-10-44 2L-120 26M120 2Q80-10 44 0L120 24", FIR, OAK, SPRUCE),
    GRAIN: (
        "grain M-120 6Q-80-6-40-4L-60 24H-120M120 4Q80-6 44-4L64 24H120"
        "; furrow:2 M-110 22-84 2M-92 22-70 0M-74 22-56-1M110 22 88 2M92 22 74 0M76 22 60-1",
        HAYSTACK,
        LIME,
        HAYSTACK,
    ),
    VILLAGE: ("lane M-120 14Q0 2 120 12V20Q0 12-120 24", _COTTAGE, LIME, _BARN),
    TRACK: (_RAILS, _COTTAGE, OAK, FIR),
    STREAM: ("shallows M-120 22Q0 6 120 20V40H-120; foam:1 M-90 30H-70M60 32H84M-50 36H-34", OAK, LIME, BUSH),
}
_PASTURE = (put(flowers("white"), -58, 28, 2) + put(flowers("gold"), 60, 30, 2), OAK, FENCE, SHEEP)
_OUT_OF_THE_HILL = """
    track M-5 1H5L10 15H-10; sleeper:1.2 M-5 4H5M-6.4 8H6.4M-8 12.6H8; rail:.8 M-3 1-6 15M3 1 6 15
"""
_SPOTS = ((-70, 2, 1.2), (72, 0, 1.2), (-88, 10, 1.5), (92, 9, 1.5), (-108, 20, 2), (110, 19, 2))


@lru_cache(maxsize=32)
def card_scene(card: Card, palette: Palette) -> str:
    """An ornament of 24 by 11."""
    edges = card.tile.flags + card.tile.edges if card.tile else ""
    ground, *things = next((_SETTINGS[edge] for edge in edges if edge in _SETTINGS), _PASTURE)
    sides = "".join(put(things[n % 3], *spot) for n, spot in enumerate(_SPOTS))
    markup = draw(_LAND + ground, palette) + draw(sides, palette) + _subject(card, things[0], palette)
    return picture(markup, (-120, -70, 240, 110))


def _subject(card: Card, local: Drawing, palette: Palette) -> str:
    if card.feature or card.tile:
        drawing = card.feature.drawing if card.feature else _plain(card, local)
        left, right, top, foot = extent(drawing)
        scale = round(min(4.4, 120 / (right - left), 84 / (foot - top)), 1)
        return moved(
            draw(drawing, palette, scale), round(-(left + right) * scale / 2), round(32 - foot * scale)
        )
    pair = put(person("red", "gold", skirt=True), -46, 30, 2.4) + put(person("blue", "green"), 46, 30, -2.4)
    hearts = card.pieces.hearts
    if hearts:
        prize = palette.stroke("trunk", 0.7, "M-33 10Q-6 6 0-8Q6 6 33 10")
        prize += moved(heart(hearts[0], palette), 0, -30, 2.4)
    else:
        prize = moved(box(card.opens or card.box, False, palette), 0, 2, 0.66)
    return prize + draw(pair, palette)


def _plain(card: Card, local: Drawing) -> Drawing:
    """For a tile with no feature: a hill of its terrain, through which its track runs if it has one."""
    hill = mound("grass", put(local, -9, -3, 0.7) + put(local, 8, -4, 0.8))
    return hill + (PORTAL + _OUT_OF_THE_HILL if card.tile and TRACK in card.tile.edges else "")
