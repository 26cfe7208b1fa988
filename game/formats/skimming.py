"""A quick way to read thousands of saved games, for lists.

Most entries differ from an earlier one only in their particulars: the id, the seed, the moves and some
numbers. All else is their form. The first entry of each form is read in full. For the others, one pattern
checks the particulars and puts them into a copy of that record. Whatever does not fit is read in full too.
"""

import re
from collections.abc import Sequence

from game.editions.setup import Setup
from game.formats.daily import is_day
from game.formats.record import MAX_SEED, Record
from game.formats.save import Unreadable, dump, load
from game.formats.save_game import MAX_FACTS, read_game, write_game
from game.formats.save_moves import skim_moves


def _number(name: str, digits: int) -> str:
    """So many digits cannot pass the limit of the field."""
    return rf'(?:,"{name}":(0|[1-9][0-9]{{,{digits - 1}}}+))?+'


#: What a game and its rival each have of their own, in the order of `write_game`.
_PLAY = (
    r'"id":"([0-9a-f]{12})",("mode":"[a-z]++"),"moves":"([^"]*+)"'
    r'((?:,"players":\[[^\]]*+\])?+(?:,"first":[0-9])?+)'
    r'(?:,"day":"([1-9][0-9]{3}-(?:0[1-9]|1[0-2])-(?!00)[0-9]{2})")?+'
    + _number("undos", 6)
    + _number("hints", 6)
    + _number("time", 11)
    + r'((?:,"received":[0-9]++)?+(?:,"remarks":\[[^\]]*+\])?+(?:,"turned":"[0-5]++")?+)'
    r'(?:,"exercises":\[((?:(?:0|[1-9][0-9]{,2}+)(?:,(?!\])|(?=\])))*+)\])?+'
    + _number("score", 4)
    + _number("par", 4)
    + _number("result", 4)
    + _number("blue", 4)
    + rf'(?:,"facts":"([0-9a-f]{{,{2 * MAX_FACTS}}}+)")?+'
)
_GAME = (
    rf'(\{{"version":[0-9],"kind":"game",){_PLAY},"seed":"([^"\\\x00-\x1f]{{,{MAX_SEED}}}+)"'
    r'(,"content":[0-9](?:,"unlocks":[0-9]++)?+)(?:,"campaign":"([0-9a-f]{12})")?+'
    rf'(?:,"rival":\{{{_PLAY}\}})?+([^{{}}]*+)\}}'
)
#: Where the groups of the two plays lie among those of a game.
_OWN, _RIVAL = slice(1, 16), slice(19, 34)
_ID, _SETUP, _MOVES, _DAY, _UNDOS, _HINTS, _TIME, _EXERCISES, _CAMPAIGN, _AGAINST = map(
    Record._fields.index,
    ("id", "setup", "moves", "day", "undos", "hints", "time", "exercises", "campaign", "rival"),
)
_SCORE, _PAR, _RESULT, _BLUE, _FACTS = map(
    Record._fields.index, ("score", "par", "result", "blue_score", "facts")
)


class Skimmer:
    def __init__(self) -> None:
        self._match = re.compile(_GAME).fullmatch
        #: A record of each form.
        self._models: dict[object, Record] = {}

    def read(self, text: str) -> Record:
        """The same as `read_game` makes of the text. Raises `Unreadable`."""
        if not (match := self._match(text)):
            return read_game(load(text))
        found = match.groups()
        own, theirs = found[_OWN], found[_RIVAL]
        seed, pieces, campaign = found[_OWN.stop : _RIVAL.start]
        form = found[0], pieces, found[-1], not campaign, _form(own), theirs[0] and _form(theirs)
        if model := self._models.get(form):
            edition, _, unlocks, piles = model.setup
            setup = Setup(edition, seed, unlocks, piles)
            try:
                values = _particular(model, setup, own)
                values[_CAMPAIGN] = campaign or ""
                values[_AGAINST] = model.rival and Record._make(_particular(model.rival, setup, theirs))
                return Record._make(values)
            except ValueError:
                pass
        record = read_game(load(text))
        # Only in a text just as we write it does no other key hide in the form.
        if dump(write_game(record)) == text:
            self._models[form] = record
        return record


def _form(play: Sequence[str]) -> object:
    """With the presence of the particulars that only some games may have."""
    _, mode, _, players, day, _, _, _, marks, _, score, _, _, blue, _ = play
    return mode, players, marks, not day, not score, not blue


def _particular(model: Record, setup: Setup, play: Sequence[str]) -> list[object]:
    """The model's values with these particulars. `_replace` is too slow. Raises `ValueError`."""
    id, _, written, _, day, undos, hints, time, _, exercises, score, par, result, blue, facts = play
    values: list[object] = list(model)
    values[_ID], values[_SETUP] = id, setup
    values[_MOVES] = moves = skim_moves(written)
    values[_UNDOS] = int(undos) if undos else 0
    values[_HINTS] = int(hints) if hints else 0
    values[_TIME] = int(time) if time else 0
    values[_SCORE] = score and int(score)
    values[_PAR] = par and int(par)
    values[_RESULT] = result and int(result)
    values[_BLUE] = blue and int(blue)
    values[_FACTS] = bytes.fromhex(facts) if facts else b""
    values[_EXERCISES] = None if exercises is None else _places(exercises, len(moves))
    if day:
        if day[-2:] > "28" and not is_day(day):
            raise Unreadable("damaged", "day")
        values[_DAY] = day
    return values


def _places(text: str, moves: int) -> tuple[int, ...]:
    places = tuple(map(int, text.split(","))) if text else ()
    if len(set(places)) < len(places) or max(places, default=-1) >= moves:
        raise Unreadable("damaged", "exercises")
    return places
