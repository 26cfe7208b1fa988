"""The puzzles that are shipped: what is promised of each, and that none ever changes."""

import json
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from game.adviser.search import answer
from game.commands.bots import greedy
from game.commands.puzzle_tips import TIPS, needs
from game.engine.chance import Chance
from game.formats.link import read_link
from game.puzzles import catalogue, ladder, pool
from game.puzzles.catalogue import RUNGS
from game.puzzles.goals import state_of
from game.puzzles.puzzle import coming, read_puzzle, write_puzzle
from game.puzzles.solver import search, solve
from game.ui.puzzles.wording import tips

FROZEN = json.loads((Path(__file__).parents[1] / "frozen" / "puzzles-1" / "puzzles.json").read_bytes())
read = cache(read_puzzle)


def test_the_released_codes_are_still_the_first():
    for codes, (count, digest) in ((ladder.CODES, FROZEN["ladder"]), (pool.CODES, FROZEN["pool"])):
        assert sha256(" ".join(codes[:count]).encode()).hexdigest() == digest


@pytest.mark.parametrize("sample", FROZEN["links"], ids=lambda sample: sample["name"])
def test_a_released_link_opens_the_same_puzzle(sample):
    name = catalogue.name_in(read_link(sample["link"]))
    start, goal = catalogue.named(name)[2:4]
    assert (name, [list(aim) for aim in goal]) == (sample["name"], sample["goal"])
    assert [str(hand.tile) for hand in (start.hand, *coming(start))] == sample["tiles"]
    assert len(start.board.tiles) == sample["placed"]


def test_each_solution_meets_its_goal_with_the_last_of_two_to_four_tiles():
    for code in ladder.CODES + pool.CODES:
        puzzle = read(code)
        *before, end = puzzle.positions(puzzle.solution)
        assert 2 <= len(before) <= 4 and end.finished, code
        assert [state_of(puzzle.goal, game) for game in (*before, end)] == ["open"] * len(before) + ["met"]


def test_the_greedy_bot_fails_all_but_the_first_group():
    for code in ladder.CODES[RUNGS:] + pool.CODES:
        game, goal = read(code)[2:4]
        # It need not play on once the goal is out of reach.
        while not game.finished and answer(solve(game, goal)) is not None:
            game = game.play(greedy(game, Chance(code)))
        assert state_of(goal, game) != "met", code


def test_every_solution_on_the_ladder_follows_the_tip_of_its_group():
    assert len(ladder.CODES) == RUNGS * len(tips()) == RUNGS * (len(TIPS) + 1)
    for index, code in enumerate(ladder.CODES):
        puzzle = read(code)
        solutions = list(filter(None, search(puzzle.start, puzzle.goal)))
        assert puzzle.solution in solutions
        if own := list(TIPS)[index // RUNGS :][:1]:
            assert needs(puzzle, solutions, *own), index
        else:
            assert sum(needs(puzzle, solutions, tip) for tip in TIPS) > 1, index


@pytest.mark.parametrize("tip", TIPS)
def test_no_tip_is_needed_by_every_puzzle(tip):
    assert not all(needs(read(code), [read(code).solution], tip) for code in ladder.CODES)


def test_a_year_of_days_has_no_puzzle_twice_and_no_game_twice_in_a_week():
    days = [str(date(2027, 12, 1) + timedelta(n)) for n in range(366)]
    numbers = [catalogue.link_to(day).number for day in days]
    assert numbers == [(numbers[0] + n) % 366 for n in range(366)]
    assert len(set(pool.CODES + ladder.CODES)) == len(pool.CODES + ladder.CODES)
    games = [read(pool.CODES[number]).game for number in numbers]
    assert all(len(set(games[n : n + 7])) == 7 for n in range(360))


def test_a_new_season_changes_no_earlier_day(monkeypatch):
    before = catalogue.link_to("2029-12-31")
    monkeypatch.setattr(catalogue, "SEASONS", (*catalogue.SEASONS, ("2030-01-01", range(366, 400))))
    assert [catalogue.link_to(day).number for day in ("2030-01-01", "2030-02-04")] == [366, 366]
    assert catalogue.link_to("2029-12-31") == before


def test_a_puzzle_is_written_as_it_was_read():
    assert [write_puzzle(read(code)) for code in ladder.CODES] == ladder.CODES
