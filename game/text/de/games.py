"""The list of all games."""

from game.text import Entries

TEXT: Entries = {
    "which": "Zeigen",
    "unfinished": "Laufend ({n})",
    "finished": "Beendet ({n})",
    "none": "Hier gibt es noch keine Partie.",
    "free": "Freies Spiel",
    "campaign": "Kampagne",
    "daily": "Partie des Tages",
    "challenge": "Herausforderung",
    "practice": "Übung",
    "moves": ("{n} Zug gespielt", "{n} Züge gespielt"),
    "continue": "Weiterspielen",
    "open": "Öffnen",
    "delete": "Löschen",
    "deleted": "Die Partie ist gelöscht.",
    "bring-back": "Zurückholen",
    "brought-back": "Die Partie ist wieder da.",
    "page": "Seite {page} von {pages}",
    "newer": "Neuere Partien",
    "older": "Ältere Partien",
}
