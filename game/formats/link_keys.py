"""What the keys of a link say, in any order and any letter case."""

import re
from collections.abc import Iterable

from game.editions.edition import Edition
from game.editions.registry import DEFAULT, EDITIONS, named
from game.formats import link_text
from game.formats.link_code import LinkError

#: One of these makes a fragment a link.
OPENING = ("seed", "deal", "daily", "game", "puzzle", "standings")

#: What a key is called that is meant to change the deal, even if it is misspelt or from a later release.
_OF_A_DEAL = r"seed|unl|edi|poi|(?:deal|daily|game|puzzle|standings)\Z"
_TRACKER = r"utm_\w+|mc_\w+|\w*clid|igsh\w*|ref|si"
_IDS = {*DEFAULT.unlocks, *EDITIONS, "all"}


def values(parts: Iterable[link_text.Part], known: tuple[str, ...]) -> dict[str, str]:
    """The value of each known key. A link is refused if to pass over another key might change its deal.

    Programs add keys of their own at the end. One at the start may be a ``deal=`` that was damaged.
    """
    found: dict[str, str] = {}
    for key, value in parts:
        if key in known:
            if found.setdefault(key, value) != value:
                raise LinkError("unclear")
        elif not re.fullmatch(_TRACKER, key) and (
            not found or re.match(_OF_A_DEAL, key) or _ids(value) & _IDS
        ):
            raise LinkError("unclear")
    return found


def typed_seed(value: str) -> str:
    if not value:
        raise LinkError("cut")
    if re.search(r"#(?:seed|unlock|edition)=", value, re.IGNORECASE):  # Such as a link that was pasted twice.
        raise LinkError("unclear")
    return link_text.unquote(value)


def typed_edition(value: str) -> Edition:
    if (id := link_text.word(value).lower()) not in EDITIONS:
        raise LinkError("edition" if id else "cut")
    return named(id)


def typed_unlocks(value: str, edition: Edition) -> frozenset[str]:
    ids = _ids(value)
    if ids - {*edition.unlocks, "all"}:
        raise LinkError("altered" if edition is DEFAULT else "unclear")
    return edition.named(ids)


def _ids(value: str) -> frozenset[str]:
    return frozenset(link_text.word(value).lower().split(",")) - {""}
