"""Finding a link in what chat and mail programs deliver. (`urllib` would slow the start.)"""

import re
from collections import Counter
from collections.abc import Iterator

from game.formats.link_code import LinkError, from_utf8, utf8

#: A link may have been percent-encoded this many times over, by us and by redirecting services.
_LAYERS = 4
#: What wrapping puts into a long word: breaks, spaces, quoting marks, and invisible break points.
_GAP = r"[\s>\xad\u200b-\u200f\u2060\ufeff]"
_PARAMETER = r"(?:\?|&(?:amp;)?)([A-Za-z_][\w.-]*)="
_TRACKER = r"(?:utm_\w+|mc_\w+|\w*clid|igsh\w*|ref|si)=[^#&]*+&(?:amp;)?"
_SENTENCE_ENDS = ".,;:!?…。、！？"
_OPENERS = {")": "(", "]": "[", "}": "{", ">": "<", "”": "“", "“": "„", "’": "‘", "»": "«", "«": "»"}
_OPENERS |= {"）": "（", "」": "「", "』": "『"}
_QUOTES = "\"'`*"


def quote(text: str) -> str:
    """Escapes all but letters, digits and inner hyphens, so the result ends with a letter or a digit."""
    return re.sub(r"[^A-Za-z0-9-]|-\Z", lambda char: "%" + utf8(char[0]).hex("%").upper(), text)


def _unquote(data: bytes) -> bytes:
    return re.sub(rb"%([0-9A-Fa-f]{2})", lambda escape: bytes((int(escape[1], 16),)), data)


def _layers(text: str) -> Iterator[str]:
    """The text, and then the text with each further layer of percent-encoding taken off."""
    for _ in range(_LAYERS):
        yield text
        text = _unquote(utf8(text)).decode(errors="replace")


def _squeeze(text: str) -> str:
    return re.sub(f"{_GAP}+", "", text)


def _wrapped(word: str) -> str:
    """A pattern for a word that may be wrapped at any letter."""
    return f"{_GAP}*+".join(word)


def find(text: str, keys: tuple[str, ...]) -> tuple[str, str, str]:
    """Split a text at its first link: what stands before the key, the key, and all after its ``=``."""
    names = "|".join(f"({_wrapped(key + '=')})" for key in keys)
    # The key opens the fragment, or follows a tracking parameter in it. A bare fragment may lack its #.
    patterns = (rf"#[/?]*+(?:{_TRACKER})*{_GAP}*+(?:{names})", rf"\A[\s<(\"']*+(?:{names})")
    for layer in _layers(text):
        # An escape can itself be wrapped in two.
        for reading in (layer, re.sub(rf"%{_GAP}*+(\w){_GAP}*+(\w)", r"%\1\2", layer)):
            for pattern in patterns:
                if match := re.search(pattern, reading, re.IGNORECASE):
                    return reading[: match.start()], keys[(match.lastindex or 0) - 1], reading[match.end() :]
    raise LinkError("no-link")


def word(rest: str) -> str:
    """The code or the date after a key, joined up again, and perhaps with other text run on to it."""
    for _ in range(_LAYERS):
        rest = _unquote(utf8(_squeeze(rest))).decode(errors="replace")
    return re.split("[?&]", _squeeze(rest), maxsplit=1)[0]


def seed_readings(rest: str) -> Iterator[bytes]:
    """Each way to read the ``seed=`` that follows a deal's code. Its checksum tells which is right."""
    for layer in _layers(rest):
        # We escape spaces in a seed. A program may have undone that, or have escaped a line break.
        for spelling in (_squeeze(layer), layer, re.sub("%0[AD]", "", layer)):
            if match := re.search(_wrapped("seed="), spelling):
                yield _unquote(utf8(spelling[match.end() :]))
    if "seed=" not in _squeeze(layer):
        yield b""


def typed_seed(before: str, rest: str) -> tuple[str, dict[str, str]]:
    """The seed of a plain ``#seed=`` link, and the parameters after it.

    No checksum says where such a seed ends. It may hold spaces unless it stands in a sentence, and it
    goes on over a line break if the next line is a single word.
    """
    rest = rest.partition(":~:")[0].replace("\u200b", "").replace("\xad", "")
    first, *lines = [line.strip() for line in re.split(r"(?:\r\n?|\n)[ \t>]*", rest)]
    if " " in first and re.search(r"\w\W*\s", before.rpartition("\n")[2]):
        first, lines = first.split()[0], []
    for line in lines:
        if not line or " " in line or line == "--":  # That begins a mail's signature.
            break
        first += line
    seed, *parameters = re.split(_PARAMETER, _without_punctuation(first))
    return from_utf8(_unquote(utf8(seed))), dict(zip(parameters[::2], parameters[1::2], strict=True))


def _without_punctuation(text: str) -> str:
    """Drops the end of the sentence around a link, and brackets and quotes that the link did not open."""
    end, times = len(text), Counter(text)
    while end:
        last = text[end - 1]
        unopened = last in _OPENERS and times[last] > times[_OPENERS[last]]
        if not (last in _SENTENCE_ENDS or unopened or (last in _QUOTES and times[last] % 2)):
            break
        times[last] -= 1
        end -= 1
    return text[:end] or text
