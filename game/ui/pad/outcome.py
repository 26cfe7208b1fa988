"""What a sheet of the score pad comes to, in words: a title, or a winner."""

from game.campaign.pad_result import PadResult
from game.text import Message, Text, message, plural
from game.text.terms import SIDE_NAMES
from game.ui.core.names import dotted, names


def verdict(result: PadResult) -> Message:
    totals = [pad.total for pad in result.pads]
    if len(totals) == 1:
        return result.edition.rank(totals[0]).name
    if totals.count(best := max(totals)) > 1:
        return message("It is a draw (house rule).")
    return message("{name} wins!", name=_who(result, totals.index(best)))


def scores(result: PadResult) -> list[Message]:
    """Each side's points, under its name if it has one."""
    points = [plural("{n} point", "{n} points", n=pad.total) for pad in result.pads]
    if result.names == ("",):
        return points
    return [message("{side}: {words}", side=_who(result, n), words=own) for n, own in enumerate(points)]


def announced(result: PadResult) -> list[Message]:
    """For a screen reader, after each change."""
    if len(result.pads) == 1:
        return [message("Total: {points}.", points=result.pads[0].total)]
    totals = enumerate(pad.total for pad in result.pads)
    return [
        *(message("{field}: {points}.", field=_who(result, side), points=total) for side, total in totals),
        verdict(result),
    ]


def to_paste(t: Text, result: PadResult, date: str) -> str:
    heading = dotted("Dorfromantik", t(result.edition.name), date)
    return "\n".join((heading, *map(t, scores(result)), t(verdict(result))))


def _who(result: PadResult, side: int) -> str | Message:
    return names([result.names[side]]) if result.names[side] else SIDE_NAMES[side]
