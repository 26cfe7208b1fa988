"""The daily deal."""

from game.text import Entries

TEXT: Entries = {
    "of": "Daily deal, {day}",
    "detail": "Everyone gets the same tiles on this date. The first game that you finish is your result.",
    "play": "Play today’s deal",
    "continue": "Continue today’s game",
    "tomorrow": "A new deal comes at midnight.",
    "see": "See the map",
    "again": "Again, as practice",
    "share": "Share the result",
    "result": "A result to paste, which spoils nothing",
    "heading": "Dorfromantik, daily deal {day}",
    "not-hosted": "(Needs a hosted copy of the game, or its “Open a link”.)",
    "history": "Your results",
    "no-history": "Finish a daily deal, and your result will stand here.",
    "days": "Days",
    "best": "Best",
    "mean": "Average",
    "more": "Show earlier days",
}
