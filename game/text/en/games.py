"""The list of all games."""

from game.text import Entries

TEXT: Entries = {
    "which": "Show",
    "unfinished": "In progress ({n})",
    "finished": "Finished ({n})",
    "none": "There is no game here yet.",
    "free": "Free play",
    "campaign": "Campaign",
    "daily": "Daily deal",
    "challenge": "Challenge",
    "practice": "Practice",
    "moves": ("{n} move made", "{n} moves made"),
    "continue": "Continue",
    "open": "Open",
    "delete": "Delete",
    "deleted": "The game is deleted.",
    "bring-back": "Bring it back",
    "brought-back": "The game is back.",
    "page": "Page {page} of {pages}",
    "newer": "Newer games",
    "older": "Older games",
}
