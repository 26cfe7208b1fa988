"""The tutorial, and the cards on which new pieces explain themselves."""

from game.text import Entries

TEXT: Entries = {
    "new": "Nouveau : {name}",
    "house": "Règle maison",
    "got-it": "Compris",
    "crossing-title": "Lignes croisées",
    "crossing": "Ici, la voie ferrée enjambe la rivière. Chacune suit son chemin, et les deux doivent se raccorder.",
    "seven-title": "Un marqueur 7",
    "seven": "Un grand objectif ! Il demande exactement 7 tuiles et rapporte 7 points.",
}
