"""The icons of the controls: strokes in a box of 24 by 24, in the colour of the text around them."""

from functools import cache

from game.art.drawing import moved
from game.art.icons import terrain_icon
from game.engine.tiles import DOUBLES
from game.ui.core.markup import Node, raw

_HEX = "M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9z"
_RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"

_PATHS = {
    "back": "M19 12H5m6-6l-6 6 6 6",
    "book": "M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zV20",
    "bot": "M5 8h14v12H5zm7 0V4.5m0-1v.1M2 12.5v3m20-3v3M9 12v1m6-1v1m-5.5 3.5h5",
    "box": "M4 9v11h16V9M3 5h18v4H3zm7 8h4",
    "calendar": "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
    "cards": "M9 4h11v15H9zM5.5 7L3 8l3.5 13L12 19.5",
    "check": "M4.5 12.5l5 5 10-11",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "download": "M12 4v11m-5-4.5l5 5 5-5M4 20h16",
    "duel": "M21 21L3.5 3.5m17 0L3 21m11.5-1.5l5-5m-15 0l5 5",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "eye": "M2.5 12q9.5-13 19 0-9.5 13-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
    "fit": "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
    "flag": "M6 21V4h13l-3 4.5 3 4.5H6",
    "forward": "M9 5l7 7-7 7",
    "graph": "M4 4v16h16M7.5 8l4 2 2.5 5 6-1.5",
    "heart": "M12 20C6 16 3.5 12.5 3.5 9a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.5-2.5 7-8.5 11z",
    "hint": "M9.5 21h5M9 17.5c0-3.5-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5-3 8.5z",
    "home": "M3 11.5L12 4l9 7.5M6 10v10h4v-5h4v5h4V10",
    "info": _RING + "M12 11v5.5m0-9v.1",
    "keys": "M3 6h18v12H3zm4 4h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14.5h8",
    "learn": "M2 9l10-5 10 5-10 5zm4 2.5V16q6 5 12 0v-4.5",
    "link": "M10 14a4 4 0 0 0 6 .5l3.5-3.5A4.2 4.2 0 0 0 13.5 5L12 6.5"
    "M14 10a4 4 0 0 0-6-.5L4.5 13a4.2 4.2 0 0 0 6 6l1.5-1.5",
    "list": "M9 6h11M9 12h11M9 18h11M4.5 6h.1m-.1 6h.1m-.1 6h.1",
    "lock": "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
    "map": "M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5m6-11V20",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "minus": "M5 12h14",
    "next": _HEX + "M8 12h8m-3-3l3 3-3 3",
    "next-idea": "M6 20.5h4M5.5 17c0-3-3-4-3-7.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 7.5zM18 8l4 4-4 4",
    "odds": "M5 20v-7m7 7V4m7 16V9",
    "pad": "M5 4h14v17H5zm4-2v4m6-4v4m-6 5h6m-6 4.5h6",
    "pause": "M8 5v14m8-14v14",
    "picture": "M3 5h18v14H3zm0 11l5-5 6 6 3-3 4 4M16 9h.1",
    "pile": "M12 3l9 5-9 5-9-5zm-9 9.5l9 5 9-5M3 16.5l9 5 9-5",
    "play": "M7 4.5v15L19 12z",
    "players": "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 5.5 0 0 1 13 0"
    "M16 5a3.3 3.3 0 0 1 0 6m2.5 4.5q3 1.5 3 4.5",
    "plus": "M5 12h14M12 5v14",
    "previous": "M15 5l-7 7 7 7",
    "puzzle": "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a2.2 2.2 0 1 0 0-3z",
    "qr": "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2.5v2.5M20 14v.1M14 20h.1m3.4 0H20v-2.5",
    "redo": "M15 4.5l5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13",
    "scales": "M12 4v16m-4 0h8M5.5 7h13M2 14l3.5-7L9 14q-3.5 3-7 0zm13 0l3.5-7 3.5 7q-3.5 3-7 0z",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5m-6 5v5",
    "share": "M12 15V3M8 6.5L12 3l4 3.5M8 10H5v11h14V10h-3",
    "short": "M6 3h12M6 21h12M7.5 3c0 9 9 9 9 18m0-18c0 9-9 9-9 18m4.5-3v.1",
    "sound": "M3 9.5h4L12 5v14l-5-4.5H3zM16 9q2 3 0 6m3-9q4 6 0 12",
    "mute": "M3 9.5h4L12 5v14l-5-4.5H3zm13 0l5 5m0-5l-5 5",
    "star": "M12 3.5l2.6 5.6 6.1.7-4.5 4.2 1.2 6L12 17l-5.4 3 1.2-6-4.5-4.2 6.1-.7z",
    "task": "M4 4h16v12h-5l-3 4.5L9 16H4zm5 6h6",
    "tile": _HEX,
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5.5 4 6m10-6h4q0 5.5-4 6m-5 3v5m-4 0h8",
    "turn": "M19.5 13A7.5 7.5 0 1 1 18 8m.5-4.5v5h-5",
    "turn-back": "M4.5 13A7.5 7.5 0 1 0 6 8m-.5-4.5v5h5",
    "turn-map": "M12 8l3.5 2v4L12 16l-3.5-2v-4zM3 12a9 9 0 0 1 15.5-6.2M19 2v4.5h-4.5"
    "M21 12a9 9 0 0 1-15.5 6.2M5 22v-4.5h4.5",
    "undo": "M9 4.5l-5 5 5 5m-5-5h10.5a5 5 0 0 1 0 10H11",
    "upload": "M12 16V4.5M7 9l5-5 5 5M4 20h16",
    "warehouse": "M3 20V9l9-5 9 5v11M7.5 20v-8h9v8m-9-4h9",
    "warning": "M12 3.5L22 20H2zM12 10v4.5m0 2.7v.1",
}


@cache
def icon(name: str) -> Node:
    return raw("svg.icon", f'<path d="{_PATHS[name]}"/>', viewBox="0 0 24 24", aria_hidden=True)


@cache
def terrain_badge(type: str) -> Node:
    """The icon of a terrain or a type of task on a disc of its colour. A Double's two share a square."""
    icons, tag = [terrain_icon(letter, "currentColor") for letter in type], f"svg.badge.of-{type}"
    if type in DOUBLES:
        icons, tag = [moved(icons[0], 0.4, 0.8, 0.52), moved(icons[1], 11, 10.8, 0.52)], f"{tag}.double"
    return raw(tag, "".join(icons), viewBox="0 0 24 24", aria_hidden=True)
