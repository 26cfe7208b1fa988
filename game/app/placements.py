"""The legal placements of a turn, boiled down to a list that is short enough to listen to."""

from functools import lru_cache

from game.app.effects import Effects, effects_of
from game.app.table import Turn
from game.engine.moves import Move

KINDS = ("completes", "closes", "grows", "other", "cancels")
_MOST_OF_A_KIND = 5


@lru_cache(maxsize=1)
def shortlist(turn: Turn) -> dict[str, list[tuple[Move, Effects]]]:
    """For each kind of effect, the different outcomes, each by the placement that matches most sides."""
    game = turn.game
    assert game.hand is not None
    tile = game.hand.tile
    distinct = {(move.cell, tile.turned(move.rotation)): move for move in reversed(game.placements())}
    everything = [(move, effects_of(game, move)) for move in reversed(distinct.values())]
    everything.sort(key=lambda pair: (-pair[1].points, -len(pair[1].tasks), -pair[1].matches))
    best: dict[object, tuple[Move, Effects]] = {}
    for move, effects in everything:
        tasks = [(p.task.marker, p.before, p.size, p.fate) for p in effects.tasks]
        # Placements that change nothing differ only in where they lie, so a few of them are offered.
        where = move.cell if effects.kind == "other" else None
        best.setdefault(repr((tasks, effects.gains, effects.flags, where)), (move, effects))
    groups = {kind: [pair for pair in best.values() if pair[1].kind == kind] for kind in KINDS}
    return {kind: pairs[:_MOST_OF_A_KIND] for kind, pairs in groups.items() if pairs}
