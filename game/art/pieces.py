"""The pieces that are put on tiles: markers, hearts, flags, a train and a boat."""

from collections.abc import Sequence
from functools import lru_cache

from game.art.drawing import draw, moved
from game.art.icons import terrain_icon
from game.art.palette import LIGHT, Palette
from game.engine.moves import GOLDEN_HEART
from game.engine.tiles import Terrain

_HEART = "M0 10C-5 6-12 1.5-12-4.5C-12-11-3.5-13 0-6.5C3.5-13 12-11 12-4.5C12 1.5 5 6 0 10Z"
#: From one row of a Double's pin to the next.
_ROW = 24

# The train and the boat are seen from above and head east, so that they can be turned along a line.
_TRAIN = """
    shadow R-23-5 46 12; dark R-22-1 42 2R2-6 17 12M19-5 24 0 19 5
    blue:3 R-22-4 8 8; gold:3 R-10-4 8 8; shine R-22-2.4 8 4.8R-10-2.4 8 4.8
    green:8.6 M11 0H16.6; gold:1.2 M12-4.2V4.2; red:2 R3-5 6 10; red R3-5 6 10; shine R3.6-3 4.8 6
    gold O17 0 3; dark O17 0 2; white O13.6-3.6 1.8 O9-6.4 2.6
"""
_BOAT = """
    foam:1 M-9-3-17-5.4M-9 3-17 5.4M-12 0H-16; red M-10-4.6H2Q9-4 13 0Q9 4 2 4.6H-10Q-12 0-10-4.6
    wood M-9-3.2H2Q7-3 10.4 0Q7 3 2 3.2H-9; white:1.6 R-6-2 7 4; white R-6-2 7 4; blue R1.4-2.2 1.6 4.4
    gold O-2.6 0 1.9; dark O-2.6 0 1
"""


def marker(
    type: str,
    value: int,
    size: int | None,
    palette: Palette,
    fate: str = "",
    parts: Sequence[tuple[int, bool]] = (),
) -> str:
    """A pin with its tip at 0,0. Once it is settled, a tick or a cross says how, and not colour alone.

    A Double's `parts` are the size of each territory and whether it can still complete the task. They stand
    one over the other, so that the pin is no wider than a tile.
    """
    if palette.dusk:
        palette = LIGHT  # a dark pin would be lost on a dark map
    inks = palette.inks
    won, lost = fate == "completed", fate in ("too-large", "closed-short")
    rim = inks["good"] if won else inks["bad"] if lost else palette.of(type)
    if len(parts) > 1:
        rise, (half, face) = _ROW, _two_rows(type, value, parts, won, palette)
    else:
        rise, (half, face) = 0, _one_row(type, value, size, won, palette)
    bend, end = "a14 14 0 0 1 ", half - 14
    bubble = f"M0 0-7-9H{-end:g}{bend}-14-14v{-rise}{bend}14-14H{end:g}{bend}14 14v{rise}{bend}-14 14H7Z"
    markup = (
        moved(palette.stroke("shadow", 5, bubble), 1, 2)
        + f'<path d="{bubble}" fill="{rim if won else inks["paper"]}" stroke="{rim}" stroke-width="2.4"'
        f' stroke-linejoin="round"/>{face}'
    )
    if won or lost:
        sign = "M-3.4 0-1 2.6 3.4-2.6" if won else "M-2.8-2.8 2.8 2.8M2.8-2.8-2.8 2.8"
        disc = f'<circle r="7.5" fill="{rim}" stroke="{inks["paper"]}" stroke-width="1.5"/>'
        markup += moved(disc + palette.stroke("paper", 2, sign), half - 3, -37 - rise)
    return markup


def _one_row(type: str, value: int, size: int | None, won: bool, palette: Palette) -> tuple[float, str]:
    """Half the width of a pin, and what it shows."""
    label, more = str(value) if size is None else f"{size}/{value}", 11 * (len(type) - 1)
    half = 17 + 5.5 * len(label) + (2 if size is None else 0) + more
    signs = (_sign(letter, 14 - half + 22 * index, -23, won, palette) for index, letter in enumerate(type))
    colour = palette.inks["paper" if won else "text"]
    return half, "".join(signs) + number(label, 10.5 + more, -16.6, 18, colour)


def _two_rows(
    type: str, value: int, parts: Sequence[tuple[int, bool]], won: bool, palette: Palette
) -> tuple[float, str]:
    """A part that is out of the running is grey, has no disc and is struck through."""
    sizes, goal = 11 * max(len(str(size)) for size, _ in parts), 8 + 11 * len(str(value))
    half, ink = (sizes + goal) / 2 + 19, "paper" if won else "text"
    face = ""
    for letter, (size, alive), y in zip(type, parts, (-23 - _ROW, -23), strict=True):
        figure = number(str(size), 28 - half + sizes / 2, y + 6.4, 18, palette.inks[ink])
        if alive:
            face += _sign(letter, 14 - half, y, won, palette) + figure
        else:
            icon = moved(terrain_icon(letter, palette.inks[ink]), 5.6 - half, y - 8.4, 0.7)
            strike = palette.stroke(ink if won else "bad", 2.6, f"M{5 - half:g} {y + 4}l{sizes + 25}-8")
            face += f'<g opacity=".6">{icon}{figure}</g>{strike}'
    return half, face + number(f"/{value}", half - 6 - goal / 2, -16.6 - _ROW / 2, 18, palette.inks[ink])


def _sign(letter: str, x: float, y: float, won: bool, palette: Palette) -> str:
    colour, paper = palette.of(letter), palette.inks["paper"]
    disc = f'<circle cx="{x:g}" cy="{y:g}" r="11.4" fill="{paper if won else colour}"/>'
    return disc + moved(terrain_icon(letter, colour if won else paper), x - 8.4, y - 8.4, 0.7)


def number(text: str, x: float, y: float, size: float, colour: str) -> str:
    """Bold figures centred on `x`, in the typeface of the page around them."""
    font = f'font-size="{size:g}" font-weight="800" text-anchor="middle"'
    return f'<text x="{x:g}" y="{y:g}" {font} fill="{colour}">{text}</text>'


def badge(text: str, palette: Palette) -> str:
    """Points on a golden token about 0,0."""
    half = 6 * max(0, len(text) - 1) or 0.1
    token = f"M{-half:g} 0H{half:g}"
    markup = palette.stroke("white", 35, token) + palette.stroke("gold", 30, token)
    return markup + number(text, 0, 7.6, 21, LIGHT.inks["text"])


def heart(kind: str, palette: Palette) -> str:
    """A heart about 0,0. The golden one has a star, to be known without its colour."""
    golden = kind == GOLDEN_HEART
    star = "white M0-5 1.5-1.5 5 0 1.5 1.5 0 5-1.5 1.5-5 0-1.5-1.5" if golden else ""
    return moved(palette.stroke("shadow", 4, _HEART), 1, 2) + draw(
        f"""white:3.6 {_HEART}; {"gold" if golden else "heart"} {_HEART}
        shade M0 10C5 6 12 1.5 12-4.5Q12-8 9-9.6Q11-1 0 6.6L-5 6; shine O-6.4-5.6 2.8 2.2; {star}""",
        palette,
    )


def train(palette: Palette) -> str:
    return draw(_TRAIN, palette)


def boat(palette: Palette) -> str:
    return draw(_BOAT, palette, 1.15)


@lru_cache(maxsize=16)
def flag(terrain: Terrain, palette: Palette) -> str:
    """A flag with its terrain's icon and its foot at 0,0. Its hem sets it off from ground of its colour."""
    if palette.dusk:
        palette = LIGHT  # a dark hem would be lost on a dark map
    cloth = "M0-31Q5-33.4 10-31.4T21-32L18-24.4 21-17Q15-14.4 10-16.4T0-16Z"
    return (
        palette.stroke("text", 5.8, cloth)
        + palette.stroke("paper", 4.2, cloth)
        + palette.stroke("paper", 3, "M0 0V-16")
        + f'<path d="{cloth}" fill="{palette.of(terrain)}"/>'
        + palette.stroke("trunk", 1.6, "M0 0V-32")
        + palette.stroke("gold", 4, "M0-33.5v.1")
        + moved(terrain_icon(terrain, palette.inks["paper"]), 2.6, -30.4, 0.54)
    )
