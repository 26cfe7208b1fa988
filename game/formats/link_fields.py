"""What the code of a link holds, field by field. Links in the wild depend on every base and on the order."""

import zlib
from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from game.editions.registry import ORIGINAL, newest
from game.editions.setup import Setup
from game.engine.hexes import ORIGIN, Cell, neighbours
from game.engine.moves import GOLDEN_HEART, RED_HEART, SWAP, Move
from game.engine.tiles import NotationError
from game.formats.daily import daily_seed, is_day, is_short
from game.formats.link_code import TEXT_BYTES, LinkError, Reader, Writer, from_utf8, utf8
from game.formats.record import CONTENT_VERSION, ID_DIGITS, MAX_MOVES, MAX_SEED, Mode, Record
from game.formats.save import Document, Fields, Unreadable, dump, load
from game.formats.setups import read_remarks, read_setup, seated, write_later, write_remarks, write_seats
from game.text.names import MAX_PLAYERS, clean_name

#: Undos and hints are counted up to this.
MAX_COUNT = 9_999

#: No link can count for a campaign, so a campaign's game travels as a free one.
_MODES: tuple[Mode, ...] = ("free", "daily", "challenge", "practice")
_HEARTS = ("", RED_HEART, GOLDEN_HEART)
_SWAPPING = len(_HEARTS)
#: From version 2, any other kind of move goes by its notation.
_SPELLED = _SWAPPING + 1
#: The further fields of version 2 take fewer bytes than this, and at most so many once they are inflated.
_DEFLATED, _INFLATED = 2048, 32_000
_SEED_CHECK = 1 << 24


def checked_seed(seed: str) -> str:
    if len(seed) > MAX_SEED:
        raise LinkError("long-seed")
    return seed


def deal_code(setup: Setup) -> str:
    """The seed itself stands beside the code, to be read. Its size and checksum here vouch for it."""
    # A deal begins a new game, under the newest rules that its receiver knows.
    later = {} if setup.edition.id == ORIGINAL.id else write_later(setup)
    code, data = _begun(setup, later), utf8(checked_seed(setup.seed))
    code.put(len(data), TEXT_BYTES)
    code.put(crc32(data) % _SEED_CHECK, _SEED_CHECK)
    return code.code()


def read_deal(text: str, readings: Iterable[bytes]) -> Setup:
    """The deal, given the ways in which the text after ``seed=`` can be read."""
    code = Reader(text)
    setup, _ = _take_setup(code)
    size, check = code.take(TEXT_BYTES), code.take(_SEED_CHECK)
    code.close()
    cut = False
    for data in readings:
        if len(data) < size:
            cut = True
        elif crc32(data[:size]) % _SEED_CHECK == check:
            return setup._replace(edition=newest(setup.edition), seed=checked_seed(from_utf8(data[:size])))
    raise LinkError("cut" if cut else "altered")


def game_code(record: Record) -> str:
    later = write_later(record.setup) | write_seats(record) | write_remarks(record)
    short = is_short(record.setup)
    dated = is_day(record.day) and record.seed == daily_seed(record.day, short)
    # A release that knows one deal a day passes over this field, and so opens a plain short game.
    later |= {"day": record.day} if dated and short else {}
    code = _begun(record.setup, later | (write_remarks(record.rival, "rival") if record.rival else {}))
    daily = dated and not short
    code.put(daily, 2)
    code.put_text(record.day if daily else checked_seed(record.seed))
    _put_play(code, record)
    code.put(record.rival is not None, 2)
    if record.rival:
        _put_play(code, record.rival)
    return code.code()


def read_game(text: str) -> Record:
    """The record as the link tells it: not yet replayed, and so without a score."""
    code = Reader(text)
    setup, fields = _take_setup(code)
    daily, name = code.take(2), checked_seed(code.take_text())
    if daily and not is_day(name):
        raise LinkError("altered")
    seed, day = (daily_seed(name), name) if daily else (name, "")
    if is_short(setup):
        day = seed[-len("YYYY-MM-DD") :]
        day = (
            day if fields.document.get("day") == day and is_day(day) and seed == daily_seed(day, True) else ""
        )
    dealt = Record("", "free", setup._replace(seed=seed), day=day)
    record = _take_play(code, dealt)
    rival = _take_play(code, dealt) if code.take(2) else None
    code.close()
    with _as_a_link():
        rival = rival and rival._replace(remarks=read_remarks(fields, "rival"))
        return seated(record._replace(rival=rival, remarks=read_remarks(fields)), fields)


def _begun(setup: Setup, later: Document) -> Writer:
    """A code that holds the pieces and, in version 2, the fields that a save has for the rest."""
    code, bits = Writer(2 if later else 1), setup.edition.bits(setup.unlocks)
    code.put(CONTENT_VERSION, 256)
    code.put(bits.bit_length(), 256)
    code.put(bits, 1 << bits.bit_length())
    if later:
        code.put_bytes(zlib.compress(dump(later).encode(), wbits=-15), _DEFLATED)
    return code


def _take_setup(code: Reader) -> tuple[Setup, Fields]:
    """Without its seed, and with the fields that it was read from."""
    content = code.take(256)
    if content != CONTENT_VERSION:
        raise LinkError("newer" if content > CONTENT_VERSION else "altered")
    fields: Document = {"unlocks": code.take(1 << code.take(256))}
    with _as_a_link():
        if code.version > 1:
            text = zlib.decompressobj(wbits=-15).decompress(code.take_bytes(_DEFLATED), _INFLATED)
            fields = Fields(load(from_utf8(text))).document | fields
        return read_setup(Fields(fields)), Fields(fields)


@contextmanager
def _as_a_link() -> Iterator[None]:
    """What is wrong with the fields of a save is wrong with the link that holds them."""
    try:
        yield
    except Unreadable as error:
        raise LinkError("newer" if error.cause == "newer" else "altered") from None
    except zlib.error:
        raise LinkError("altered") from None


def _put_play(code: Writer, record: Record) -> None:
    code.put(int(record.id, 16), 16**ID_DIGITS)
    code.put(_MODES.index(record.mode) if record.mode in _MODES else 0, len(_MODES))
    code.put(len(record.players), MAX_PLAYERS + 1)
    for name in record.players:
        code.put_text(clean_name(name))
    code.put(record.first, len(record.players) or 1)
    for count in (record.undos, record.hints):
        code.put(min(count, MAX_COUNT), MAX_COUNT + 1)
    _put_moves(code, record.moves)


def _take_play(code: Reader, dealt: Record) -> Record:
    id, mode = f"{code.take(16**ID_DIGITS):0{ID_DIGITS}x}", _MODES[code.take(len(_MODES))]
    players = tuple(clean_name(code.take_text()) for _ in range(code.take(MAX_PLAYERS + 1)))
    return dealt._replace(
        id=id,
        # Only the deal of a date can be a daily one.
        mode="free" if mode == "daily" and not dealt.day else mode,
        players=players,
        first=code.take(len(players) or 1),
        undos=code.take(MAX_COUNT + 1),
        hints=code.take(MAX_COUNT + 1),
        moves=_take_moves(code),
    )


def _put_moves(code: Writer, moves: Sequence[Move]) -> None:
    """A cell is named as one side of an earlier tile: that is short, and asks nothing of the rules."""
    code.put(len(moves), MAX_MOVES + 1)
    around: list[Cell] = []
    for move in moves:
        code.put(
            _SWAPPING if move.swap else _SPELLED if move.pick else _HEARTS.index(move.heart), _kinds(code)
        )
        if move.pick:
            code.put_text(str(move))
        elif not move.swap:
            cells = _cells(code, around)
            code.put(cells.index(move.cell), len(cells))
            code.put(move.rotation, 6)
            around += neighbours(move.cell)


def _take_moves(code: Reader) -> tuple[Move, ...]:
    moves = []
    around: list[Cell] = []
    for _ in range(code.take(MAX_MOVES + 1)):
        kind = code.take(_kinds(code))
        if kind == _SWAPPING:
            moves.append(SWAP)
        elif kind == _SPELLED:
            moves.append(_spelled(code.take_text()))
        else:
            cells = _cells(code, around)
            moves.append(Move(cells[code.take(len(cells))], code.take(6), _HEARTS[kind]))
            around += neighbours(moves[-1].cell)
    return tuple(moves)


def _kinds(code: Reader | Writer) -> int:
    return _SWAPPING + 1 if code.version == 1 else _SPELLED + 1


def _cells(code: Reader | Writer, around: list[Cell]) -> list[Cell]:
    """From version 2 the origin is always among them, where a second side begins its own map."""
    return [*around, ORIGIN] if code.version > 1 else around or [ORIGIN]


def _spelled(notation: str) -> Move:
    try:
        return Move.parse(notation)
    except NotationError:
        raise LinkError("newer") from None
