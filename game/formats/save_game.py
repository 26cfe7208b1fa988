"""A game as a saved entry. `skimming` relies on the order of its keys for speed."""

import re
from typing import cast, get_args

from game.editions.setup import Setup
from game.engine.match import Position
from game.engine.moves import IllegalMove
from game.formats.daily import SHORT, is_day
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
from game.formats.save_moves import read_moves, write_moves
from game.formats.setups import (
    read_remarks,
    read_setup,
    seated,
    write_later,
    write_remarks,
    write_seats,
    write_setup,
)

#: After the edition of a short daily deal. A release that knows one deal a day calls such an entry newer.
_DAILY = "/daily"
#: In bytes.
MAX_FACTS = 64


def write_game(record: Record) -> Document:
    fields = _play(record) | write_setup(record.setup) | filled(campaign=record.campaign)
    fields |= _write_turns(record)
    later = write_later(record.setup) | write_seats(record)
    if rival := record.rival:
        own = write_setup(rival.setup) | write_later(rival.setup) if rival.setup != record.setup else {}
        fields["rival"] = _play(rival) | own
    if not later and rival and write_later(rival.setup):
        later = {"rules": record.setup.rules}
    if record.edition.id == SHORT and (record.day or (rival and rival.day)):
        later["edition"] = SHORT + _DAILY
    return entry("game", fields, later)


def read_game(value: object) -> Record:
    """Checks the form of everything, but does not replay. Raises `Unreadable`."""
    fields = open_entry(value, "game")
    if fields.document.get("edition") == SHORT + _DAILY:
        fields = Fields(fields.document | {"edition": SHORT})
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
    scores = {"score": record.score, "par": record.par, "result": record.result, "blue": record.blue_score}
    return {
        "id": record.id,
        "mode": record.mode,
        "moves": write_moves(record.moves),
        **filled(players=list(record.players), first=record.first, day=record.day),
        **filled(undos=record.undos, hints=record.hints, time=record.time),
        **filled(undone=write_moves(record.undone), received=record.received),
        **write_remarks(record),
        **filled(turned="".join(map(str, record.turned))),
        **({} if record.exercises is None else {"exercises": list(record.exercises)}),
        **{name: points for name, points in scores.items() if points is not None},
        **filled(facts=record.facts.hex()),
    }


def _read_play(fields: Fields, id: str, setup: Setup) -> Record:
    mode, day, players = fields.get("mode", ""), fields.get("day", ""), fields.players()
    require(mode in get_args(Mode) and "moves" in fields, "mode or moves")
    require(not day or is_day(day), "day")
    turned = fields.get("turned", "")
    require(len(turned) in (0, setup.edition.sides) and set(turned) <= set("012345"), "turned")
    require(("blue" in fields) == ("score" in fields and setup.edition.sides > 1), "blue")
    moves, listed = read_moves(fields.get("moves", "")), fields.items("exercises", MAX_MOVES)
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
        undone=read_moves(fields.get("undone", "")),
        received=fields.number("received", MAX_MOVES),
        result=fields.number("result", MAX_POINTS) if "result" in fields else None,
        turned=tuple(map(int, turned)),
        blue_score=fields.number("blue", MAX_POINTS) if "blue" in fields else None,
        exercises=exercises if "exercises" in fields else None,
        remarks=read_remarks(fields),
        facts=_read_facts(fields.document.get("facts")),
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


def _read_facts(value: object) -> bytes:
    """They can be worked out again, so odd ones do not cost the game."""
    sound = isinstance(value, str) and re.fullmatch(f"(?:[0-9a-f]{{2}}){{,{MAX_FACTS}}}", value)
    return bytes.fromhex(sound[0]) if sound else b""
