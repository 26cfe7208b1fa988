"""A game is its setup and its moves. A record holds both, and who played it and why."""

import os
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.editions.edition import Edition
from game.editions.setup import Setup
from game.engine.match import Match, Position, start
from game.engine.moves import Move

Mode = Literal["free", "campaign", "daily", "challenge", "practice"]

SeatKind = Literal["here", "link", "bot"]

#: What a result says of how it came about: with no hints and no undo once the next tile was seen; after a
#: look at someone else's game of the deal; and after the date of its daily deal.
FAIR, WATCHED, LATE = REMARKS = ("fair", "watched", "late")

#: How well a bot plays, the gentlest first.
LEVELS = ("beginner", "casual", "adviser")

#: Of the tiles and the shuffle that a seed refers to. Those of a released edition never change.
CONTENT_VERSION = 1
MAX_SEED = 200
#: In a save and in a link, whose code depends on it. No game comes near it.
MAX_MOVES = 511
#: The most tiles that a group may agree to place in one turn.
MAX_STINT = 12
#: An id is this many lower-case hexadecimal digits.
ID_DIGITS = 12


class Seat(NamedTuple):
    """Who makes a player's moves: a person at this device, a person by link, or a bot of some level."""

    kind: SeatKind = "here"
    level: str = ""


class Record(NamedTuple):
    id: str
    mode: Mode
    setup: Setup
    #: Empty when one person plays and has given no name. A match has one for each side, which may be empty.
    players: tuple[str, ...] = ()
    first: int = 0
    #: A tuple, or in a list of saved games something that equals one.
    moves: Sequence[Move] = ()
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

    #: The adviser's score on this deal, once it has been worked out.
    par: int | None = None
    #: What the records need of a finished game's map, once it has been worked out: see `storage.facts`.
    facts: bytes = b""
    #: The moves that Redo would make again, the next one last.
    undone: tuple[Move, ...] = ()
    #: How many of the moves came in someone else's link before any was made here.
    received: int = 0
    #: Set only in the stub that a day's result leaves when its game is deleted: that game's score.
    result: int | None = None

    #: One for each player, or none if all play here.
    seats: tuple[Seat, ...] = ()
    #: In a finished match, blue's score. `score` is then red's.
    blue_score: int | None = None
    #: By how many sixths each map is turned on this screen, or nothing. The moves are never turned.
    turned: tuple[int, ...] = ()
    #: The places in `moves` of the costly ones that have not been bettered yet. None until it is reviewed.
    exercises: tuple[int, ...] | None = None
    #: Some of `REMARKS`.
    remarks: frozenset[str] = frozenset()

    #: How many tiles each player places in a turn. Only a game with seats has more than one.
    stint: int = 1
    #: In a game by turns, the places in `moves` from and up to which links last brought moves.
    arrived: tuple[int, int] = (0, 0)
    #: In a match by link, the side that is to move, if it is known without a replay.
    due: int | None = None

    @property
    def edition(self) -> Edition:
        return self.setup.edition

    @property
    def seed(self) -> str:
        return self.setup.seed

    @property
    def unlocks(self) -> frozenset[str]:
        return self.setup.unlocks

    @property
    def is_match(self) -> bool:
        return self.edition.sides > 1

    @property
    def has_bot(self) -> bool:
        return any(seat.kind == "bot" for seat in self.seats)

    @property
    def by_turns(self) -> bool:
        """Whether its players share one map, and each has a seat at some device."""
        return bool(self.seats) and not self.is_match

    @property
    def own_side(self) -> int | None:
        """In a match against a bot or by link, the one side that is played here."""
        here = [index for index, seat in enumerate(self.seats) if seat.kind == "here"]
        return here[0] if self.is_match and len(here) == 1 else None

    def mover(self, game: Position) -> int:
        """The index of the player whose turn it is."""
        if isinstance(game, Match):
            return game.mover
        return self.placer(len(game.board.tiles))

    def placer(self, tiles: int) -> int:
        """The index of the player who places the next tile on a shared map of so many."""
        return (self.first + tiles // self.stint) % max(1, len(self.players))

    def at_one_table(self) -> "Record":
        """A game by turns as it is shown to someone who has no seat in it."""
        return self._replace(seats=(), stint=1, arrived=(0, 0)) if self.by_turns else self

    def seat(self, game: Position) -> Seat:
        return self.seat_of(self.mover(game))

    def seat_of(self, player: int) -> Seat:
        return self.seats[player] if self.seats else Seat()

    def scored(self, end: Position) -> "Record":
        """With the scores of its last position, or with none if that is not the end."""
        score, blue, *_ = *(side.score() for side in end.sides if end.finished), None, None
        by_link = isinstance(end, Match) and not end.finished and Seat("link") in self.seats
        return self._replace(score=score, blue_score=blue, due=self.mover(end) if by_link else None)

    @property
    def played_here(self) -> bool:
        """Whether someone on this device has made a move in it, rather than only looked."""
        return len(self.moves) > self.received

    def positions(self) -> list[Position]:
        """The game before its first move and after each move. Raises `IllegalMove`."""
        # Two people lead by turns: on one screen neither can always copy, and a link can carry two moves.
        games = [start(self.setup.deal(), by_turns=not self.has_bot)]
        for move in self.moves:
            games.append(games[-1].play(move))
        return games


def new_id() -> str:
    return os.urandom(ID_DIGITS // 2).hex()
