"""Every sentence that a player reads is English in the source, marked for gettext by the call around it.

Sentences are `str.format` templates. Their translations are in `game.locale`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pkgutil import get_data
from typing import LiteralString, NamedTuple, cast

from game.text import korean, polish

#: Each language, by its own name for itself.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "ko": "한국어",
}
#: The catalogues that a browser has fetched. Elsewhere they are read from `game.locale`.
FETCHED: dict[str, bytes] = {}
#: The languages in which a value changes its sentence, or is changed by it.
_GRAMMARS = {"pl": polish, "ko": korean}


class Message(NamedTuple):
    """Words that are not yet in the player's language, and the values for their placeholders."""

    english: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    context: str = ""

    def __call__(self, **values: object) -> "Message":
        """With these values too. A value may be another message."""
        return self._replace(values=(*self.values, *values.items()))


def message(english: LiteralString, /, **values: object) -> Message:
    return Message(english)(**values)


def plural(one: LiteralString, many: LiteralString, /, **values: object) -> Message:
    """The value ``n`` chooses the form."""
    return Message(one, plural=many)(**values)


def in_context(context: LiteralString, english: LiteralString, /) -> Message:
    """For English that stands elsewhere with another meaning."""
    return Message(english, context=context)


def verbatim(text: str) -> Message:
    """Words that are in the player's language already."""
    return Message("{text}")(text=text)


class Text:
    """One language. Call it with English or a message, and the values for its placeholders."""

    def __init__(self, language: str = "en") -> None:
        self.language = language
        self._catalogue = _catalogue(language)
        self._fill: Callable[[str, Mapping[str, object]], str] = (
            _GRAMMARS[language].fill if language in _GRAMMARS else str.format_map
        )

    def __call__(self, words: LiteralString | Message, /, **values: object) -> str:
        english, given, many, context = (words, (), "", "") if isinstance(words, str) else words
        values = {name: self(v) if isinstance(v, Message) else v for name, v in (*given, *values.items())}
        if many:
            return self._fill(self._catalogue.ngettext(english, many, abs(cast(int, values["n"]))), values)
        if context:
            return self._fill(self._catalogue.pgettext(context, english), values)
        return self._fill(self._catalogue.gettext(english), values)

    def plural(self, one: LiteralString, many: LiteralString, /, **values: object) -> str:
        return self(plural(one, many, **values))

    def in_context(self, context: LiteralString, english: LiteralString, /) -> str:
        return self(in_context(context, english))


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    return GNUTranslations(BytesIO(FETCHED.get(language) or get_data("game.locale", f"{language}.mo") or b""))
