"""A silhouette for each terrain and for Wraparound, so that none is told by colour alone."""

from game.engine.tiles import Terrain

_GRAINS = "".join(
    f"M11.4 {y}c-4 0-6-2-6.2-5.4 4 0 6 2 6.2 5.4zM12.6 {y}c.2-3.4 2.2-5.4 6.2-5.4-.2 3.4-2.2 5.4-6.2 5.4z"
    for y in (12, 17.5)
)
_WAVES = "".join(
    f"M2 {y}q2.5-3 5-1.5t5 1.5 5-1.5 5-1v3.4q-2.5-.5-5 1t-5 1.5-5-1.5-5 1.5z" for y in (5.5, 11.5, 17.5)
)
_NEIGHBOURS = "".join(
    f"M{x} {y}l2.8 1.6v3.2l-2.8 1.6-2.8-1.6v-3.2z"
    for x, y in ((7.3, 0.6), (16.7, 0.6), (2.8, 8.8), (21.2, 8.8), (7.3, 17), (16.7, 17))
)

#: Path data in a box of 24 by 24.
ICONS = {
    "F": "M12 1l5.5 7.5h-2.7l4.7 6h-3l4.5 5.5h-7.3v3h-3.4v-3H3l4.5-5.5h-3l4.7-6H6.5z",
    "G": f"M12 .5c2.8 2.6 2.8 5.4 0 8-2.8-2.6-2.8-5.4 0-8zM11 9h2v14.5h-2z{_GRAINS}",
    "V": "M12 2l4 3.6V3.5h3v4.8l4 3.7h-3v10h-5.5v-7h-5v7H4V12H1z",
    "T": "M8 1h2L6.6 23H3zM14 1h2l5 22h-3.6zM5.5 3.5h13v2h-13zM3.5 9h17v2.6h-17zM1 16h22v3.2H1z",
    "S": _WAVES,
    "M": "M7 21C7 16 5 12 1.5 9 6 10 8.5 13 10 16 9.5 11 10 6 12.5 2"
    " 13 7 14 11 14 16 16 12 18.5 10 22.5 9 19 12 17 16 17 21z",
    "C": "M6.5 19a5 5 0 0 1-.7-9.95 6.2 6.2 0 0 1 12 .55A4.75 4.75 0 0 1 17.5 19z",
    "W": f"M12 6.5l4.8 2.7v5.6L12 17.5l-4.8-2.7V9.2z{_NEIGHBOURS}",
}


def terrain_icon(terrain: Terrain, colour: str) -> str:
    """Markup for a box of 24 by 24."""
    return f'<path d="{ICONS[terrain]}" fill="{colour}"/>'
