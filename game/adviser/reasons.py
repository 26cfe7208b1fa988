"""Why a move is good, as facts that a player can check on the map."""

from collections.abc import Iterator
from typing import NamedTuple

from game.adviser.ending import ends_game
from game.adviser.odds import hopeless, newly_hopeless
from game.adviser.unseen import unseen
from game.editions.card import Heart, Landmark, scoring_cards
from game.engine.contacts import matching_sides
from game.engine.game import Game, Pick
from game.engine.markers import Fate
from game.engine.match import step
from game.engine.moves import Move
from game.engine.score import LONGEST, totals
from game.engine.tiles import DOUBLES, LINES, TASK_TYPES, WRAPAROUND, Terrain

#: The most telling first.
KINDS = (
    "completes",
    "closes-flag",
    "heart",
    "last-heart",
    "grows-task",
    "grows-double",
    "surrounds",
    "starts-task",
    "starts-wraparound",
    "frees-task",
    "gives-up",
    "card",
    "prepares",
    "grows-flag",
    "lengthens-line",
    "narrows-flag",
    "places-flag",
    "nears-card",
    "places-card",
    "awaits-flag",
    "aside",
    "last",
    "store",
    "fetch",
    "pick-hearts",
    "pick-tile",
    "pick-any",
)
MOST_REASONS = 2


class Reason(NamedTuple):
    """`terrain` and `value` name a marker. `points` are points, or a new size or number."""

    kind: str
    terrain: Terrain = ""
    value: int = 0
    points: int = 0
    card: str = ""
    #: One area of a Double.
    part: Terrain = ""


class Advice(NamedTuple):
    move: Move
    reasons: tuple[Reason, ...]


def reasons_for(game: Game, move: Move) -> tuple[Reason, ...]:
    """The one or two most telling things that a legal move does."""
    if move.swap:
        return (Reason("fetch" if game.stored else "store"),)
    after = game.play(move)
    tasks, points = list(_tasks(game, move)), list(_points(game, after, move))
    if ends_game(game, move):
        # Nothing comes later, so only points count, and a heart's are final.
        found = [reason for reason in tasks if reason.kind == "completes"]
        found += (r._replace(kind="last-heart") if r.kind == "heart" else r for r in points)
        return _most_telling(found) or (Reason("last"),)
    # What a move does to a territory with a marker is told by the marker.
    busy = {terrain for reason in tasks for terrain in reason.terrain}
    found = [*tasks, *points, *_territories(game, after, move, busy)]
    scoring = {reason.card for reason in found}
    found += (reason for reason in _cards(game, move) if reason.card not in scoring)
    return _most_telling(found) or (Reason("aside"),)


def reasons_for_pick(
    side: Game, offers: tuple[Pick, ...], pick: Move, placement: Move | None = None
) -> tuple[Reason, ...]:
    """What a pick brings, if its tile goes where `placement` says."""
    holding = step(side, pick, offers)
    if side.landscape and (hearts := len(holding.hearts) - len(side.hearts)):
        return (Reason("pick-hearts", points=hearts),)
    if placement and (gain := holding.play(placement).score() - side.score()) > 0:
        return (Reason("pick-tile", points=gain, card=pick.pick),)
    return (Reason("pick-any"),)


def _most_telling(reasons: list[Reason]) -> tuple[Reason, ...]:
    ranked = sorted(set(reasons), key=lambda reason: (KINDS.index(reason.kind), -reason.points, reason))
    return tuple(ranked[:MOST_REASONS])


def _tasks(game: Game, move: Move) -> Iterator[Reason]:
    for task, before, size, _, fate in game.trial(move):
        terrain, value = task.marker
        if fate is Fate.COMPLETED:
            yield Reason("completes", terrain, value, value)
        elif fate is not Fate.WAITING:
            yield Reason("frees-task" if hopeless(game, task) else "gives-up", terrain, value)
        elif task.cell == move.cell:
            if task not in newly_hopeless(game, move):
                yield Reason(
                    "starts-wraparound" if terrain == WRAPAROUND else "starts-task", terrain, value, size
                )
        elif terrain in DOUBLES:
            for part in game.gauges(task, move):
                if part.fate is Fate.WAITING and part.size > part.before:
                    yield Reason("grows-double", terrain, value, part.size, part=part.task.marker.type)
        elif terrain == WRAPAROUND:
            if not hopeless(game, task) and task not in newly_hopeless(game, move):
                yield Reason("surrounds", terrain, value, size)
        elif size > before:
            yield Reason("grows-task", terrain, value, size)


def _points(game: Game, after: Game, move: Move) -> Iterator[Reason]:
    for territory in after.events.closed_flags:
        yield Reason("closes-flag", territory.terrain, points=len(territory.flags) * territory.size)
    had, has = totals(game.score_lines()), totals(after.score_lines())
    for card in scoring_cards(game):
        if isinstance(card, Heart) and card.heart == move.heart:
            matching = matching_sides(after.board.tiles[move.cell].edges, game.board.frontier[move.cell])
            yield Reason("heart", points=card.per_side * len(matching), card=card.id)
        elif (gain := has.get(card.id, 0) - had.get(card.id, 0)) > 0:
            yield Reason("card", points=gain, card=card.id)
    for terrain in LINES:
        if (length := has.get(LONGEST[terrain], 0)) > had.get(LONGEST[terrain], 0) > 0:
            yield Reason("lengthens-line", terrain, points=length)


def _territories(game: Game, after: Game, move: Move, busy: set[Terrain]) -> Iterator[Reason]:
    coming, placed = unseen(game), after.board.tiles[move.cell]
    for terrain, size, open_edges, roots, joined in game.board.changes(move.cell, placed.edges):
        if terrain not in TASK_TYPES or not open_edges:
            continue
        flagged = any(game.board.territories[root].flags for root in roots)
        if not joined:
            if flagged:
                yield Reason("narrows-flag", terrain)
        elif flagged:
            yield Reason("grows-flag", terrain, points=size)
        elif terrain in placed.tile.flags:
            yield Reason("places-flag", terrain, points=size)
        elif terrain not in busy and size > 1:
            if wanted := [m for m in coming.markers if terrain in m.type and 0 < m.value - size <= 2]:
                yield Reason("prepares", *wanted[0], size)
            elif any(terrain in tile.flags for tile in coming.coming(game.stored)):
                yield Reason("awaits-flag", terrain, points=size)


def _cards(game: Game, move: Move) -> Iterator[Reason]:
    """What a move does for a card that scores only later."""
    assert game.hand is not None
    tile = game.hand.tile
    if tile.special and not (tile.task or tile.flags):
        yield Reason("places-card", card=tile.special)
    for card in scoring_cards(game):
        cells = game.board.specials.get(card.id, ())
        if isinstance(card, Landmark) and any(card.awaits(cell, move.cell) for cell in cells):
            yield Reason("nears-card", card=card.id)
