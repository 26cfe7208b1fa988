"""Red and blue, which differ by shape as well as by colour."""

from functools import cache

from game.ui.core.markup import Node, raw

#: The class that gives an element its side's colour as ``--side``.
SIDE_CLASSES = ("is-red", "is-blue")
#: A diamond and a ring.
_SHAPES = (
    "M12 1 23 12 12 23 1 12z",
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 6a4 4 0 1 1 0 8 4 4 0 0 1 0-8z",
)


@cache
def emblem(side: int) -> Node:
    shape = f'<path d="{_SHAPES[side]}"/>'
    return raw("svg.emblem", shape, cls=SIDE_CLASSES[side], viewBox="0 0 24 24", aria_hidden=True)
