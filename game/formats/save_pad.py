"""A filled-in score pad, as part of a saved entry."""

from collections.abc import Collection
from functools import cache

from game.campaign.pad import MAX_EXTRA, Pad, PadRules
from game.editions.edition import Edition
from game.engine.markers import Marker
from game.formats.save import MAX_POINTS, Document, Fields, filled, require


def write_pad(pad: Pad) -> Document:
    return filled(
        markers=[str(marker) for marker in pad.markers],
        flags=filled(**pad.flags),
        longest=filled(**pad.longest),
        bonuses=filled(**pad.bonuses),
        ticks=sorted(pad.ticks),
        extra=pad.extra,
    )


def read_pad(value: object, edition: Edition) -> Pad:
    fields, (markers, bonuses) = Fields(value), _on_a_pad(edition)

    def points(name: str, among: Collection[str]) -> dict[str, int]:
        part = Fields(fields.document.get(name, {}))
        require(all(key in among for key in part.document), name)
        return {key: n for key in part.document if (n := part.number(key, MAX_POINTS))}

    return Pad(
        markers=fields.among("markers", markers),
        flags=points("flags", edition.flags),
        longest=points("longest", edition.lines),
        bonuses=points("bonuses", bonuses),
        ticks=frozenset(fields.texts("ticks", len(edition.conditions), edition.conditions)),
        extra=fields.number("extra", MAX_EXTRA),
    )


@cache
def _on_a_pad(edition: Edition) -> tuple[list[tuple[str, Marker]], Collection[str]]:
    """Every marker by its name, and every card with a field."""
    markers = edition.pieces(edition.unlocks).markers
    return [(str(marker), marker) for marker in markers], PadRules(edition, edition.unlocks).bonuses
