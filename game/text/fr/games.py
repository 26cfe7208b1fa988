"""The list of all games."""

from game.text import Entries

TEXT: Entries = {
    "which": "Afficher",
    "unfinished": "En cours ({n})",
    "finished": "Terminées ({n})",
    "none": "Il n’y a pas encore de partie ici.",
    "free": "Partie libre",
    "campaign": "Campagne",
    "daily": "Donne du jour",
    "challenge": "Défi",
    "practice": "Entraînement",
    "moves": ("{n} coup joué", "{n} coups joués"),
    "continue": "Reprendre",
    "open": "Ouvrir",
    "delete": "Supprimer",
    "deleted": "La partie est supprimée.",
    "bring-back": "La récupérer",
    "brought-back": "La partie est récupérée.",
    "page": "Page {page} sur {pages}",
    "newer": "Parties plus récentes",
    "older": "Parties plus anciennes",
}
