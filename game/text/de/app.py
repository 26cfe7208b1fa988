"""The frame of every screen."""

from game.text import Entries

TEXT: Entries = {
    "title": "Dorfromantik",
    "menu": "Menü",
    "close": "Schließen",
    "back": "Zurück",
    "cancel": "Abbrechen",
    "dismiss": "Ausblenden",
    "notices": "Hinweise",
    "note": "Meldung",
    "new-game": "Neue Partie",
    "update": "Aktualisieren",
    "update-ready": "Eine neue Version ist bereit. Deine Partie bleibt erhalten.",
    "offline-ready": "Offline spielbar",
    "error": (
        "Etwas ist schiefgegangen ({error}). Dein letzter Spielstand ist unversehrt. Lade die Seite neu, "
        "falls es wieder passiert."
    ),
    "house": "Hausregel",
}
