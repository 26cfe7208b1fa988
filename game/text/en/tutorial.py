"""The tutorial, and the cards on which new pieces explain themselves."""

from game.text import Entries

TEXT: Entries = {
    "new": "New: {name}",
    "house": "House rule",
    "got-it": "Got it",
    "crossing-title": "Crossing lines",
    "crossing": "Here the track bridges the stream. Each goes its own way, and both have to fit.",
    "seven-title": "A marker with a 7",
    "seven": "A big task! It asks for exactly 7 tiles and is worth 7 points.",
}
