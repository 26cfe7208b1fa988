"""Korean particles, whose form depends on the last sound of the word before them.

After a placeholder a translation writes both forms, as in ``{name}이(가)``, and the right one is kept.
"""

import re
import unicodedata
from collections.abc import Mapping

#: Each particle after a consonant, and after a vowel. The last begins words such as 이에요 and 이나.
PARTICLES = {
    "이(가)": ("이", "가"),
    "은(는)": ("은", "는"),
    "을(를)": ("을", "를"),
    "과(와)": ("과", "와"),
    "(으)로": ("으로", "로"),
    "(이)": ("이", ""),
}
_PLACEHOLDER = re.compile(r"\{(\w+)\}([’”」]?)(" + "|".join(map(re.escape, PARTICLES)) + ")?")
#: How a number's last digit is read. A nought stands for 영, 십, 백, 천 and 만, which all end in a consonant.
_DIGITS = str.maketrans("0123456789", "영일이삼사오육칠팔구")
#: The last letters of a Latin name that leave no doubt of how it ends in Korean.
_LATIN = {"a": "아", "i": "이", "o": "오", "u": "우", "y": "이", "l": "을", "m": "음", "n": "은"}
_FINALS, _RIEUL = 28, 8


def fill(template: str, values: Mapping[str, object]) -> str:
    def filled(found: re.Match[str]) -> str:
        word = str(values[found[1]])
        return word + found[2] + (_particle(word, found[3]) if found[3] else "")

    return _PLACEHOLDER.sub(filled, template)


def _particle(word: str, both: str) -> str:
    """Both forms stay where the word does not show how it is read, as is usual in Korean programs."""
    last = unicodedata.normalize("NFC", word).rstrip(" .!?’”」)\u2069")[-1:].lower()
    last = _LATIN.get(last, last.translate(_DIGITS))
    if not "가" <= last <= "힣":
        return both
    final = (ord(last) - ord("가")) % _FINALS
    return PARTICLES[both][final == 0 or (final == _RIEUL and both == "(으)로")]
