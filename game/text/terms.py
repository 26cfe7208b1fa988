"""The names of terrains, tasks, sides and the lines that every score sheet has."""

from game.engine.tiles import CLOUD, FOREST, GRAIN, MEADOW, STREAM, TRACK, VILLAGE, WRAPAROUND
from game.text import message

TERRAIN_NAMES = {
    FOREST: message("Forest"),
    GRAIN: message("Grain"),
    VILLAGE: message("Village"),
    TRACK: message("Track"),
    STREAM: message("Stream"),
    MEADOW: message("Meadow"),
    CLOUD: message("Cloud"),
}
#: By a terrain, or by the type of a task.
TYPE_NAMES = TERRAIN_NAMES | {
    WRAPAROUND: message("Wraparound"),
    FOREST + GRAIN: message("Forest or grain"),
    GRAIN + VILLAGE: message("Grain or village"),
    FOREST + VILLAGE: message("Forest or village"),
}
SIDE_NAMES = (message("Red"), message("Blue"))
LINE_NAMES = {
    "tasks": message("Tasks"),
    "flags": message("Flags"),
    "longest-track": message("Longest track"),
    "longest-stream": message("Longest stream"),
}
