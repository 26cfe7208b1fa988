"""What a game came to, on screen or on a printed pad, and the conditions that it can meet."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.engine.tiles import Terrain
from game.text import Message, message


class Result(NamedTuple):
    """Points by terrain and by card, with what is zero left out."""

    markers: Mapping[str, int]
    flags: Mapping[Terrain, int]
    longest: Mapping[Terrain, int]
    bonuses: Mapping[str, int]
    #: What sums cannot show, by the id of the card that asks for it.
    feats: Mapping[str, int] = {}
    #: From a pad's free line: the points of pieces that the edition does not have.
    extra: int = 0

    @property
    def total(self) -> int:
        parts = (self.markers, self.flags, self.longest, self.bonuses)
        return sum(sum(part.values()) for part in parts) + self.extra


class Goal(NamedTuple):
    """One game must reach `need` by this measure."""

    name: Message
    need: int
    measure: Callable[[Result], int]


class Condition:
    """Goals to reach in one game. Each has the name of the placeholder that its number fills in the words."""

    def __init__(self, words: Message, **goals: Goal) -> None:
        self.words = words(**{name: goal.need for name, goal in goals.items()})
        self.goals = tuple(goals.values())

    def met_by(self, result: Result) -> bool:
        return all(goal.measure(result) >= goal.need for goal in self.goals)


def total(need: int) -> Goal:
    return Goal(message("Points"), need, lambda result: result.total)


def scoring(points: int) -> Condition:
    return Condition(message("Score {points} points in one game."), points=total(points))
