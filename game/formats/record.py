"""A game is its deal and its moves. A record holds both, and who played it and why."""

import os
from typing import Literal, NamedTuple

from game.content.deal import CONTENT_VERSION, deal
from game.engine.game import Game
from game.engine.moves import Move

Mode = Literal["free", "campaign", "daily", "challenge", "practice"]

MAX_SEED = 200
#: An id is this many lower-case hexadecimal digits.
ID_DIGITS = 12


class Record(NamedTuple):
    id: str
    mode: Mode
    seed: str
    unlocks: frozenset[str] = frozenset()
    #: Empty when one person plays and has given no name.
    players: tuple[str, ...] = ()
    first: int = 0
    moves: tuple[Move, ...] = ()
    undos: int = 0
    hints: int = 0
    #: The id of the campaign that dealt this game.
    campaign: str = ""
    #: The date of a daily deal, as YYYY-MM-DD.
    day: str = ""
    #: The finished game that a challenge is played against.
    rival: "Record | None" = None
    #: The final score, kept as a fact so that lists need no replay. None while the game is in progress.
    score: int | None = None
    #: When the game was last played, in seconds since 1970.
    time: int = 0
    content: int = CONTENT_VERSION
    #: The adviser's score on this deal, once it has been worked out.
    par: int | None = None

    def positions(self) -> list[Game]:
        """The game before its first move and after each move. Raises `IllegalMove`."""
        games = [Game.start(deal(self.seed, self.unlocks))]
        for move in self.moves:
            games.append(games[-1].play(move))
        return games


def new_id() -> str:
    return os.urandom(ID_DIGITS // 2).hex()
