"""The code of a deal's standings: a short code that counts and seals the games, and then the code of each."""

from binascii import crc32
from collections.abc import Sequence

from game.formats.link_code import LinkError, Reader, Writer
from game.formats.link_fields import game_code, read_game
from game.formats.record import Record

#: In one link, all of which are replayed when it is opened.
MAX_GAMES = 12
_COUNTS, _CHECKS = 64, 1 << 32


def standings_code(games: Sequence[Record]) -> str:
    codes = "".join(game_code(game._replace(rival=None, seats=())) for game in games)
    head = Writer()
    head.put(len(games), _COUNTS)
    head.put(crc32(codes.encode()), _CHECKS)
    return head.code() + codes


def read_standings(text: str) -> list[Record]:
    """The games as the link tells them, not yet replayed."""
    head = Reader(text)
    count, check = head.take(_COUNTS), head.take(_CHECKS)
    head.close()
    if count > MAX_GAMES:
        raise LinkError("newer")
    games, end = [], head.length
    for _ in range(count):
        games.append(read_game(text[end:]))
        end += Reader(text[end:]).length
    if crc32(text[head.length : end].encode()) != check or len({game.setup.key for game in games}) != 1:
        raise LinkError("altered")
    return games
