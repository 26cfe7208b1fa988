"""Every sentence that a player reads.

A catalogue is a package named for its language, with one module for each topic. The key ``play.undo`` is
``TEXT["undo"]`` in the module ``play``, which is loaded when it is first needed. An entry is a
`str.format` template, or a pair of them (singular, plural) that the value ``n`` chooses between.
"""

from functools import cache
from importlib import import_module

Entries = dict[str, str | tuple[str, str]]

#: Each language, by its own name for itself.
LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français"}

_SINGULAR = {"en": (1,), "de": (1,), "fr": (0, 1)}


@cache
def entries(language: str, topic: str) -> Entries:
    text: Entries = import_module(f"{__name__}.{language}.{topic}").TEXT
    return text


class Text:
    """The catalogue of one language. Call it with a key and the values for its placeholders."""

    def __init__(self, language: str = "en") -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        topic, _, name = key.partition(".")
        entry = entries(self.language, topic)[name]
        if isinstance(entry, tuple):
            entry = entry[values["n"] not in _SINGULAR[self.language]]
        return entry.format_map(values)
