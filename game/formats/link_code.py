"""The code in a link: a row of small numbers, packed into letters and digits and sealed.

Letters and digits pass through every chat program, which may take even ``_`` or ``-`` for punctuation.
A code is its version (1 character), the length of its body (2), the body, and a checksum (6). Every
version must keep this frame, so that an older game can tell a newer link from a damaged one.
"""

from binascii import crc32
from typing import Literal

from game.text import Message, message

Cause = Literal[
    "no-link", "cut", "altered", "unclear", "too-long", "long-seed", "illegal", "newer", "edition"
]

#: The newest version. Each link is made in the oldest one that can hold it.
LINK_VERSION = 2

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BASE = len(_DIGITS)
_HEAD, _CHECK = 3, 6
#: A text in a code has fewer bytes than this.
TEXT_BYTES = 1024


_SENTENCES: dict[Cause, Message] = {
    "no-link": message("This is not a link to a game. Copy the whole link, with the part after the #."),
    "cut": message("This link was cut short. Copy all of it from the message, or ask for it again."),
    "altered": message("This link was altered or damaged on its way. Ask for it again."),
    "unclear": message(
        "It is unclear which deal this link means: a part of it is doubled, misspelt or out of place. A "
        "typed link ends like #seed=oak or #seed=oak&unlock=all."
    ),
    "edition": message(
        "This link names an edition that this game does not have. It has classic, duel and short."
    ),
    "too-long": message("This is far too long to be a link to a game. Copy only the link."),
    "long-seed": message("The seed in this link is too long. A seed has at most 200 characters."),
    "illegal": message(
        "The game in this link has a move that the rules do not allow, so it cannot be opened."
    ),
    "newer": message(
        "This link was made by a newer version of the game. Update the game, and open the link again."
    ),
}


class LinkError(ValueError):
    """A link that cannot be opened."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause, self.message = cause, _SENTENCES[cause]


def utf8(text: str) -> bytes:
    """A browser's text may hold half of a surrogate pair, and any text is a seed."""
    return text.encode("utf-8", "surrogatepass")


def from_utf8(data: bytes) -> str:
    try:
        return data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        raise LinkError("altered") from None


class Writer:
    """Packs numbers as the digits of one large number, each in a base of its own, so no bit is wasted."""

    def __init__(self, version: int = 1) -> None:
        self.version, self._number, self._scale = version, 0, 1

    def put(self, value: int, base: int) -> None:
        if not 0 <= value < base:
            raise ValueError(f"{value} does not fit in a link")
        self._number += value * self._scale
        self._scale *= base

    def put_text(self, text: str) -> None:
        self.put_bytes(utf8(text), TEXT_BYTES)

    def put_bytes(self, data: bytes, limit: int) -> None:
        self.put(len(data), limit)
        self.put(int.from_bytes(data), 256 ** len(data))

    def code(self) -> str:
        # A leading 1 marks the end of the numbers.
        body = _spell(self._scale + self._number)
        sealed = _spell(self.version) + _spell(len(body), _HEAD - 1) + body
        return sealed + _checksum(sealed)


class Reader:
    """Unpacks the code at the start of a text. The code knows its length, so anything may follow it."""

    def __init__(self, text: str) -> None:
        if len(text) < _HEAD:
            raise LinkError("cut")
        end = _HEAD + _number(text[1:_HEAD])
        if len(text) < end + _CHECK:
            raise LinkError("cut")
        self._number = _number(text[_HEAD:end])
        self.version, self.length = _number(text[0]), end + _CHECK
        if text[end : end + _CHECK] != _checksum(text[:end]):
            raise LinkError("altered")
        if not 1 <= self.version <= LINK_VERSION:
            raise LinkError("newer" if self.version else "altered")

    def take(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        if not self._number:
            raise LinkError("altered")
        return value

    def take_text(self) -> str:
        return from_utf8(self.take_bytes(TEXT_BYTES))

    def take_bytes(self, limit: int) -> bytes:
        size = self.take(limit)
        return self.take(256**size).to_bytes(size)

    def close(self) -> None:
        if self._number != 1:
            raise LinkError("altered")


def _checksum(sealed: str) -> str:
    return _spell(crc32(sealed.encode()), _CHECK)


def _spell(number: int, width: int = 1) -> str:
    digits = ""
    while number or len(digits) < width:
        number, digit = divmod(number, _BASE)
        digits = _DIGITS[digit] + digits
    return digits


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        if digit not in _DIGITS:
            raise LinkError("altered")
        number = number * _BASE + _DIGITS.index(digit)
    return number
