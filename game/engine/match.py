"""A match: two sides build a map each from the same tiles, round by round."""

from typing import NamedTuple

from game.engine.events import Events
from game.engine.game import Deal, Game, Hand, Pick
from game.engine.moves import IllegalMove, Move, Refusal, picking

RED, BLUE = 0, 1
#: Reaching each of these numbers of completed tasks brings one pick.
PICKS_AT = (4, 7, 10)


class Match(NamedTuple):
    """One position of a match. Make the first with `start`, and each later one with `play`.

    Nothing that a side does in a round depends on what the other does in it, so the order of their moves is
    only a matter of record. By default it is red's placement, blue's, red's picks and blue's.
    """

    sides: tuple[Game, ...]
    #: The sides as this round began, which is all that either may know of the other until it is over.
    opening: tuple[Game, ...]
    #: Whether each side makes all its moves of a round in one go, and they take turns to lead.
    by_turns: bool = False
    #: How many rounds have been played.
    round: int = 0

    @classmethod
    def start(cls, deal: Deal, *, by_turns: bool = False) -> "Match":
        if deal.sides != 2:
            raise ValueError("this deal is for one map: play it with Game.start")
        sides = _revealed((Game.dealt(deal),) * 2)
        return cls(sides, sides, by_turns)

    @property
    def finished(self) -> bool:
        return not any(side.hand or pick_due(side) for side in self.sides)

    @property
    def mover(self) -> int:
        """The side that is to move: 0 for red and 1 for blue."""
        order = (BLUE, RED) if self.by_turns and self.round % 2 else (RED, BLUE)
        busy = [index for index in order if self.sides[index].hand or pick_due(self.sides[index])]
        placing = (
            [] if self.by_turns else [index for index in busy if self.sides[index] is self.opening[index]]
        )
        return (*placing, *busy, RED)[0]

    def scores(self) -> tuple[int, ...]:
        return tuple(side.score() for side in self.sides)

    def offers(self, index: int) -> tuple[Pick, ...]:
        """The picks that a side has not taken. One heart is gone once the other side has had the hearts."""
        side, theirs = self.sides[index], self.opening[1 - index].picked
        left = (pick for pick in side.deal.picks if pick.id not in side.picked)
        return tuple(pick._replace(hearts=pick.hearts[1:]) if pick.id in theirs else pick for pick in left)

    def moves(self) -> list[Move]:
        """The picks that the side to move may make if one is due, and else its placements."""
        side = self.sides[self.mover]
        return [picking(pick.id) for pick in self.offers(self.mover)] if pick_due(side) else side.placements()

    def choices(self) -> int:
        side = self.sides[self.mover]
        return len(self.offers(self.mover)) if pick_due(side) else side.choices()

    def why_not(self, move: Move) -> Refusal | None:
        """The reason why a move is illegal for the side to move, or None if it is legal."""
        side = self.sides[self.mover]
        if not pick_due(side):
            return side.why_not(move)
        if not move.pick:
            return Refusal.PICK_DUE
        return None if move in self.moves() else Refusal.NO_PICK

    def play(self, move: Move) -> "Match":
        """The position after a move of the side to move. Raises `IllegalMove`."""
        if why := self.why_not(move):
            raise IllegalMove(move, why)
        index = self.mover
        side = step(self.sides[index], move, self.offers(index))
        match = self._replace(sides=(side, self.sides[BLUE]) if index == RED else (self.sides[RED], side))
        if not match.finished:
            return match
        sides = _revealed(match.sides)
        return Match(sides, sides, self.by_turns, self.round + 1)


#: A game of any edition, at one moment.
Position = Game | Match


def start(deal: Deal, *, by_turns: bool = False) -> Position:
    return Game.start(deal) if deal.sides == 1 else Match.start(deal, by_turns=by_turns)


def completed(side: Game) -> int:
    return sum(marker.completed for marker in side.settled)


def next_pick_at(side: Game) -> int | None:
    """How many completed tasks bring a side its next pick, if it has one to come."""
    return PICKS_AT[len(side.picked)] if len(side.picked) < min(len(PICKS_AT), len(side.deal.picks)) else None


def pick_due(side: Game) -> bool:
    """A tile in hand is placed first."""
    return not side.hand and (need := next_pick_at(side)) is not None and completed(side) >= need


def step(side: Game, move: Move, offers: tuple[Pick, ...]) -> Game:
    """One side after a legal move of its own."""
    if not move.pick:
        return side.play(move)
    pick = next(pick for pick in offers if pick.id == move.pick)
    return side._replace(
        deal=side.deal._replace(rules=tuple(dict.fromkeys((*side.deal.rules, pick.rule)))),
        hand=Hand(pick.tile) if pick.tile else None,
        hearts=side.hearts + pick.hearts,
        picked=(*side.picked, pick.id),
        events=Events(),
    ).unless_stuck()


def _revealed(sides: tuple[Game, ...]) -> tuple[Game, ...]:
    """The sides with the next tile that either can place, or with none at the end."""
    task = any(side.wants_task for side in sides)
    while True:
        drawn = tuple(side.draw(task) for side in sides)
        sides = tuple(side.unless_stuck() for side in drawn)
        if not drawn[RED].hand or any(side.hand for side in sides):
            return sides
