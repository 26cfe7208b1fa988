"""Tiles, cells, territories and the effects of moves, in the same words for the eye and the ear."""

from functools import lru_cache
from typing import NamedTuple

from game.editions.registry import name_of
from game.engine.board import Territory
from game.engine.contacts import EMPTY
from game.engine.game import TASKS_AT_ONCE, Game, Hand
from game.engine.hexes import SIDES, Cell
from game.engine.markers import Fate, Marker, Progress, Task
from game.engine.moves import Refusal
from game.engine.score import FLAGS, LONGEST
from game.engine.tiles import DOUBLES, WRAPAROUND, Terrain, Tile
from game.text import Text, message
from game.text.terms import TYPE_NAMES
from game.ui.core.effects import Effects

_SIDES = (
    message("east"),
    message("south-east"),
    message("south-west"),
    message("west"),
    message("north-west"),
    message("north-east"),
)
_REFUSALS = {
    Refusal.LINE_CUT: message("Not here: however you turn it, a track or stream would be cut off."),
    Refusal.TASK_TOO_LARGE: message("Not here: the territory would be too large for {task}."),
    Refusal.TASK_CLOSED_SHORT: message("Not here: the territory would be closed and too small for {task}."),
}
_FATES = {
    Fate.WAITING: message("{terrain} {before} → {size} of {value}"),
    Fate.COMPLETED: message("{terrain} {before} → {size}: done, +{value}"),
    Fate.TOO_LARGE: message("This cancels {task}: {size} is too many"),
    Fate.CLOSED_SHORT: message("This cancels {task}: closed at {size}"),
}
_PARTS = {
    Fate.TOO_LARGE: message("{terrain} too large at {size}"),
    Fate.CLOSED_SHORT: message("{terrain} closed at {size}"),
}


class Remark(NamedTuple):
    """One line of a preview. Its tone is good, bad or plain."""

    text: str
    tone: str = "plain"
    terrain: Terrain = ""


def terrain_name(t: Text, terrain: Terrain) -> str:
    return t(TYPE_NAMES[terrain])


def task_name(t: Text, marker: Marker) -> str:
    return t("{terrain} {value}", terrain=terrain_name(t, marker.type), value=marker.value)


def task_in_words(t: Text, game: Game, task: Task) -> str:
    """How a task on the map stands."""
    name, parts = task_name(t, task.marker), game.gauges(task)
    if task.marker.type in DOUBLES:
        return t("{task}: {parts}", task=name, parts=", ".join(_part(t, part) for part in parts))
    if task.marker.type == WRAPAROUND:
        return t.plural("{task} has {n} neighbour", "{task} has {n} neighbours", task=name, n=parts[0].size)
    return t.plural("{task} has {n} tile", "{task} has {n} tiles", task=name, n=parts[0].size)


def _part(t: Text, part: Progress) -> str:
    """One territory of a Double."""
    words = _PARTS.get(part.fate, message("{terrain} at {size}"))
    return t(words, terrain=terrain_name(t, part.task.marker.type), size=part.size)


def hand_name(t: Text, hand: Hand) -> str:
    if hand.marker:
        return t("Task tile: {task}", task=task_name(t, hand.marker))
    if hand.tile.special:
        return t("Special tile: {card}", card=t(name_of(hand.tile.special)))
    return t("Landscape tile")


def why_this_tile(t: Text, game: Game) -> str:
    if game.hand and game.hand.marker:
        return t("Fewer than three tasks are on the map, so here is a new one.")
    return (
        t("Three tasks are on the map, so the landscape grows.")
        if len(game.active) >= TASKS_AT_ONCE
        else t("No Task tiles are left, so the landscape grows.")
    )


def cell_name(t: Text, cell: Cell) -> str:
    east, south = column_and_row(cell)
    across = t(message("{n} east") if east > 0 else message("{n} west"), n=abs(east)) if east else ""
    down = t(message("{n} south") if south > 0 else message("{n} north"), n=abs(south)) if south else ""
    return ", ".join(filter(None, (across, down))) or t("Centre")


def edges_in_words(t: Text, edges: str) -> str:
    """Such as "Forest: east, south-east. Meadow: the other sides." Sides that face nothing are left out."""
    terrains = sorted(dict.fromkeys(edges.replace(EMPTY, "")), key=edges.count)
    parts = []
    for terrain in terrains:
        sides = ", ".join(t(_SIDES[side]) for side in SIDES if edges[side] == terrain)
        if terrain == terrains[-1] and EMPTY not in edges and edges.count(terrain) > 2:
            sides = t("the other sides") if len(terrains) > 1 else t("all sides")
        parts.append(t("{terrain}: {sides}.", terrain=terrain_name(t, terrain), sides=sides))
    return " ".join(parts)


@lru_cache(maxsize=8)
def tile_in_words(t: Text, tile: Tile, rotation: int) -> str:
    parts = [edges_in_words(t, tile.turned(rotation))]
    parts += (t("{terrain} flag.", terrain=terrain_name(t, terrain)) for terrain in tile.flags)
    parts += [t.plural("{n} sheep.", "{n} sheep.", n=tile.sheep)] if tile.sheep else []
    parts += (
        [t.plural("{n} grade crossing.", "{n} grade crossings.", n=tile.crossings)] if tile.crossings else []
    )
    return " ".join(parts)


def tile_label(t: Text, tile: Tile) -> str:
    """For a tile in a list of tiles."""
    name = t(name_of(tile.special)) if tile.special else terrain_name(t, tile.task) if tile.task else ""
    return f"{name}. " * bool(name) + tile_in_words(t, tile, 0)


def territory_in_words(t: Text, territory: Territory) -> str:
    parts = [
        t.plural(
            "{terrain}: {n} tile",
            "{terrain}: {n} tiles",
            terrain=terrain_name(t, territory.terrain),
            n=territory.size,
        ),
        t.plural("{n} open edge", "{n} open edges", n=territory.open_edges)
        if territory.open_edges
        else t("closed"),
        t.plural("{n} flag", "{n} flags", n=len(territory.flags)) if territory.flags else "",
    ]
    return ", ".join(filter(None, parts))


def refusal_in_words(t: Text, why: Refusal, hand: Hand | None) -> str:
    words, marker = _REFUSALS[why], hand.marker if hand else None
    if marker and why is not Refusal.LINE_CUT:
        if marker.type == WRAPAROUND:
            words = message("Not here: the tile would have too many neighbours for {task}.")
        elif marker.type in DOUBLES:
            words = message("Not here: neither territory could complete {task}.")
    return t(words, task=task_name(t, marker) if marker else "")


def remarks(t: Text, effects: Effects) -> list[Remark]:
    """What a move does, with what is lost or won first."""
    found = [
        _double_remark(t, progress, effects.parts[progress.task])
        if progress.task.marker.type in DOUBLES
        else _task_remark(t, progress, progress.task.cell == effects.cell)
        for progress in effects.tasks
    ]
    for id, points in effects.gains.items():
        if id == FLAGS:
            found.append(Remark(t("Closes the flag: +{points}", points=points), "good"))
        elif id not in LONGEST.values():
            found.append(Remark(t("{line}: +{points}", line=t(name_of(id)), points=points), "good"))
    for terrain, size in effects.flags:
        found.append(
            Remark(
                t("{terrain} with a flag grows to {n}", terrain=terrain_name(t, terrain), n=size),
                "plain",
                terrain,
            )
        )
    for line, id in LONGEST.items():
        if id in effects.gains:
            found.append(
                Remark(t("{line}: +{points}", line=t(name_of(id)), points=effects.gains[id]), "plain", line)
            )
    return sorted(found, key=lambda remark: ("bad", "good", "plain").index(remark.tone))


def _double_remark(t: Text, progress: Progress, changed: list[Progress]) -> Remark:
    marker, fate = progress.task.marker, progress.fate
    task, parts = task_name(t, marker), ", ".join(_part(t, part) for part in changed)
    if fate is Fate.COMPLETED:
        return Remark(t("{task}: done, +{value}", task=task, value=marker.value), "good", marker.type)
    if fate is not Fate.WAITING:
        return Remark(t("This cancels {task}: {parts}", task=task, parts=parts), "bad", marker.type)
    narrowed = any(part.fate is not Fate.WAITING for part in changed)
    return Remark(t("{task}: {parts}", task=task, parts=parts), "bad" if narrowed else "plain", marker.type)


def _task_remark(t: Text, progress: Progress, in_hand: bool) -> Remark:
    marker, fate = progress.task.marker, progress.fate
    waiting = fate is Fate.WAITING
    words = (
        _FATES[fate]
        if not in_hand
        else message("{task} starts at {size} of {value}")
        if waiting
        else message("{task}: done at once, +{value}")
    )
    text = t(
        words,
        task=task_name(t, marker),
        terrain=terrain_name(t, marker.type),
        before=progress.before,
        size=progress.size,
        value=marker.value,
    )
    return Remark(text, "plain" if waiting else "good" if fate is Fate.COMPLETED else "bad", marker.type)


def column_and_row(cell: Cell) -> tuple[int, int]:
    """Where a cell lies from the first tile, counted east and south, as the arrow keys walk."""
    q, r = cell
    return q + r // 2, r
