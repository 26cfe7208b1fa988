"""Saved text that cannot simply be used, and what the player can do about it."""

from typing import TYPE_CHECKING, NamedTuple

from game.formats.record import Record

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.campaign.pad_result import PadResult
    from game.formats.landscape import Landscape


class Problem(NamedTuple):
    key: str
    #: ``game``, ``campaign``, ``result``, ``landscape`` or ``settings``.
    kind: str
    id: str
    #: ``damaged``, ``newer``, ``conflict`` for unsaved progress that another tab has overtaken, or
    #: ``replaced`` for the version of a game that was not chosen in an import.
    cause: str
    #: The text exactly as it is stored, to download.
    raw: str
    #: What restoring would bring back.
    copy: "Record | Campaign | PadResult | Landscape | None" = None
    #: Whether it has been dealt with, and is only kept in case it is wanted.
    aside: bool = False
