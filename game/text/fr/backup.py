"""Backups, and the screen where saves are looked after."""

from game.text import Entries

TEXT: Entries = {
    "export": "Exporter",
    "brief-blocked": "Non enregistré : stockage bloqué.",
    "brief-full": "Non enregistré : stockage plein.",
    "downloading": "Cherchez {name} dans vos téléchargements.",
    "many-problems": (
        "{n} sauvegarde est à vérifier. Elle a été conservée intacte.",
        "{n} sauvegardes sont à vérifier. Elles ont été conservées intactes.",
    ),
    "look": "Voir",
    "keep-both": "Garder les deux versions",
    "restored": "La copie est restaurée.",
    "open": "Ouvrir",
    "offer": "Mettez votre village à l’abri",
    "save": "Faire une copie de secours",
    "not-now": "Plus tard",
}
