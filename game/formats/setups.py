"""A game's setup and seats in a save or a link."""

from typing import Any, cast, get_args

from game.editions.registry import ORIGINAL, modernised
from game.editions.setup import Setup
from game.formats import scenario
from game.formats.record import (
    CONTENT_VERSION,
    LEVELS,
    MAX_MOVES,
    MAX_SEED,
    MAX_STINT,
    REMARKS,
    Record,
    Seat,
    SeatKind,
)
from game.formats.save import Document, Fields, Unreadable, filled, require

_MOST_REMARKS = 16
_STINTS = {str(tiles): tiles for tiles in range(1, MAX_STINT + 1)}


def write_setup(setup: Setup) -> Document:
    """What the first release has words for."""
    return {"seed": setup.seed, "content": CONTENT_VERSION} | filled(
        unlocks=setup.edition.bits(setup.unlocks)
    )


def write_later(setup: Setup) -> Document:
    """The rest. It is empty for a game that the first release deals and scores in the same way."""
    if (setup.edition.id, setup.rules, setup.piles) == (ORIGINAL.id, ORIGINAL.rules, None):
        return {}
    piles = setup.piles and scenario.write_piles(setup.deal())
    return {"edition": setup.edition.id, "rules": setup.rules} | filled(piles=piles)


def read_setup(fields: Fields) -> Setup:
    """Raises `Unreadable`."""
    edition = fields.edition()
    setup = Setup(edition, fields.text("seed", MAX_SEED), fields.unlocks(edition))
    if "piles" in fields:
        try:
            piles = scenario.read_pieces(fields.get("piles", Document()), edition)
        except scenario.ScenarioError as error:
            raise Unreadable("damaged", str(error)) from None
        require(len(piles.tiles) <= MAX_MOVES and not setup.unlocks, "piles")
        setup = setup._replace(piles=piles)
    return modernised(setup)


def write_remarks(record: Record, name: str = "remarks") -> Document:
    return filled(**{name: sorted(record.remarks)})


def read_remarks(fields: Fields, name: str = "remarks") -> frozenset[str]:
    """Raises `Unreadable`. To pass over a later release's remark might make a result look better."""
    if not (remarks := frozenset(fields.texts(name, _MOST_REMARKS))) <= set(REMARKS):
        raise Unreadable("newer")
    return remarks


def write_seats(record: Record) -> Document:
    """On a shared map each seat tells the tiles of a turn, so a release that would miscount refuses it."""
    if record.by_turns:
        # A game that is sent without its players, or as the reply to a challenge, has no seats to tell of.
        whole = len(record.seats) == len(record.players) and not record.rival
        return filled(seats=[f"{seat.kind}:{record.stint}" for seat in record.seats if whole])
    return filled(seats=[":".join(filter(None, seat)) for seat in record.seats])


def seated(record: Record, fields: Fields) -> Record:
    """The record with its seats, once its players suit its edition. Raises `Unreadable`."""
    players, edition = len(record.players), record.edition
    seats = tuple(Seat(*cast(Any, word.split(":", 1))) for word in fields.texts("seats", players))
    require(len(seats) in (0, players), "seats")
    if seats and not record.is_match:
        return _by_turns(record, seats)
    for kind, level in seats:
        if kind not in get_args(SeatKind) or level not in (LEVELS if kind == "bot" else ("",)):
            raise Unreadable("newer")
    if record.is_match:
        require(players == edition.sides and not (record.rival or record.day), "players")
        require(record.mode in ("free", "practice") and (not seats or Seat() in seats), "mode or seats")
    return record._replace(seats=seats)


def _by_turns(record: Record, written: tuple[Seat, ...]) -> Record:
    stint, *others = {tiles or "1" for _, tiles in written}
    if others or stint not in _STINTS or any(kind not in ("here", "link") for kind, _ in written):
        raise Unreadable("newer")
    require(record.mode in ("free", "practice") and not record.rival, "mode")
    return record._replace(seats=tuple(Seat(kind) for kind, _ in written), stint=_STINTS[stint])
