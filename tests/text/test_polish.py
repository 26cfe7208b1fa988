import re

import pytest

from game.adviser.contrast import Difference
from game.editions.registry import DEFAULT
from game.locale.__main__ import catalogue
from game.puzzles import catalogue as puzzles
from game.text import Text, message, plural, polish, terms
from game.ui.coach.comparing import SENTENCES, comparison
from game.ui.puzzles.wording import goal_in_words
from tests.words import forms, sentence

t = Text("pl")
TERRAINS = [*terms.TYPE_NAMES.values()]
TASKS = [sentence("{terrain} {value}", terrain=terrain, value=5) for terrain in TERRAINS]
AIMS = [*TASKS, *TERRAINS, *(sentence("Flag ({terrain})", terrain=terrain) for terrain in TERRAINS)]
#: All that the game may put in a placeholder.
FILLINGS = {
    "terrain": TERRAINS,
    "task": TASKS,
    "side": terms.SIDE_NAMES,
    "box": [box.name for box in DEFAULT.boxes.values()],
    **dict.fromkeys(("aim", "first", "second", "third"), AIMS),
}


@pytest.mark.parametrize(
    ("n", "word"),
    [(0, "punktów"), (1, "punkt"), (2, "punkty"), (5, "punktów"), (12, "punktów"), (22, "punkty")],
)
def test_a_number_takes_one_of_three_forms(n, word):
    assert t(plural("{n} point.", "{n} points."), n=n) == f"{n} {word}."


def test_a_sentence_declines_a_word_inside_another_message():
    flag = sentence("Flag ({terrain})", terrain=message("Village"))
    assert t(flag) == "Flaga wioski"
    assert t("This tile finishes {aim}.", aim=flag) == "Ten kafelek kończy flagę wioski."


def test_what_a_player_wrote_is_not_read_as_grammar():
    name = "Ola | gen: {task}<gen>"
    assert polish.fill("Ruch {name}<gen>", {"name": name}) == f"Ruch {name}"


def test_every_case_that_a_sentence_asks_for_is_there():
    sentences = [form for entry in catalogue("pl") for form in forms(entry.string)]
    asked = {found for words in sentences for found in re.findall(r"\{(\w+)\}<(\w+)>", words)}
    assert len(asked) > 10
    assert not [(t(w), case) for name, case in asked for w in FILLINGS[name] if case not in t(w).forms]


def test_words_keep_their_cases_on_the_way_to_their_sentence(monkeypatch):
    declined = []

    def strictly(value, case):
        declined.append(case)
        return value.forms[case] if case else str(value)

    monkeypatch.setattr(polish, "in_case", strictly)
    for name in puzzles.rungs():
        goal_in_words(t, puzzles.named(name).goal)
    for kind in SENTENCES:
        comparison(t, [Difference(kind, 2, 1, "FG", 5, 3, "hill")])
    assert {"gen", "acc"} <= set(declined)
