import re
import unicodedata

import pytest

from game.locale.__main__ import catalogue
from game.text import korean
from tests.words import forms

SENTENCE = "{x}이(가) {x}을(를) {x}(으)로"


@pytest.mark.parametrize(
    ("word", "particles"),
    [
        ("숲", "이 을 으로"),
        ("민수", "가 를 로"),
        ("마을", "이 을 로"),
        (unicodedata.normalize("NFD", "지민"), "이 을 으로"),
        ("\u2068지민\u2069", "이 을 으로"),
        ("숲 4", "가 를 로"),
        (6, "이 을 으로"),
        (17, "이 을 로"),
        (20, "이 을 으로"),
        ("Anna", "가 를 로"),
        ("TOM", "이 을 으로"),
        ("Robert", "이(가) 을(를) (으)로"),
        ("", "이(가) 을(를) (으)로"),
    ],
)
def test_a_particle_follows_the_last_sound_of_a_name_or_number(word, particles):
    assert korean.fill(SENTENCE, {"x": word}) == " ".join(f"{word}{each}" for each in particles.split())


def test_a_closing_quote_may_stand_between():
    assert korean.fill("‘{x}’은(는)", {"x": "곡물"}) == "‘곡물’은"


def test_what_a_player_wrote_is_not_read_as_grammar():
    assert korean.fill("{x}과(와) 함께", {"x": "{x}이(가) 밤"}) == "{x}이(가) 밤과 함께"


def test_no_sentence_guesses_the_particle_after_a_placeholder():
    guess = re.compile(r"\}[’”」]?(?:[이가은는을를과와]|으?로)(?![(가-힣])")
    sentences = [form for entry in catalogue("ko") for form in forms(entry.string)]
    assert guess.search("{name}가 이겼어요")
    assert [words for words in sentences if guess.search(words)] == []


def test_both_forms_of_a_particle_stand_only_after_a_placeholder():
    sentences = [form for entry in catalogue("ko") for form in forms(entry.string)]
    filled = [korean.fill(words, dict.fromkeys(re.findall(r"\{(\w+)\}", words), 3)) for words in sentences]
    assert [words for words in filled if any(both in words for both in korean.PARTICLES)] == []
