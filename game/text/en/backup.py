"""Backups, and the screen where saves are looked after."""

from game.text import Entries

TEXT: Entries = {
    "export": "Export",
    "brief-blocked": "Not saved: storage is blocked.",
    "brief-full": "Not saved: storage is full.",
    "downloading": "Look for {name} in your downloads.",
    "many-problems": (
        "{n} save needs a look. It has been kept untouched.",
        "{n} saves need a look. They have been kept untouched.",
    ),
    "look": "Have a look",
    "keep-both": "Keep both versions",
    "restored": "The copy is restored.",
    "open": "Open",
    "offer": "Keep your village safe",
    "save": "Save a backup",
    "not-now": "Not now",
}
