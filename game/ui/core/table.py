"""The game in front of the players."""

from copy import copy

from game.engine.events import Events
from game.engine.game import Game
from game.engine.hexes import Cell
from game.engine.match import Match, Position, pick_due
from game.engine.moves import Move
from game.engine.tiles import Tile
from game.formats.record import FAIR, Record
from game.text import Message
from game.ui.core.turn import Turn


class Table:
    """A game with all its positions, for undo. The tutorial and replays are tables of their own kinds.

    Its positions and the moves that it is given are as the maps lie on the screen, which may be turned.
    """

    #: Whether the game is saved after every move.
    saved = True

    def __init__(self, record: Record, games: list[Position] | None = None) -> None:
        """Raises `IllegalMove` if the record's moves cannot be played."""
        self.record = record
        self.games = self._as_turned(games or record.positions())
        #: As in the record.
        self.undone: list[Move] = []
        #: No move may be made or taken back.
        self.locked = False
        #: The position before the move that has just been played here. Only such a move is animated.
        self.before: Position | None = None
        #: Empty cells that a guide points out.
        self.marked: tuple[Cell, ...] = ()
        #: The move that a guide asks for.
        self.wanted: Move | None = None
        #: In a game by turns, the number of someone else's turn that is played here on purpose.
        self.borrowed: int | None = None
        #: Whether a link has just laid the game here.
        self.delivered = False
        #: One for each map.
        self.turns: list[Turn] = []
        self.show(self.games[-1])

    def show(self, position: Position) -> None:
        """Lay a position on the table. A map that has not changed keeps its turn."""
        self.position, kept = position, self.turns
        self.turns = [
            kept[index] if kept and kept[index].game is game else _turn(position, index, game)
            for index, game in enumerate(self.seen(position))
        ]
        own = self.record.own_side
        #: The map that is played on here, and the one that is in front: all that a phone has room for.
        self.side = self.front = _map_of(position) if own is None else own

    def turned(self, position: Position) -> int:
        """The sixths by which the map is turned on which the next move is made."""
        return self.record.turned[_map_of(position)] if self.record.turned else 0

    def move_from(self, index: int) -> Move:
        """The move that was made in one of the `games`."""
        return self.record.moves[index].turned(self.turned(self.games[index]))

    def turn_map(self, sixths: int) -> None:
        """Turn the map that is played on here, with its preview and its hint."""
        old, turned = self.turn, list(self.record.turned or [0] * len(self.turns))
        turned[self.side] = (turned[self.side] + sixths) % 6
        self.record, self.before = self.record._replace(turned=tuple(turned) if any(turned) else ()), None
        self.games = self._as_turned(self.record.positions())
        self.show(self.games[-1])
        self.turn.follow(old, sixths)

    def _as_turned(self, games: list[Position]) -> list[Position]:
        if not self.record.turned:
            return games
        moves = (move.turned(self.turned(game)) for move, game in zip(self.record.moves, games, strict=False))
        return self.record._replace(moves=tuple(moves)).positions()

    def seen(self, position: Position) -> tuple[Game, ...]:
        """The maps as they may be seen here. What is done elsewhere is hidden until the round is over."""
        own = self.record.own_side
        if own is None or not isinstance(position, Match):
            return position.sides
        return tuple(side if n == own else position.opening[n] for n, side in enumerate(position.sides))

    @property
    def turn(self) -> Turn:
        return self.turns[self.side]

    @property
    def front_turn(self) -> Turn:
        return self.turns[self.front]

    @property
    def game(self) -> Game:
        return self.turn.game

    @property
    def finished(self) -> bool:
        return self.position.finished

    @property
    def playing(self) -> bool:
        """Whether the next move is to be made here."""
        return not (self.locked or self.finished) and self._is_ours(self.position)

    def _is_ours(self, position: Position) -> bool:
        lent = self.borrowed is not None and self.borrowed == self.turn_number(position)
        return lent or self.record.seat(position).kind == "here"

    def turn_number(self, position: Position) -> int:
        """How many whole turns have been played on a shared map."""
        return len(position.sides[0].board.tiles) // self.record.stint

    @property
    def fresh(self) -> range:
        """The places of the moves that links have brought, until one is made here.

        No move follows the last, so a finished map shows them only as they arrive.
        """
        start, end = self.record.arrived
        unanswered = self.saved and end == len(self.record.moves) and (self.delivered or not self.finished)
        return range(start, end) if unanswered else range(0)

    @property
    def advised(self) -> bool:
        """Whether hints come from the adviser."""
        return self.saved and not self.fair

    def plays_on(self, side: int) -> bool:
        """Whether a tile is to be placed on this map, here and now."""
        return side == self.side and self.playing and not self.turn.offers

    @property
    def undo_span(self) -> int:
        """How many moves an undo takes back: the last that was made here, and a bot's answer to it."""
        for span in range(1, 0 if self.locked else len(self.games) - self.record.arrived[1]):
            earlier = self.games[-span - 1]
            if self.record.seat(earlier).kind != "bot":
                return span if self._is_ours(earlier) and not self._showed_a_friends_move(earlier) else 0
        return 0

    @property
    def can_undo(self) -> bool:
        span = self.undo_span
        return span > 0 and not (self.fair and _piles(self.games[-span - 1]) != _piles(self.position))

    @property
    def fair(self) -> bool:
        """Whether there are no hints, and no move goes back once it has shown the next tile."""
        return self.saved and FAIR in self.record.remarks

    @property
    def player(self) -> str:
        """Whose turn it is, if several players share the map."""
        players = self.record.players
        return players[self.record.mover(self.position)] if players[1:] and not self.turns[1:] else ""

    @property
    def events(self) -> Events:
        return self.events_on(self.side)

    def events_on(self, side: int) -> Events:
        """What the move that has just been played here did to a map, if there is one."""
        if not self.before:
            return Events()
        was, now = self.seen(self.before)[side], self.turns[side].game
        gone = tuple(hand.tile for hand in now.discarded[len(was.discarded) :])
        return (Events() if now.board is was.board else now.events)._replace(discarded=gone)

    def ghost(self) -> tuple[Tile, Move] | None:
        """A tile to show where it might have lain."""
        return None

    def objection(self, move: Move) -> Message | None:
        """Why a guide wants another move than this legal one."""
        return None

    def play(self, move: Move) -> None:
        before = self.position
        self.answer(move)
        self.before = before
        if self.undone[-1:] == [self.record.moves[-1]]:
            self.undone.pop()
        else:
            self.undone.clear()

    def answer(self, move: Move) -> None:
        """Make a move that goes with the one before, as a bot's does."""
        if rehearsed := self.turn.rehearsed.get(move):
            self.turns = [rehearsed]
        self.games.append(rehearsed.game if rehearsed else self.position.play(move))
        self._arrive((*self.record.moves, move.turned(-self.turned(self.position))))

    def rehearse(self) -> "Table | None":
        """A copy of a table of one map, after the previewed move. That move will then take over its turn."""
        move = self.turn.move
        if not move or move in self.turn.rehearsed:
            return None
        later = copy(self)
        later.games, later.undone = [*self.games], [*self.undone]
        later.play(move)
        self.turn.rehearsed = {move: later.turn}
        return later

    def undo(self) -> None:
        """Take the last move that was made here back, and leave it previewed."""
        kept = len(self.record.moves) - self.undo_span
        move = self.move_from(kept)
        del self.games[kept + 1 :]
        self.undone.append(self.record.moves[kept])
        self.record, self.before = self.record._replace(undos=self.record.undos + 1), None
        self._arrive(tuple(self.record.moves[:kept]))
        self.turn.pick = move.pick
        if move.places:
            self.turn.spot, self.turn.rotation, self.turn.heart = move.cell, move.rotation, move.heart
            self.turn.steered = True

    def _arrive(self, moves: tuple[Move, ...]) -> None:
        self.show(self.games[-1])
        self.record = self.record._replace(moves=moves, exercises=None).scored(self.position)

    def _showed_a_friends_move(self, earlier: Position) -> bool:
        """Whoever could take back the move that ended a round could copy the friend's."""
        by_link = any(seat.kind == "link" for seat in self.record.seats)
        now = self.position
        return (
            by_link and isinstance(earlier, Match) and isinstance(now, Match) and earlier.round != now.round
        )


def _piles(position: Position) -> int:
    return len(position.sides[0].landscape) + len(position.sides[0].tasks)


def _map_of(position: Position) -> int:
    return position.mover if isinstance(position, Match) else 0


def _turn(position: Position, side: int, game: Game) -> Turn:
    return Turn(game, position.offers(side) if isinstance(position, Match) and pick_due(game) else ())
