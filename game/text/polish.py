"""Polish cases. A translation lists its other forms after bars, and a sentence asks for one by its name.

With ``Las | gen: lasu``, the sentence ``Rozmiar {terrain}<gen>`` reads "Rozmiar lasu".
"""

import re
from collections.abc import Mapping

_PLACEHOLDER = re.compile(r"\{(\w+)\}(?:<(\w+)>)?")


class Declined(str):
    """Words in their plain form, which know their others."""

    forms: dict[str, str]


def fill(template: str, values: Mapping[str, object]) -> str:
    def filled(form: str) -> str:
        return _PLACEHOLDER.sub(lambda found: in_case(values[found[1]], found[2]), form)

    plain, *others = template.split(" | ")
    if not others:
        return filled(plain)
    words = Declined(filled(plain))
    words.forms = {case: filled(form) for case, form in (other.split(": ", 1) for other in others)}
    return words


def in_case(value: object, case: str | None) -> str:
    """What has no such form, as a player's name has not, stays as it is."""
    return value.forms.get(case, value) if case and isinstance(value, Declined) else str(value)
