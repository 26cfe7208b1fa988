"""Duels for tests: spelled out as scenarios, made up at random, or played by a bot."""

from functools import cache

from game.commands.bots import BOTS, play_match
from game.editions.registry import deal
from game.engine.match import Match
from game.formats.scenario import scenario_from

MODULE = ("points-of-interest",)
PICKS = ("hearts", "old-oak", "granary", "school", "photographer")


def duel_fields(moves="", **fields):
    """A Duel's scenario as its JSON object. The moves are one text."""
    return {"edition": "duel", "landscape": [], "tasks": [], "markers": {}, "moves": moves.split(), **fields}


def duel(moves="", **fields):
    """The position after a scenario's moves."""
    return positions(*scenario_from(duel_fields(moves, **fields)))[-1]


def both(moves):
    """Each move made by red and then by blue."""
    return "".join(f" {move} {move} " for move in moves.split())


def row(cells):
    """Both sides' moves that fill these cells of the row 0,0 to the east."""
    return both(" ".join(f"{q},0,0" for q in cells))


def quick_tasks(tasks, *landscape):
    """The piles of a Duel with Points of Interest, whose tasks are completed by being laid in a `row`."""
    piles = {"tasks": ["MFMMMM task=F"] * tasks, "markers": {"F": [1] * tasks}, "landscape": list(landscape)}
    return {**piles, "points_of_interest": True}


def positions(dealt, moves):
    matches = [Match.start(dealt)]
    for move in moves:
        matches.append(matches[-1].play(move))
    return matches


@cache
def played(seed, red="casual", blue="beginner"):
    """Each position of a dealt Duel with Points of Interest."""
    dealt = deal(seed, MODULE, "duel")
    return positions(dealt, play_match([BOTS[red], BOTS[blue]], dealt, seed)[1])


def made_up(chance, edition):
    """Piles that no box holds: branching lines, Doubles and Wraparounds of any value, and small markers."""
    lines = "TS" if edition == "duel" else "S"
    terrains = "".join(chance.choice("FGVM" + lines) for _ in range(1 + chance.below(4)))
    types = ["W", "W", "FG", "GV", "FV", *terrains.replace("M", "")]

    def tile(task=""):
        shown, others = (
            task.replace("W", ""),
            chance.choice([terrains, terrains + task.replace("W", ""), "M"]),
        )
        edges = "".join(
            chance.shuffled(shown + "".join(chance.choice(others) for _ in range(6 - len(shown))))
        )
        flags = "".join(edge for edge in edges if edition == "duel" and edge in "FGV" and not chance.below(9))
        return edges + f" task={task}" * bool(task) + f" flags={flags}" * bool(flags)

    def landscape():
        return tile() + f" special={chance.choice(PICKS[1:])}" * (edition == "duel" and not chance.below(12))

    most = chance.choice([1, 2, 3, 7])
    return {
        "edition": edition,
        "landscape": [landscape() for _ in range(chance.below(10))],
        "tasks": [tile(chance.choice(types)) for _ in range(chance.below(20))],
        "markers": {type: [1 + chance.below(most) for _ in range(20)] for type in types},
        "moves": [],
        "points_of_interest": edition == "duel" and bool(chance.below(5)),
    }
