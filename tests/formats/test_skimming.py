"""The quick reader of lists must make of any text just what the full one does."""

import random

import pytest

from game.formats import skimming
from game.formats.save import Unreadable, dump, load
from game.formats.save_game import read_game, write_game
from game.formats.skimming import Skimmer
from tests.histories import years_of_play

_SLIPS = (*'019a~+*<>(",:{}[]\\ é-.', "", "00", "31", ',"score":5', ',"seed":"x"', ',"blue":1', ',"day":""')


@pytest.fixture(scope="module")
def texts():
    return [dump(write_game(record)) for record in years_of_play(64)]


def outcome(read, text):
    try:
        return read(text)
    except Unreadable as error:
        return error.cause


def in_full(text):
    return read_game(load(text))


def test_a_form_is_read_in_full_only_once(texts, monkeypatch):
    skimmer = Skimmer()
    first = [skimmer.read(text) for text in texts]
    monkeypatch.setattr(skimming, "read_game", None)
    again = [skimmer.read(text) for text in texts]
    assert again == first == list(map(in_full, texts))
    assert list(map(hash, again)) == list(map(hash, first))
    assert [dump(write_game(record)) for record in again] == texts


def test_a_damaged_text_is_read_or_refused_alike(texts):
    chance, skimmer, refused = random.Random(15), Skimmer(), 0
    for text in texts:
        skimmer.read(text)
    for _ in range(6000):
        text = chance.choice(texts)
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(_SLIPS) + text[at + chance.randrange(3) :]
        expected = outcome(in_full, text)
        refused += isinstance(expected, str)
        assert outcome(skimmer.read, text) == expected, text
    assert 1000 < refused < 5500


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2027-01-15", "2027-02-30"),
        ("[3,17,40]", "[3,3]"),
        ("[3,17,40]", "[400]"),
        ('s":"aa', 's":"' + "~" * 512 + "aa"),
    ],
)
def test_a_particular_that_looks_right_but_is_not_is_refused(texts, old, new):
    skimmer, text = Skimmer(), next(text for text in texts if old in text)
    skimmer.read(text)
    assert outcome(skimmer.read, text.replace(old, new)) == "damaged"
