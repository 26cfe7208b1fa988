"""The frame of every screen."""

from game.text import Entries

TEXT: Entries = {
    "title": "Dorfromantik",
    "menu": "Menu",
    "close": "Close",
    "back": "Back",
    "cancel": "Cancel",
    "dismiss": "Dismiss",
    "notices": "Notices",
    "note": "Note",
    "new-game": "New game",
    "update": "Update",
    "update-ready": "A new version is ready. Your game will be kept.",
    "offline-ready": "Ready offline",
    "error": (
        "Something went wrong ({error}). Your last save is untouched. If it happens again, reload the page."
    ),
    "house": "House rule",
}
