"""The five cardboard boxes of the campaign, and the back of their cards."""

from collections.abc import Sequence

from game.art.buildings import house
from game.art.drawing import draw, moved, picture, put
from game.art.geometry import HEX_PATH
from game.art.nature import FIR, OAK, SPRUCE
from game.art.palette import Palette
from game.art.pieces import number as figures

_COLOURS = ("green", "blue", "tile", "violet", "red")
_INSIDE = "cast O6 36 50 9; rock M-42-14-26-28H44L30-14; shade M-42-14-26-28H44L30-14"
_FRONT = (
    "wood M30-14 44-28V22L30 36; shade M30-14 44-28V22L30 36; ochre R-42-14 72 50"
    "; meadow M-42 24Q-26 16-8 26Q12 32 30 20V36H-42; grass M-42 32Q-10 26 30 33V36H-42"
    + put(FIR, -33, 30, 0.8)
    + put(OAK, 20, 31, 0.75)
    + put(SPRUCE, 25, 33, 0.55)
)
_VIGNETTE = (
    "gold M0-19 16.5-9.5V9.5L0 19-16.5 9.5V-9.5; cloud M0-17 14.7-8.5V8.5L0 17-14.7 8.5V-8.5"
    "; meadow M-14.7 4Q0-1 14.7 3V8.5L0 17-14.7 8.5"
    + put(FIR, -7, 6, 0.7)
    + put(house(9, 10, 6, "roof"), 4, 8, 0.75)
)


def colour_of(number: int) -> str:
    """The ink of a box's lid, and of the frames and backs of its cards."""
    return _COLOURS[(number - 1) % len(_COLOURS)]


def card_back(number: int, palette: Palette) -> str:
    """The back of any card of a box, 60 by 84 about 0,0."""
    dots = "".join(f"O{x + y % 2 * 4} {y * 5.5} .7" for y in range(-6, 7) for x in range(-22, 20, 8))
    return draw(
        f"""white:4 R-28-40 56 80; {colour_of(number)} R-28-40 56 80; shade R-28-40 56 80; shine {dots}
        gold:.8 R-25.4-37.4 50.8 74.8M-25.4-30-18-37.4M25.4-30 18-37.4M-25.4 30-18 37.4M25.4 30 18 37.4
        gold M0-31 3-26 0-21-3-26M0 31 3 26 0 21-3 26; {_VIGNETTE}""",
        palette,
    )


def _lid(ink: str) -> str:
    return f"""
        {ink} M-45-16-27-32H47V-19L32-4H-45; shine M-45-16-27-32H47L32-16
        shade M32-16 47-32V-19L32-4R-42-4 72 2.4
        gold M-11-4V-16L6-32H15L-1-16V-4M-37.6-22.4-34-25.6H41L38-22.4
        gold M1-25C-22-46-24-20 1-25C24-48 27-22 1-25; hay M1-25C-13-37-15-26 1-25C15-38 17-27 1-25O1-25 3.2
    """


def _contents(number: int, tiles: Sequence[str], palette: Palette) -> str:
    """Its cards stand face down, which gives none of them away."""
    back = card_back(number, palette)
    fan = ((-26, -18), (-14, -6)) if tiles else ((-22, -14), (-3, 0), (16, 13))
    things = [f'<g transform="translate({x} -32) rotate({turn}) scale(.52)">{back}</g>' for x, turn in fan]
    rim = palette.stroke("white", 9, HEX_PATH)
    things += [moved(rim + tile, 20 - 17 * n, -33 + 9 * n, 0.36) for n, tile in enumerate(tiles)]
    return "".join(f'<g class="thing">{thing}</g>' for thing in things)


def box(number: int, opened: bool, palette: Palette, tiles: Sequence[str] = ()) -> str:
    """A box about 0,0, with the markup of its `tiles`. CSS may move the groups `lid` and `thing`."""
    ink = colour_of(number)
    markup = draw(_INSIDE, palette) + (_contents(number, tiles, palette) if opened else "")
    markup += draw(f"{_FRONT}{ink} O-6 14 14; white O-6 14 11.6", palette)
    lid = draw(_lid(ink), palette)
    if opened:
        lid = moved(f'<g transform="rotate(24)">{lid}</g>', 26, -50, 0.8)
    return f'{markup}{figures(str(number), -6, 20.6, 19, palette.inks["dark"])}<g class="lid">{lid}</g>'


def box_picture(number: int, opened: bool, palette: Palette, tiles: Sequence[str] = ()) -> str:
    return picture(box(number, opened, palette, tiles), (-64, -88, 142, 138))
