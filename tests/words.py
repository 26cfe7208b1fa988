"""The game's sentences, as tests name them: by their English, which must be in the source."""

from functools import cache

from game import text
from game.locale.__main__ import catalogue
from game.text import Message


@cache
def _sentences():
    found = {}
    for entry in catalogue("de"):
        one, many = entry.id if entry.pluralizable else (entry.id, "")
        name = f"{entry.context}|{one}" if entry.context else one
        found[name] = Message(one, plural=many, context=entry.context or "")
    return found


def forms(words):
    """Those of a catalogue's entry, which has several if it is a plural."""
    return (words,) if isinstance(words, str) else tuple(words)


def sentence(name, /, **values):
    """By its English (the singular of a plural), by a beginning and "…", or by "context|English"."""
    sentences = _sentences()
    begun = [known for known in sentences if name.endswith("…") and known.startswith(name[:-1])]
    meant = [name] if name in sentences else begun
    assert len(meant) == 1, f"{len(meant)} sentences of the game fit {name!r}"
    return sentences[meant[0]](**values)


class Text(text.Text):
    def __call__(self, words, /, **values):
        return super().__call__(sentence(words) if isinstance(words, str) else words, **values)
