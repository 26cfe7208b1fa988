"""A campaign as a saved entry."""

from functools import cache
from typing import cast, get_args

from game.campaign.campaign import Campaign, Entry, Reveal, Source, reveals_of
from game.editions.edition import Edition
from game.editions.registry import ORIGINAL, newest
from game.formats.save import MAX_POINTS, MAX_TIME, Document, Fields, entry, filled, open_entry, require
from game.formats.save_pad import read_pad, write_pad
from game.text.names import MAX_TITLE, clean_name

MAX_ENTRIES = 20_000


def write_campaign(campaign: Campaign) -> Document:
    fields = filled(
        players=list(campaign.players),
        game=campaign.game,
        unlocks=campaign.edition.bits(campaign.unlocks),
        crossed=list(campaign.crossed),
        draft=list(campaign.draft),
        circles=campaign.circles,
        reveals=[":".join(reveal) for reveal in campaign.reveals],
        time=campaign.time,
        deleted=campaign.deleted,
    )
    entries = [_write_entry(result) for result in campaign.entries]
    # The first release would drop a pad's free line. Naming the edition makes it leave the entry alone.
    extra = any(result.pad and result.pad.extra for result in campaign.entries)
    later = filled(edition=(extra or campaign.edition.id != ORIGINAL.id) and campaign.edition.id)
    return entry("campaign", {"id": campaign.id, "name": campaign.name, **fields, "entries": entries}, later)


def read_campaign(value: object) -> Campaign:
    """Checks that the sheet is one that can be played on. Raises `Unreadable`."""
    fields = open_entry(value, "campaign")
    # These come first: a card of a later release makes the entry newer, whatever else it has brought.
    edition = newest(fields.edition())
    unlocks, track = fields.unlocks(edition), edition.track
    crossed, draft = (
        fields.texts(name, len(track.circles), frozenset(track.circles)) for name in ("crossed", "draft")
    )
    circles = fields.number("circles", len(track.circles) - len(crossed))
    for chosen in (crossed, crossed + draft):
        require(len(set(chosen)) == len(chosen) and track.connected(chosen) == chosen, "circles")
    require(len(draft) <= circles, "draft")
    require(unlocks.issuperset(track.rewards(crossed)), "unlocks")
    entries = tuple(
        _read_entry(Fields(item), edition, len(crossed)) for item in fields.items("entries", MAX_ENTRIES)
    )
    require("entries" in fields and len({result.id for result in entries}) == len(entries), "entries")
    reveals = fields.among("reveals", _reveals(edition))
    return Campaign(
        edition,
        id=fields.id("id"),
        name=clean_name(fields.text("name", MAX_TITLE), MAX_TITLE),
        players=fields.players(),
        game=fields.id("game", optional=True),
        unlocks=unlocks,
        crossed=crossed,
        draft=draft,
        circles=circles,
        reveals=reveals,
        entries=entries,
        time=fields.number("time", MAX_TIME),
        deleted=fields.number("deleted", MAX_TIME),
    )


def _write_entry(result: Entry) -> Document:
    document: Document = {"id": result.id, "source": result.source, "score": result.score}
    document |= filled(
        time=result.time, circles=result.circles, earned=list(result.earned), crossed=result.crossed
    )
    if result.pad is not None:
        document["pad"] = write_pad(result.pad)
    return document


def _read_entry(fields: Fields, edition: Edition, crossed: int) -> Entry:
    source = fields.get("source", "")
    require(source in get_args(Source) and ("pad" in fields) == (source == "pad"), "source")
    require("score" in fields, "score")
    return Entry(
        id=fields.id("id"),
        source=cast(Source, source),
        score=fields.number("score", MAX_POINTS),
        time=fields.number("time", MAX_TIME),
        circles=fields.number("circles", edition.ranks[-1].circles),
        earned=fields.texts("earned", len(edition.conditions), edition.conditions),
        crossed=fields.number("crossed", crossed),
        pad=read_pad(fields.document["pad"], edition) if "pad" in fields else None,
    )


@cache
def _reveals(edition: Edition) -> list[tuple[str, Reveal]]:
    return [(":".join(reveal), reveal) for reveal in reveals_of(edition, edition.unlocks)]
