"""A game as a saved entry. A move takes three characters, so that hundreds of games fit in a browser."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import cast, get_args

from game.editions.setup import Setup
from game.engine.match import Position
from game.engine.moves import GOLDEN_HEART, RED_HEART, SWAP, IllegalMove, Move
from game.engine.tiles import NotationError
from game.formats.daily import is_day
from game.formats.record import CONTENT_VERSION, MAX_MOVES, Mode, Record
from game.formats.save import (
    MAX_COUNT,
    MAX_POINTS,
    MAX_TIME,
    Document,
    Fields,
    Unreadable,
    entry,
    filled,
    open_entry,
    require,
)
from game.formats.setups import (
    read_remarks,
    read_setup,
    seated,
    write_later,
    write_remarks,
    write_seats,
    write_setup,
)

#: The coordinates from -26 to 25. A cell beyond them is spelled out in brackets.
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_ZERO = _LETTERS.index("a")
_SIGNS = {"": "", RED_HEART: "+", GOLDEN_HEART: "*"}
_HEARTS = {sign: heart for heart, sign in _SIGNS.items()}
#: Any kind of move without a short form is its notation in angle brackets.
_MOVE = re.compile(r"~|<[^<>]{1,64}>|(?:[A-Za-z]{2}|\(-?[0-9]{1,3},-?[0-9]{1,3}\))[0-5][+*]?")


def write_game(record: Record) -> Document:
    fields = _play(record) | write_setup(record.setup) | filled(campaign=record.campaign)
    fields |= _write_turns(record)
    later = write_later(record.setup) | write_seats(record)
    if rival := record.rival:
        own = write_setup(rival.setup) | write_later(rival.setup) if rival.setup != record.setup else {}
        fields["rival"] = _play(rival) | own
    if not later and rival and write_later(rival.setup):
        later = {"rules": record.setup.rules}
    return entry("game", fields, later)


def read_game(value: object) -> Record:
    """Checks the form of everything, but does not replay. Raises `Unreadable`."""
    fields = open_entry(value, "game")
    content = fields.get("content", 0)
    if content > CONTENT_VERSION:
        raise Unreadable("newer")
    require(content == CONTENT_VERSION and "seed" in fields, "deal")
    record = _read_play(fields, fields.id("id"), read_setup(fields))
    rival = None
    if "rival" in fields:
        theirs = Fields(fields.document["rival"])
        rival = _read_play(
            theirs, theirs.id("id", optional=True), read_setup(theirs) if "seed" in theirs else record.setup
        )
    record = seated(record._replace(campaign=fields.id("campaign", optional=True), rival=rival), fields)
    return _read_turns(record, fields) if record.seats else record


def replay(record: Record) -> list[Position]:
    """The record's positions, once its moves and its rival's have proved legal. Raises `Unreadable`."""
    if record.rival:
        replay(record.rival)
    try:
        positions = record.positions()
    except IllegalMove as error:
        raise Unreadable("damaged", str(error)) from None
    require(record.score is None or positions[-1].finished, "a score before the end")
    return positions


def _play(record: Record) -> Document:
    """What a game and its rival each have of their own."""
    facts = {"score": record.score, "par": record.par, "result": record.result, "blue": record.blue_score}
    return {
        "id": record.id,
        "mode": record.mode,
        "moves": _write_moves(record.moves),
        **filled(players=list(record.players), first=record.first, day=record.day),
        **filled(undos=record.undos, hints=record.hints, time=record.time),
        **filled(undone=_write_moves(record.undone), received=record.received),
        **write_remarks(record),
        **filled(turned="".join(map(str, record.turned))),
        **({} if record.exercises is None else {"exercises": list(record.exercises)}),
        **{name: points for name, points in facts.items() if points is not None},
    }


def _read_play(fields: Fields, id: str, setup: Setup) -> Record:
    mode, day, players = fields.get("mode", ""), fields.get("day", ""), fields.players()
    require(mode in get_args(Mode) and "moves" in fields, "mode or moves")
    require(not day or is_day(day), "day")
    turned = fields.get("turned", "")
    require(len(turned) in (0, setup.edition.sides) and set(turned) <= set("012345"), "turned")
    require(("blue" in fields) == ("score" in fields and setup.edition.sides > 1), "blue")
    moves, listed = _read_moves(fields.get("moves", "")), fields.items("exercises", MAX_MOVES)
    exercises = tuple(dict.fromkeys(n for n in listed if type(n) is int and 0 <= n < len(moves)))
    require(len(exercises) == len(listed), "exercises")
    return Record(
        id=id,
        mode=cast(Mode, mode),
        setup=setup,
        players=players,
        first=fields.number("first", max(0, len(players) - 1)),
        moves=moves,
        undos=fields.number("undos", MAX_COUNT),
        hints=fields.number("hints", MAX_COUNT),
        day=day,
        score=fields.number("score", MAX_POINTS) if "score" in fields else None,
        time=fields.number("time", MAX_TIME),
        par=fields.number("par", MAX_POINTS) if "par" in fields else None,
        undone=_read_moves(fields.get("undone", "")),
        received=fields.number("received", MAX_MOVES),
        result=fields.number("result", MAX_POINTS) if "result" in fields else None,
        turned=tuple(map(int, turned)),
        blue_score=fields.number("blue", MAX_POINTS) if "blue" in fields else None,
        exercises=exercises if "exercises" in fields else None,
        remarks=read_remarks(fields),
    )


def _write_turns(record: Record) -> Document:
    """How a game by link stands on this device."""
    start, end = record.arrived
    due: Document = {} if record.due is None else {"due": record.due}
    return filled(arrived=[start, end] if end else None) | due if record.seats else {}


def _read_turns(record: Record, fields: Fields) -> Record:
    match fields.get("arrived", list[object]((0, 0))):
        case [int(start), int(end)] if 0 <= start <= end <= len(record.moves):
            due = fields.number("due", len(record.seats) - 1) if "due" in fields else None
            return record._replace(arrived=(start, end), due=due)
    raise Unreadable("damaged", "arrived")


def _write_moves(moves: Iterable[Move]) -> str:
    parts = []
    for move in moves:
        (q, r), rotation, heart, swap, pick = move
        near = -_ZERO <= q < _ZERO and -_ZERO <= r < _ZERO
        cell = _LETTERS[q + _ZERO] + _LETTERS[r + _ZERO] if near else f"({q},{r})"
        parts.append("~" if swap else f"<{move}>" if pick else f"{cell}{rotation}{_SIGNS[heart]}")
    return "".join(parts)


def _read_moves(text: str) -> tuple[Move, ...]:
    words = _MOVE.findall(text)
    require(len(words) <= MAX_MOVES and "".join(words) == text, "moves")
    return tuple(map(_read_move, words))


@lru_cache(maxsize=4096)
def _read_move(word: str) -> Move:
    if word == "~":
        return SWAP
    if word[0] == "<":
        try:
            return Move.parse(word[1:-1])
        except NotationError:
            raise Unreadable("newer") from None
    place = word.rstrip("+*")
    rotation, heart = int(place[-1]), _HEARTS[word[len(place) :]]
    if word[0] == "(":
        q, r = map(int, place[1:-2].split(","))
    else:
        q, r = (_LETTERS.index(letter) - _ZERO for letter in word[:2])
    return Move((q, r), rotation, heart)
