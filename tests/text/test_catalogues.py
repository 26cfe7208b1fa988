import ast
import re
from string import Formatter

import pytest

from game.locale.__main__ import catalogue, fresh_files, marks, template
from game.text import LANGUAGES, Text, in_context, message, plural
from tests.words import forms

TRANSLATED = sorted(LANGUAGES.keys() - {"en"})


def placeholders(words):
    return {name for form in forms(words) for _, name, _, _ in Formatter().parse(form) if name is not None}


def test_the_catalogues_are_fresh():
    stale = [path.name for path, content in fresh_files(template()) if path.read_bytes() != content]
    assert stale == [], "Run: .venv/bin/python -m game.locale"


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated_with_its_plurals_and_placeholders(language):
    translated = catalogue(language)
    for entry in filter(lambda entry: entry.id, translated):
        assert not entry.fuzzy and all(form.strip() for form in forms(entry.string)), entry.id
        assert len(forms(entry.string)) == (translated.num_plurals if entry.pluralizable else 1), entry.id
        assert placeholders(entry.string) == placeholders(entry.id), entry.id
        # Only the number may be left out of a form, as in "one tile".
        needed = set.intersection(*map(placeholders, forms(entry.id))) - {"n"}
        assert all(needed <= placeholders(form) for form in forms(entry.string)), entry.id


def test_german_says_du():
    """At the start of a sentence, "Sie" and "Ihre" are also "they" and "their"."""
    other_address = re.compile(r"[\w,] (Sie|Ihnen|Ihre?[mnrs]?)\b|\b([eE]uch|[eE]uer|[eE]ure[mnrs]?)\b")
    sentences = [form for entry in catalogue("de") for form in forms(entry.string)]
    assert all(map(other_address.search, ["Legen Sie es an.", "Eure Karte"]))
    assert [words for words in sentences if other_address.search(words)] == []


@pytest.mark.parametrize(
    ("language", "n", "words"),
    [
        ("en", 0, "0 points."),
        ("en", 1, "1 point."),
        ("de", 0, "0 Punkte."),
        ("fr", 0, "0 point."),
        ("fr", 2, "2 points."),
    ],
)
def test_plurals_follow_the_language(language, n, words):
    assert Text(language)(plural("{n} point.", "{n} points."), n=n) == words


def test_a_context_tells_two_meanings_apart():
    assert [Text("de")(words) for words in (message("Enter"), in_context("key", "Enter"))] == [
        "Eintragen",
        "Eingabe",
    ]


def test_a_value_stays_text_and_a_message_in_it_is_translated():
    assert Text("de")("Seed: {seed}", seed="{n} Forest").endswith(": {n} Forest")
    assert Text("de")("Seed: {seed}", seed=message("Forest")).endswith(": Wald")


def test_no_sentence_is_put_together_before_it_is_translated():
    arguments = [argument for _, _, given in marks() for argument in given]
    assert len(arguments) > 1000
    assert [ast.unparse(node) for node in arguments if isinstance(node, ast.JoinedStr | ast.BinOp)] == []


def test_no_english_is_both_a_plural_and_a_sentence_of_its_own():
    """Gettext could not tell them apart."""
    shapes = {
        tuple(word.value for word in given)
        for _, name, given in marks()
        if name != "in_context" and isinstance(given[0], ast.Constant)
    }
    assert len(shapes) == len({shape[0] for shape in shapes})
