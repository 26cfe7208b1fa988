"""Moves, their notation, and the reasons for refusing one."""

import re
from enum import StrEnum
from typing import NamedTuple

from game.engine.hexes import ORIGIN, Cell, turned
from game.engine.tiles import NotationError

RED_HEART, GOLDEN_HEART = HEARTS = ("heart", "gold")

_NUMBER = r"\s*([-+]?[0-9]{1,100})\s*"
_PLACEMENT = rf"{_NUMBER},{_NUMBER},\s*([0-5])\s*(?:\+({'|'.join(HEARTS)})\s*)?"
_PICK = r"\s*pick=([a-z0-9-]{1,40})\s*"


class Move(NamedTuple):
    """Place the tile in hand on `cell`, perhaps with a heart; exchange it with the store; or make a pick."""

    cell: Cell
    rotation: int = 0
    heart: str = ""
    swap: bool = False
    pick: str = ""

    @property
    def places(self) -> bool:
        return not (self.swap or self.pick)

    def turned(self, sixths: int) -> "Move":
        """The same move on a map that is turned clockwise. No rule knows a direction."""
        if not (self.places and sixths):
            return self
        return self._replace(cell=turned(self.cell, sixths), rotation=(self.rotation + sixths) % 6)

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read notation such as ``1,-2,5``, ``1,-2,5+heart``, ``swap`` or ``pick=school``."""
        if text.strip() == "swap":
            return SWAP
        if match := re.fullmatch(_PICK, text):
            return picking(match[1])
        match = re.fullmatch(_PLACEMENT, text)
        if match is None:
            raise NotationError(
                "a move is q,r,k with k from 0 to 5 and perhaps +heart or +gold, or swap, or pick=ID"
            )
        q, r, rotation, heart = match.groups("")
        return cls((int(q), int(r)), int(rotation), heart)

    def __str__(self) -> str:
        if self.swap:
            return "swap"
        if self.pick:
            return f"pick={self.pick}"
        return f"{self.cell[0]},{self.cell[1]},{self.rotation}" + (f"+{self.heart}" if self.heart else "")


SWAP = Move(ORIGIN, swap=True)


def picking(id: str) -> Move:
    return Move(ORIGIN, pick=id)


class Refusal(StrEnum):
    """Why a move is illegal. Where several reasons apply, the first in this order is given."""

    GAME_OVER = "game-over"
    NO_PICK = "no-pick"
    PICK_DUE = "pick-due"
    NO_SWAP = "no-swap"
    OCCUPIED = "occupied"
    DETACHED = "detached"
    LINE_CUT = "line-cut"
    TASK_TOO_LARGE = "task-too-large"
    TASK_CLOSED_SHORT = "task-closed-short"
    NO_HEART = "no-heart"


class IllegalMove(ValueError):
    """Raised for a move that the rules refuse."""

    def __init__(self, move: Move, why: Refusal) -> None:
        super().__init__(move, why)
        self.move = move
        self.why = why

    def __str__(self) -> str:
        return f"{self.move}: {self.why}"
