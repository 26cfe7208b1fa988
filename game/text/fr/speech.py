"""What only a screen reader says."""

from game.text import Entries

TEXT: Entries = {
    "side-0": "est",
    "side-1": "sud-est",
    "side-2": "sud-ouest",
    "side-3": "ouest",
    "side-4": "nord-ouest",
    "side-5": "nord-est",
    "other-sides": "les autres côtés",
    "all-sides": "tous les côtés",
    "edges": "{terrain}\u00a0: {sides}.",
    "flag": "Drapeau\u00a0: {terrain}.",
    "sheep": ("{n} mouton.", "{n} moutons."),
    "crossings": ("{n} passage à niveau.", "{n} passages à niveau."),
    "centre": "Centre",
    "east": "{n} à l’est",
    "west": "{n} à l’ouest",
    "south": "{n} au sud",
    "north": "{n} au nord",
    "beside": "À côté\u00a0: {edges}",
    "tile": "La tuile entière\u00a0: {edges}",
    "holds": "Elle porte l’objectif {task}.",
    "placed": "Tuile posée.",
    "stored": "Tuile mise à l’entrepôt.",
    "undone": "Coup annulé.",
    "score": ("{n} point.", "{n} points."),
    "finished": ("La partie est finie, avec {n} point.", "La partie est finie, avec {n} points."),
}
