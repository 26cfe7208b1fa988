"""The computer as an opponent, at three levels. Each sees one map, and the piles only through `unseen`.

The weaker two make no mistake on purpose: like people, they overlook most of the places for a tile.
"""

from collections.abc import Callable, Generator

from game.adviser import search
from game.adviser.tuned import WEIGHTS
from game.adviser.weights import Weights
from game.engine.chance import Chance
from game.engine.contacts import matching_sides
from game.engine.game import Game, Pick
from game.engine.markers import Fate, Progress
from game.engine.match import pick_due, step
from game.engine.moves import Move, picking

#: How many cells a beginner looks at, and the matching sides for which it spends a heart.
BEGINNER_CELLS, BEGINNER_HEART = 4, 2
#: How many placements casual play weighs among those that help a task, and among the others.
CASUAL_HELPFUL, CASUAL_OTHERS = 3, 5
_NO_EFFECT = (0, 0)
#: So many placements are tried without a pause.
_BETWEEN_PAUSES = 24

#: The next moves of a side that has a tile in hand or a pick to make.
Player = Callable[[Game, tuple[Pick, ...], Chance], Generator[None, None, tuple[Move, ...]]]


def turn(
    level: str, side: Game, offers: tuple[Pick, ...], chance: Chance
) -> Generator[None, None, tuple[Move, ...]]:
    """All that a side has left to do in this round: its placement, and then any picks with their tiles.

    `offers` are those of `Match.offers`, whether or not a pick is due yet. A game of one map gets one move.
    """
    return (yield from turn_of(PLAYERS[level], side, offers, chance))


def turn_of(
    player: Player, side: Game, offers: tuple[Pick, ...], chance: Chance
) -> Generator[None, None, tuple[Move, ...]]:
    if side.deal.sides == 1:
        return (yield from player(side, offers, chance)) if side.hand else ()
    moves: list[Move] = []
    while side.hand or pick_due(side):
        left = tuple(pick for pick in offers if pick.id not in side.picked)
        for move in (yield from player(side, left, chance)):
            moves.append(move)
            side = step(side, move, left)
            yield
    return tuple(moves)


def adviser(
    side: Game, offers: tuple[Pick, ...], chance: Chance, weights: Weights = WEIGHTS
) -> Generator[None, None, tuple[Move, ...]]:
    """Plays as the hints do."""
    if side.hand is None:
        return (yield from search.choose_pick(side, offers, weights))
    return ((yield from search.choose(side, weights)),)


def casual(side: Game, offers: tuple[Pick, ...], chance: Chance) -> Generator[None, None, tuple[Move, ...]]:
    """Judges as the adviser does, but only a few placements. The best for its tasks is among them."""
    if side.hand is None:
        return (picking(chance.choice(offers).id),)
    effects = yield from _effects(side)
    moves = chance.shuffled(effects)
    best = max(moves, key=effects.__getitem__)
    helpful = [move for move in moves if effects[move] > _NO_EFFECT][:CASUAL_HELPFUL]
    others = [move for move in moves if effects[move] <= _NO_EFFECT][:CASUAL_OTHERS]
    yield
    return ((yield from search.best_of(side, dict.fromkeys((best, *helpful, *others)))),)


def beginner(side: Game, offers: tuple[Pick, ...], chance: Chance) -> Generator[None, None, tuple[Move, ...]]:
    """Looks at a few cells. There it helps its tasks if it can, and else makes the edges match."""
    if side.hand is None:
        return (picking(chance.choice(offers).id),)
    tile, effects = side.hand.tile, (yield from _effects(side))
    cells = chance.shuffled(dict.fromkeys(move.cell for move in effects))[:BEGINNER_CELLS]
    _, matches, move = max(
        (
            effect,
            len(matching_sides(tile.turned(move.rotation), side.board.frontier[move.cell])),
            move,
        )
        for move, effect in effects.items()
        if move.cell in cells
    )
    spends = side.hearts and tile.plain and matches >= BEGINNER_HEART
    return (move._replace(heart=side.hearts[0]) if spends else move,)


def _effects(side: Game) -> Generator[None, None, dict[Move, tuple[int, int]]]:
    effects = {}
    for move, tasks in side.trials():
        effects[move] = _effect(tasks)
        if len(effects) % _BETWEEN_PAUSES == 0:
            yield
    return effects


def _effect(tasks: list[Progress]) -> tuple[int, int]:
    """The values of the markers completed less those cancelled, and how much the others grow."""
    points = growth = 0
    for task, before, size, _, fate in tasks:
        if fate is Fate.WAITING:
            growth += size - before
        else:
            points += task.marker.value if fate is Fate.COMPLETED else -task.marker.value
    return points, growth


#: By level, the weakest first.
PLAYERS: dict[str, Player] = {"beginner": beginner, "casual": casual, "adviser": adviser}
