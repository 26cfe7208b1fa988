"""The moves of a saved game. One takes three characters, so that hundreds of games fit in a browser."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import overload

from game.engine.moves import GOLDEN_HEART, RED_HEART, SWAP, Move
from game.engine.tiles import NotationError
from game.formats.record import MAX_MOVES
from game.formats.save import Unreadable, require

#: The coordinates from -26 to 25. A cell beyond them is spelled out in brackets.
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_ZERO = _LETTERS.index("a")
_SIGNS = {"": "", RED_HEART: "+", GOLDEN_HEART: "*"}
_HEARTS = {sign: heart for heart, sign in _SIGNS.items()}
#: Any kind of move without a short form is its notation in angle brackets.
_MOVE = re.compile(r"~|<[^<>]{1,64}>|(?:[A-Za-z]{2}|\(-?[0-9]{1,3},-?[0-9]{1,3}\))[0-5][+*]?")
#: Turns each character into its kind: a coordinate, a rotation or a heart.
_KINDS = bytes.maketrans(f"{_LETTERS}012345*".encode(), b"a" * len(_LETTERS) + b"000000+")
_SPELLED = re.compile(r"(<[^<>]{1,64}>)")


class WrittenMoves(Sequence[Move]):
    """Moves that are counted, but decoded only when one is asked for. They equal the tuple of the same."""

    __slots__ = ("_count", "_moves", "_text")

    def __init__(self, text: str, count: int) -> None:
        self._text, self._count = text, count
        self._moves: tuple[Move, ...] | None = None

    def _decoded(self) -> tuple[Move, ...]:
        if self._moves is None:
            self._moves = read_moves(self._text)
        return self._moves

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Move, ...]: ...

    def __getitem__(self, index: int | slice) -> Move | tuple[Move, ...]:
        return self._decoded()[index]

    def __iter__(self) -> Iterator[Move]:
        return iter(self._decoded())

    def __eq__(self, other: object) -> bool:
        return self._decoded() == other

    def __hash__(self) -> int:
        return hash(self._decoded())

    def __repr__(self) -> str:
        return repr(self._decoded())


def skim_moves(text: str) -> WrittenMoves:
    """Raises `Unreadable` for whatever `read_moves` would, and for a cell that is spelled out."""
    short = text
    if "<" in text:
        parts = _SPELLED.split(text)
        for word in parts[1::2]:
            _read_move(word)
        short = "~".join(parts[::2])
    kinds = short.encode("ascii", "replace").translate(_KINDS)
    count = len(kinds) // 3
    if kinds != b"aa0" * count:
        placed, others = kinds.count(b"aa0"), kinds.count(b"~")
        require(3 * placed + kinds.count(b"0+") + others == len(kinds), "moves")
        count = placed + others
    if count > MAX_MOVES:
        raise Unreadable("damaged", "moves")
    return WrittenMoves(text, count)


def write_moves(moves: Iterable[Move]) -> str:
    parts = []
    for move in moves:
        (q, r), rotation, heart, swap, pick = move
        near = -_ZERO <= q < _ZERO and -_ZERO <= r < _ZERO
        cell = _LETTERS[q + _ZERO] + _LETTERS[r + _ZERO] if near else f"({q},{r})"
        parts.append("~" if swap else f"<{move}>" if pick else f"{cell}{rotation}{_SIGNS[heart]}")
    return "".join(parts)


def read_moves(text: str) -> tuple[Move, ...]:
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
