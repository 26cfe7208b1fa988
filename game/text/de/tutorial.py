"""The tutorial, and the cards on which new pieces explain themselves."""

from game.text import Entries

TEXT: Entries = {
    "new": "Neu: {name}",
    "house": "Hausregel",
    "got-it": "Alles klar",
    "crossing-title": "Kreuzende Linien",
    "crossing": "Hier führt das Gleis über den Fluss. Beide laufen für sich weiter, und beide müssen passen.",
    "seven-title": "Ein Marker mit einer 7",
    "seven": "Ein großer Auftrag! Er verlangt genau 7 Plättchen und bringt 7 Punkte.",
}
