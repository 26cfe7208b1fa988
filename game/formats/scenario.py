"""Scenarios: games whose piles are spelled out, as JSON."""

import json
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from game.editions.edition import Edition
from game.editions.pieces import Pieces
from game.editions.registry import DEFAULT, EDITIONS, named
from game.engine.game import Deal
from game.engine.markers import Marker
from game.engine.moves import GOLDEN_HEART, RED_HEART, Move
from game.engine.tiles import CLOUD, LINES, NAMES, NotationError, Tile
from game.formats.reading import MAX_DEPTH, MAX_DIGITS, ReadError, parse_json

T = TypeVar("T")

MAX_SCENARIO = 16_000_000
#: In both piles together. Each move costs time in step with the map, and a real game has about a hundred.
MAX_TILES = 2_000
#: In any list. A tile takes at most two moves: a swap and a placement.
MAX_ENTRIES = 2 * MAX_TILES

_HEART_KEYS = {RED_HEART: "red_hearts", GOLDEN_HEART: "golden_hearts"}
_UNREADABLE = {
    "empty": "it is empty",
    "too-large": f"it is larger than {MAX_SCENARIO // 1_000_000} MB",
    "too-deep": f"it is nested more than {MAX_DEPTH} deep",
    "long-number": f"it holds a number of more than {MAX_DIGITS} digits",
    "cut": "it is cut short",
    "not-text": "it is not text in UTF-8, UTF-16 or UTF-32",
    "not-json": "it is not a valid JSON object; JSON has no comments, NaN or stray commas",
}


class ScenarioError(ValueError):
    """Text that is no scenario. The message names the place and the cause."""

    @classmethod
    def unreadable(cls, error: ReadError) -> "ScenarioError":
        place = f" (line {error.line}, column {error.column})" if error.line else ""
        return cls(_UNREADABLE[error.cause] + place)


class Scenario(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...] = ()


def read_scenario(text: str) -> Scenario:
    return scenario_from(_parse(text))


def read_tiles(text: str, edition: Edition = DEFAULT) -> tuple[Tile, ...]:
    """Only the Landscape tiles and the Task tiles, from a text that need hold nothing else."""
    landscape, tasks = _piles(_object(_parse(text), "the scenario"), edition)
    return landscape + tasks


def scenario_from(value: object) -> Scenario:
    """The scenario in a parsed JSON object. Its moves are well formed, but need not be legal."""
    fields = _object(value, "the scenario")
    id = fields.get("edition", DEFAULT.id)
    if not (isinstance(id, str) and id in EDITIONS):
        raise _wrong("edition", id, f"it must be one of {', '.join(EDITIONS)}")
    edition = named(id)
    deal = edition.lay_out(read_pieces(fields, edition))
    return Scenario(deal, _list(_required(fields, "moves"), "moves", partial(_move, edition)))


def read_pieces(fields: dict[str, object], edition: Edition) -> Pieces:
    """The piles of a scenario, without its moves."""
    landscape, tasks = _piles(fields, edition)
    markers = _markers(_object(_required(fields, "markers"), "markers"), tasks, edition)
    hearts: tuple[str, ...] = ()
    for kind, key in _HEART_KEYS.items():
        # Hearts beyond one for each tile could never be used, and must not fill the memory.
        hearts += (kind,) * min(_whole(fields.get(key, 0), key, least=0), max(len(landscape), 100))
    store, box = _switch(fields, "warehouse"), edition.pieces(edition.unlocks)
    lacking = [key for kind, key in _HEART_KEYS.items() if kind in hearts and kind not in box.hearts]
    for key in lacking + ["warehouse"] * (store and not box.store):
        raise _lacks(key, fields[key], edition, "such pieces")
    picks = box.picks if box.picks and _switch(fields, "points_of_interest") else ()
    return Pieces(landscape + tasks, markers, hearts, store, picks)


def write_scenario(scenario: Scenario, edition: Edition = DEFAULT) -> str:
    """One line of JSON, in ASCII. The tiles that were put away take no part, and are left out."""
    piles = write_piles(scenario.deal, moves=[str(move) for move in scenario.moves])
    return json.dumps(piles if edition.id == DEFAULT.id else {"edition": edition.id, **piles})


def write_piles(deal: Deal, **more: object) -> dict[str, object]:
    return {
        "landscape": [str(tile) for tile in deal.landscape],
        "tasks": [str(tile) for tile in deal.tasks],
        "markers": {type: list(values) for type, values in deal.markers.items()},
        **more,
        **{key: deal.hearts.count(kind) for kind, key in _HEART_KEYS.items()},
        "warehouse": deal.store,
        **({"points_of_interest": bool(deal.picks)} if deal.sides > 1 else {}),
    }


def _parse(text: str) -> object:
    try:
        return parse_json(text, MAX_SCENARIO)
    except ReadError as error:
        raise ScenarioError.unreadable(error) from None


def _piles(fields: dict[str, object], edition: Edition) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    landscape = _list(_required(fields, "landscape"), "landscape", partial(_landscape_tile, edition))
    tasks = _list(_required(fields, "tasks"), "tasks", partial(_task_tile, edition))
    if (tiles := len(landscape) + len(tasks)) > MAX_TILES:
        raise ScenarioError(f"it holds {tiles} tiles, and the limit is {MAX_TILES}")
    return landscape, tasks


def _landscape_tile(edition: Edition, value: object, place: str) -> Tile:
    tile = _tile(edition, value, place)
    if tile.task:
        raise _wrong(place, value, 'a Task tile belongs in "tasks"')
    return tile


def _task_tile(edition: Edition, value: object, place: str) -> Tile:
    tile = _tile(edition, value, place)
    if not tile.task:
        raise _wrong(place, value, 'a tile without task= belongs in "landscape"')
    return tile


def _tile(edition: Edition, value: object, place: str) -> Tile:
    tile = _notation(value, place, Tile.parse)
    for terrain in (*LINES, CLOUD):
        if terrain in tile.edges and terrain not in edition.terrains:
            raise _lacks(place, value, edition, f"{NAMES[terrain]}s")
    if tile.flags and not edition.flags:
        raise _lacks(place, value, edition, "flags")
    if not tile.special:
        return tile
    if tile.special not in edition.cards:
        raise _wrong(
            place, value, f"special= names an unknown card, or one that the {edition.id} edition lacks"
        )
    printed = edition.cards[tile.special].tile
    if printed is None:
        raise _wrong(place, value, "special= names a card that has no tile")
    if printed.task and not tile.task:
        raise _wrong(place, value, 'the tile of this card is a Task tile, and belongs in "tasks"')
    if tile.task and not printed.task:
        raise _wrong(place, value, 'a Special tile has no task, and belongs in "landscape"')
    return tile


def _move(edition: Edition, value: object, place: str) -> Move:
    move = _notation(value, place, Move.parse)
    if move.pick and move.pick not in (ids := [pick.id for pick in edition.picks]):
        unknown = _wrong(place, value, f"the picks are {', '.join(ids)}")
        raise unknown if ids else _lacks(place, value, edition, "picks")
    return move


def _markers(piles: dict[str, object], tasks: tuple[Tile, ...], edition: Edition) -> tuple[Marker, ...]:
    types = dict.fromkeys((*edition.task_types, *(tile.task for tile in tasks)))
    markers = {type: _list(piles.get(type, []), f"markers.{type}", _whole) for type in types}
    for type, needed in Counter(tile.task for tile in tasks).items():
        if len(markers[type]) < needed:
            raise ScenarioError(
                f"markers.{type}: too few markers: each Task tile of type {type} needs one "
                f"(Task tiles: {needed}, markers: {len(markers[type])})"
            )
    return tuple(Marker(type, value) for type, values in markers.items() for value in values)


def _required(fields: dict[str, object], key: str) -> object:
    if key not in fields:
        raise ScenarioError(f'the key "{key}" is missing')
    return fields[key]


def _switch(fields: dict[str, object], key: str) -> bool:
    if not isinstance(value := fields.get(key, False), bool):
        raise _wrong(key, value, "it must be true or false")
    return value


def _object(value: object, place: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise _wrong(place, value, "it must be a JSON object")
    return value


def _list(value: object, place: str, read: Callable[[object, str], T]) -> tuple[T, ...]:
    if not isinstance(value, list):
        raise _wrong(place, value, "it must be a list")
    if len(value) > MAX_ENTRIES:
        limits = f"{MAX_TILES} tiles, {MAX_ENTRIES} moves and {MAX_ENTRIES} markers of a type"
        raise ScenarioError(f"{place} has {len(value)} entries, and the limits are {limits}")
    return tuple(read(item, f"{place}[{index}]") for index, item in enumerate(value))


def _notation(value: object, place: str, parse: Callable[[str], T]) -> T:
    if not isinstance(value, str):
        raise _wrong(place, value, "it must be a string")
    try:
        return parse(value)
    except NotationError as error:
        raise _wrong(place, value, str(error)) from None


def _whole(value: object, place: str, least: int = 1) -> int:
    # JSON does not tell 4.0 from 4. Python does not tell true from 1, so that needs a word.
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1 or value < least:
        raise _wrong(place, value, f"it must be a whole number, {least} or more")
    return int(value)


def _lacks(place: str, value: object, edition: Edition, what: str) -> ScenarioError:
    return _wrong(place, value, f"the {edition.id} edition has no {what}")


def _wrong(place: str, value: object, rule: str) -> ScenarioError:
    shown = json.dumps(value)
    return ScenarioError(f"{place} is {shown if len(shown) <= 70 else shown[:67] + '...'}: {rule}")
