"""Every sentence that a player reads is English in the source, marked for gettext by the call around it.

Sentences are `str.format` templates. Their translations are in `game.locale`.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pkgutil import get_data
from typing import LiteralString, NamedTuple, cast

#: Each language, by its own name for itself.
LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français"}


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

    def __call__(self, words: LiteralString | Message, /, **values: object) -> str:
        english, given, many, context = (words, (), "", "") if isinstance(words, str) else words
        values = {name: self(v) if isinstance(v, Message) else v for name, v in (*given, *values.items())}
        if many:
            return self._catalogue.ngettext(english, many, abs(cast(int, values["n"]))).format_map(values)
        if context:
            return self._catalogue.pgettext(context, english).format_map(values)
        return self._catalogue.gettext(english).format_map(values)

    def plural(self, one: LiteralString, many: LiteralString, /, **values: object) -> str:
        return self(plural(one, many, **values))

    def in_context(self, context: LiteralString, english: LiteralString, /) -> str:
        return self(in_context(context, english))


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    return GNUTranslations(BytesIO(get_data("game.locale", f"{language}.mo") or b""))
