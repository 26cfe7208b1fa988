"""A picture to keep: one map or two in a paper frame, with a few lines of writing and a stamp."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.art.geometry import bounds
from game.art.palette import Palette
from game.editions.card import Scoring
from game.engine.board import Board
from game.landscape.map import map_svg, xml_text

_WIDTH, _MARGIN, _STAMP = 1800, 48, 200
_HEADING, _LINE = 76, 40
_FONT = "Nunito, ui-rounded, system-ui, sans-serif"
_SIZE = re.compile(r'width="[^"]*" height="[^"]*"')


class View(NamedTuple):
    """A map, the cards whose figures stand on it, and what is written under it."""

    board: Board
    cards: Sequence[Scoring] = ()
    caption: str = ""


def postcard(
    views: Sequence[View],
    palette: Palette,
    heading: str,
    lines: Sequence[str] = (),
    *,
    stamp: str = "",
    title: str = "",
) -> str:
    """A document that stands alone. All words may be a player's. `stamp` is markup for 64 by 64 about 0,0."""
    inks, lines = palette.inks, [line for line in lines if line]
    wide = (_WIDTH - _MARGIN) // len(views) - _MARGIN
    shape = max(box[3] / box[2] for box in (bounds(view.board.tiles, 76) for view in views))
    high = round(wide * min(max(shape, 0.56), 1.1))
    body = ""
    for index, (board, cards, caption) in enumerate(views):
        left = _MARGIN + index * (wide + _MARGIN)
        place = f'x="{left}" y="{_MARGIN}" width="{wide}" height="{high}"'
        body += f'<rect {place} fill="{palette.table}"/>'
        body += _SIZE.sub(place, map_svg(board, palette, cards), count=1)
        body += f'<rect {place} fill="none" stroke="{inks["wood"]}" stroke-width="3"/>'
        body += _writing(caption, left, _MARGIN + high + 58, 44, wide, inks["text"])
    top = high + 2 * _MARGIN + 56 * any(view.caption for view in views)
    room = _WIDTH - 2 * _MARGIN - (_STAMP + _MARGIN if stamp else 0)
    body += _writing(heading, _MARGIN, top + 62, _HEADING, room, inks["good"])
    for index, line in enumerate(lines):
        body += _writing(line, _MARGIN, top + 130 + 56 * index, _LINE, room, inks["text"])
    if stamp:
        body += _stamped(stamp, _WIDTH - _MARGIN - _STAMP // 2, top + _STAMP // 2, palette)
    height = top + max(84 + 56 * len(lines), _STAMP if stamp else 0) + _MARGIN
    size = f'width="{_WIDTH}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" {size} role="img"'
        f' font-family="{_FONT}"><title>{xml_text(title or heading)}</title>'
        f'<rect {size} fill="{inks["paper"]}"/>{body}</svg>'
    )


def _writing(text: str, x: int, y: int, size: int, room: int, colour: str) -> str:
    """The viewer's typeface is not known, so a long line is made small enough for a wide one."""
    if not text:
        return ""
    fitting = min(size, room / sum(map(_breadth, text)))
    font = f'font-size="{fitting:.1f}" font-weight="700" fill="{colour}"'
    return f'<text x="{x}" y="{y}" {font}>{xml_text(text)}</text>'


def _breadth(letter: str) -> float:
    """Generously, in ems."""
    if letter in " ,.\u2068\u2069":
        return 0.35
    if letter >= "\u0900":
        return 1.3
    return 1.1 if letter.isupper() or letter in "mw@%жмфшщыю" else 0.7


def _stamped(art: str, x: int, y: int, palette: Palette) -> str:
    """Dots of paper along its edge are the perforation."""
    edge = "M-98-98H98V98H-98Z"
    return (
        f'<g transform="translate({x} {y}) rotate(3)">{palette.fill("ochre", edge)}'
        f"{palette.stroke('paper', 11, edge, '0 19.6')}"
        f'<svg x="-82" y="-82" width="164" height="164" viewBox="-32 -32 64 64">{art}</svg></g>'
    )
