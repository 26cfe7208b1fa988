"""Terrains and tiles, and the one-line notation for a tile."""

from typing import NamedTuple

#: A terrain is its letter in the notation, so six edges are a six-letter string.
Terrain = str

FOREST, GRAIN, VILLAGE, TRACK, STREAM, MEADOW, CLOUD = "FGVTSMC"
AREAS = (FOREST, GRAIN, VILLAGE)
LINES = (TRACK, STREAM)
TASK_TYPES = AREAS + LINES
TERRAINS = (*TASK_TYPES, MEADOW, CLOUD)
#: The types of task that are about no single terrain. A Double is the letters of its two areas.
WRAPAROUND = "W"
DOUBLES = (FOREST + GRAIN, GRAIN + VILLAGE, FOREST + VILLAGE)
NAMES = dict(zip(TERRAINS, ("forest", "grain", "village", "track", "stream", "meadow", "cloud"), strict=True))


class NotationError(ValueError):
    """Text that is no tile or no move."""


class Tile(NamedTuple):
    """A tile as printed. On one tile, all edges of one terrain are joined."""

    edges: str
    task: str = ""
    flags: str = ""
    sheep: int = 0
    crossings: int = 0
    special: str = ""

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """Read notation such as ``TGGTGG flags=G special=grain-tunnel``."""
        edges, *words = text.split() or [""]
        if len(edges) != 6 or not set(edges) <= set(TERRAINS):
            raise NotationError(f"a tile starts with six of the letters {''.join(TERRAINS)}")
        values: dict[str, str] = {}
        for word in words:
            name, _, value = word.partition("=")
            if name not in cls._fields[1:] or not value:
                raise NotationError("a tile's words are task=, flags=, sheep=, crossings= and special=")
            if name in values:
                raise NotationError(f"{name}= is given twice")
            values[name] = value
        task, flags = values.get("task", ""), values.get("flags", "")
        if len(task) > 1 and task not in DOUBLES:
            raise NotationError(f"task= takes one letter, or one of {', '.join(DOUBLES)}")
        shown = flags if task == WRAPAROUND else task + flags
        if not all(terrain in TASK_TYPES and terrain in edges for terrain in shown):
            raise NotationError(f"a task or a flag needs one of {''.join(TASK_TYPES)} that the tile shows")
        sheep, crossings = _count(values, "sheep"), _count(values, "crossings")
        return cls(edges, task, flags, sheep, crossings, values.get("special", ""))

    def __str__(self) -> str:
        words = (f"{name}={value}" for name, value in zip(self._fields[1:], self[1:], strict=True) if value)
        return " ".join((self.edges, *words))

    @property
    def plain(self) -> bool:
        """Whether this is a Landscape tile: neither a Task tile nor a Special tile."""
        return not (self.task or self.special)

    def turned(self, rotation: int) -> str:
        """The edges by side once the tile is turned clockwise by `rotation` (0 to 5) sixths."""
        return self.edges[6 - rotation :] + self.edges[: 6 - rotation]


def _count(values: dict[str, str], name: str) -> int:
    value = values.get(name, "0")
    if not (value.isascii() and value.isdigit() and len(value) <= 6):
        raise NotationError(f"{name}= takes a whole number of at most six digits")
    return int(value)
