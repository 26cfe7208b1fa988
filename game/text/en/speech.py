"""What only a screen reader says."""

from game.text import Entries

TEXT: Entries = {
    "side-0": "east",
    "side-1": "south-east",
    "side-2": "south-west",
    "side-3": "west",
    "side-4": "north-west",
    "side-5": "north-east",
    "other-sides": "the other sides",
    "all-sides": "all sides",
    "edges": "{terrain}: {sides}.",
    "flag": "{terrain} flag.",
    "sheep": ("{n} sheep.", "{n} sheep."),
    "crossings": ("{n} grade crossing.", "{n} grade crossings."),
    "centre": "Centre",
    "east": "{n} east",
    "west": "{n} west",
    "south": "{n} south",
    "north": "{n} north",
    "beside": "Beside it: {edges}",
    "tile": "The whole tile: {edges}",
    "holds": "It holds the task {task}.",
    "placed": "Placed.",
    "stored": "Put in the warehouse.",
    "undone": "Move taken back.",
    "score": ("{n} point.", "{n} points."),
    "finished": ("The game is over, with {n} point.", "The game is over, with {n} points."),
}
