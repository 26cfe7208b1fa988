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
    "make-room": "Make room",
    "games": ("{n} game", "{n} games"),
    "campaigns": ("{n} campaign", "{n} campaigns"),
    "results": ("{n} result", "{n} results"),
    "moves": ("{n} move", "{n} moves"),
    "points": ("{n} point", "{n} points"),
    "retry": "Try again",
    "problems": "Saves that cannot be used",
    "a-game": "A game",
    "a-campaign": "A campaign",
    "a-settings": "Your settings",
    "set-aside": "A good copy has taken its place. The unreadable text is kept in case you want it.",
    "discard-warning": (
        "There is no way back from this, and any good copy of it that you have not restored goes too. "
        "Download it first if you may want it."
    ),
    "discard-confirm": "Yes, delete it",
    "discarded": "It is deleted.",
    "export-detail": (
        "All your games, campaigns and settings in one piece: to keep safe, or to take to another device."
    ),
    "save-file": "Save as a file",
    "copy": "Copy as text",
    "copied": "Copied. Paste it somewhere safe.",
    "copy-yourself": "The browser would not copy it. Select all of this text, and copy it yourself.",
    "import": "Import",
    "import-detail": "You see first what it will add. Nothing that you have here is lost.",
    "choose-file": "Choose a file",
    "paste": "Paste text",
    "paste-here": "The text of an export",
    "read": "See what it will add",
    "plan": "What this import will do",
    "plan-detail": "Nothing has been changed yet.",
    "plan-changed": (
        "Your saves changed in the meantime, so nothing was imported. Here is what it will do now."
    ),
    "more": "and {n} more",
    "import-now": "Import now",
    "imported": "The import is done.",
    "imported-unsaved": "Imported for this visit, but not all of it could be saved. Keep your file.",
    "keeping": "Keeping saves in this browser",
    "keeping-detail": (
        "A browser may clear a site’s storage when it runs short of room, or after a time without a "
        "visit. You can ask it not to."
    ),
    "ask": "Ask the browser to keep them",
    "asked": "The browser has been asked. It decides for itself, so keep a backup too.",
}
