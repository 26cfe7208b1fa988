"""Backups, and the screen where saves are looked after."""

from game.text import Entries

TEXT: Entries = {
    "export": "Exportieren",
    "brief-blocked": "Nicht gespeichert: Speicher gesperrt.",
    "brief-full": "Nicht gespeichert: Speicher voll.",
    "downloading": "Du findest {name} in deinen Downloads.",
    "many-problems": (
        "{n} Spielstand braucht einen Blick. Er wurde unverändert aufbewahrt.",
        "{n} Spielstände brauchen einen Blick. Sie wurden unverändert aufbewahrt.",
    ),
    "look": "Ansehen",
    "keep-both": "Beide Fassungen behalten",
    "restored": "Die Kopie ist wiederhergestellt.",
    "open": "Öffnen",
    "offer": "Bring dein Dorf in Sicherheit",
    "save": "Sicherung speichern",
    "not-now": "Jetzt nicht",
}
