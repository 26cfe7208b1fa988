"""Finding all the links in a chat, as messengers and mail programs copy or export one."""

import json
import re

from game.formats import link_text
from game.formats.link import MAX_LINK_TEXT
from game.formats.link_code import LinkError, Reader

#: In characters. Of a longer chat the end is read, which is its newest part.
MAX_CHAT = 1_000_000
#: Links that hold games. Of more, the last are read.
MAX_LINKS = 500
#: No link with games is longer, even wrapped and quoted.
_LONGEST = 16_000

_GAP = r"[\s>\xad\u200b-\u200f\u2060\ufeff]*+"
_WITH_GAMES, _OTHERS = ("game", "standings"), ("seed", "deal", "daily", "puzzle")
#: A link's start may be wrapped at any letter, or escaped by a service that redirects.
_START = (
    rf"(?i)(?:#|%(?:25)*+23)[/?]*+{_GAP}"
    rf"(?:({'|'.join(map(_GAP.join, _WITH_GAMES))})|{'|'.join(map(_GAP.join, _OTHERS))})"
    rf"{_GAP}(?:=|%(?:25)*+3D)"
)


def text_of(data: bytes) -> str:
    """Links are in ASCII, so a file whose other characters cannot be read has lost nothing."""
    return data.decode(json.detect_encoding(data), "replace")


def links_in(chat: str) -> tuple[list[str], int]:
    """Each link that may hold games, with the text up to the next link, and the number of other links."""
    text = _unwrapped(chat[-MAX_CHAT:])
    starts = list(re.finditer(_START, text))
    ends = [*(start.start() for start in starts[1:]), len(text)]
    links = [
        text[start.start() : min(end, start.start() + _LONGEST)]
        for start, end in zip(starts, ends, strict=False)
        if start[1]
    ]
    return links, len(starts) - len(links)


def is_chat(text: str) -> bool:
    """Whether it has more than a game to open. One message may hold its link twice, as words and address."""
    links, others = links_in(text)
    if not links or others or len(text) > MAX_LINK_TEXT:
        return bool(links)
    first = _code(links[0])
    return any(_code(link) != first for link in links[1:])


def _code(link: str) -> str:
    try:
        word = link_text.word(link_text.find(link, _WITH_GAMES).rest)
        return word[: Reader(word).length]
    except LinkError:
        return ""


def _unwrapped(text: str) -> str:
    """Without the break points of web mail, and the soft breaks of a mail's source."""
    text = re.sub(r"<wbr ?/?>", "", text)
    joined = re.sub(r"=\r?\n", "", text)
    return joined.replace("=3D", "=") if re.search("#(?:game|standings)=3D[12]", joined) else text
