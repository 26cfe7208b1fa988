"""The examples in the manual of the command line."""

import doctest
import json
import re
from pathlib import Path

from game.commands.referee import verdict
from game.formats.scenario import read_scenario

PAGE = (Path(__file__).parents[2] / "docs/command-line.md").read_text("utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_scenario_gets_the_verdict_that_is_shown():
    scenario, shown = examples("json")
    assert verdict(read_scenario(scenario)) == json.loads(shown)


def test_the_python_example_runs_as_shown():
    (session,) = examples("pycon")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "API", None, 0))
    assert (result.failed, result.attempted) == (0, session.count(">>>"))
