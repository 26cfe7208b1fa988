"""The home screen, the menu, a new game, the settings and the credits."""

from game.text import Entries

TEXT: Entries = {
    "home": "Startseite",
    "tagline": "Das Brettspiel, als inoffizielle Fan-Ausgabe",
    "continue": "Partie fortsetzen",
    "continue-campaign": "Kampagne fortsetzen",
    "start-campaign": "Kampagne beginnen",
    "start-campaign-detail": "Titel sammeln und fünf Schachteln öffnen",
    "learn": "Spielen lernen",
    "learn-detail": "Ein paar Minuten, auf dem echten Spielfeld",
    "campaigns": "Kampagnen",
    "campaigns-detail": "Titel sammeln, Schachteln öffnen",
    "free": "Freies Spiel",
    "free-detail": "Eine Partie ohne Kampagne",
    "daily": "Partie des Tages",
    "daily-detail": "Heute für alle dieselben Plättchen",
    "games": "Meine Partien",
    "paste": "Link öffnen",
    "pad": "Wertungsblock",
    "pad-detail": "Für das gedruckte Spiel",
    "rules": "Regeln",
    "settings": "Einstellungen",
    "backup": "Spielstände und Sicherung",
    "about": "Über das Spiel",
    "players": "Mitspielende",
    "players-detail": (
        "Bis zu sechs wechseln sich an diesem Gerät ab und sammeln gemeinsam Punkte. Allein brauchst du "
        "keinen Namen."
    ),
    "player": "Person {n}",
    "add-player": "Person hinzufügen",
    "remove-player": "Person {n} entfernen",
    "seed": "Startwort (optional)",
    "seed-detail": "Dieselben Wörter ergeben immer dieselbe Verteilung.",
    "seed-too-long": "Ein Startwort darf höchstens {n} Zeichen haben.",
    "extras": "Material aus den Schachteln",
    "spoiler": "Spoiler: Das zeigt den Inhalt aller fünf Schachteln der Kampagne.",
    "show-extras": "Trotzdem zeigen",
    "box-tiles": "Ihre Plättchen",
    "track-hearts": "Vom Kampagnenblatt",
    "mute": "Ton ausschalten",
    "unmute": "Ton einschalten",
    "all": "Alles",
    "none": "Nichts",
    "start": "Partie beginnen",
    "kept": "Deine laufende Partie bleibt unter „Meine Partien“.",
    "language": "Sprache",
    "auto": "Automatisch",
    "theme": "Farben",
    "light": "Tag",
    "dark": "Abend",
    "contrast": "Hoher Kontrast",
    "stillness": "Weniger Bewegung",
    "by-device": "Dein Gerät verlangt das.",
    "sound": "Ton",
    "odds": "Chancen zeigen",
    "odds-detail": (
        "Zählt die verdeckten Plättchen, die einem Auftrag helfen, und warnt vor aussichtslosen."
    ),
    "saved": "Auf diesem Gerät gespeichert",
    "not-saved": "Nicht gespeichert",
    "fan": (
        "Dies ist eine inoffizielle Fan-Ausgabe mit eigenen Bildern, Plättchen und Texten. Sie stammt "
        "nicht von den Autoren oder Verlagen des Spiels und wird nicht von ihnen unterstützt."
    ),
    "credits": (
        "Dorfromantik – Das Brettspiel stammt von Lukas Zach und Michael Palm und erscheint bei Pegasus "
        "Spiele, nach dem Videospiel von Toukana Interactive. Wenn es dir hier gefällt: Das gedruckte "
        "Spiel ist noch schöner."
    ),
    "privacy": (
        "Es gibt kein Konto und keinen Server. Deine Partien bleiben in diesem Browser. Die deutschen "
        "und französischen Texte hat ein Sprachmodell geschrieben."
    ),
    "single-file": "Das ganze Spiel als eine Datei laden",
    "licences": "Lizenzen",
}
