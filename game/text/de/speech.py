"""What only a screen reader says."""

from game.text import Entries

TEXT: Entries = {
    "side-0": "Ost",
    "side-1": "Südost",
    "side-2": "Südwest",
    "side-3": "West",
    "side-4": "Nordwest",
    "side-5": "Nordost",
    "other-sides": "die übrigen Seiten",
    "all-sides": "alle Seiten",
    "edges": "{terrain}: {sides}.",
    "flag": "Fahne: {terrain}.",
    "sheep": ("{n} Schaf.", "{n} Schafe."),
    "crossings": ("{n} Bahnübergang.", "{n} Bahnübergänge."),
    "centre": "Mitte",
    "east": "{n} nach Osten",
    "west": "{n} nach Westen",
    "south": "{n} nach Süden",
    "north": "{n} nach Norden",
    "beside": "Daneben: {edges}",
    "tile": "Das ganze Plättchen: {edges}",
    "holds": "Hier liegt der Auftrag {task}.",
    "placed": "Gelegt.",
    "stored": "Ins Lagerhaus gelegt.",
    "undone": "Zug zurückgenommen.",
    "score": ("{n} Punkt.", "{n} Punkte."),
    "finished": ("Die Partie ist zu Ende, mit {n} Punkt.", "Die Partie ist zu Ende, mit {n} Punkten."),
}
