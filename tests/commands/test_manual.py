"""The examples in the manual of the command line."""

import doctest
import json
import re
from pathlib import Path

from game import __all__
from game.commands.referee import verdict
from game.formats.scenario import read_scenario

PAGE = (Path(__file__).parents[2] / "docs/command-line.md").read_text("utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_scenarios_get_the_verdicts_that_are_shown():
    game, its_verdict, duel, its_winner = examples("json")
    assert verdict(read_scenario(game)) == json.loads(its_verdict)
    assert verdict(read_scenario(duel)) == json.loads(its_winner)


def test_the_public_names_are_those_that_the_page_lists():
    assert sorted(re.findall(r"^\| `(\w+)", PAGE.partition("## Python API")[2], re.MULTILINE)) == sorted(
        __all__
    )


def test_the_python_example_runs_as_shown():
    (session,) = examples("pycon")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "API", None, 0))
    assert (result.failed, result.attempted) == (0, session.count(">>>"))
