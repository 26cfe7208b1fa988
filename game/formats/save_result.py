"""A kept result of the score pad as a saved entry."""

from game.campaign.pad_result import MAX_REPLACED, PadResult, longest_name
from game.editions.registry import newest
from game.formats.save import MAX_TIME, Document, entry, filled, is_id, open_entry, require
from game.formats.save_pad import read_pad, write_pad
from game.text.names import clean_name


def write_result(result: PadResult) -> Document:
    fields = filled(
        id=result.id,
        sheet=result.sheet,
        unlocks=result.edition.bits(result.unlocks),
        names=list(result.names),
        pads=[write_pad(pad) for pad in result.pads],
        time=result.time,
        replaces=list(result.replaces),
    )
    return entry("result", fields, {"edition": result.edition.id})


def read_result(value: object) -> PadResult:
    """Raises `Unreadable`."""
    fields = open_entry(value, "result")
    # These come first: a card of a later release makes the entry newer, whatever else it has brought.
    edition = newest(fields.edition())
    unlocks = fields.unlocks(edition)
    names, pads = fields.texts("names", edition.sides), fields.items("pads", edition.sides)
    require(len(names) == len(pads) == edition.sides, "sides")
    id, replaces = fields.id("id"), fields.texts("replaces", MAX_REPLACED)
    require(all(map(is_id, replaces)) and id not in replaces, "replaces")
    return PadResult(
        id,
        fields.id("sheet"),
        edition,
        unlocks,
        tuple(clean_name(name, longest_name(edition)) for name in names),
        tuple(read_pad(pad, edition) for pad in pads),
        fields.number("time", MAX_TIME),
        replaces,
    )
