"""The frame of every screen."""

from game.text import Entries

TEXT: Entries = {
    "title": "Dorfromantik",
    "menu": "Menu",
    "close": "Fermer",
    "back": "Retour",
    "cancel": "Annuler",
    "dismiss": "Masquer",
    "notices": "Avis",
    "note": "Message",
    "new-game": "Nouvelle partie",
    "update": "Mettre à jour",
    "update-ready": "Une nouvelle version est prête. Votre partie sera conservée.",
    "offline-ready": "Prêt hors ligne",
    "error": (
        "Une erreur est survenue ({error}). Votre dernière sauvegarde est intacte. Si cela se reproduit, "
        "rechargez la page."
    ),
    "house": "Règle maison",
}
