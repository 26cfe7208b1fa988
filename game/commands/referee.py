"""``referee``: play scenarios, and say what came of each."""

import argparse
import json

from game.commands.arguments import read_file
from game.engine.game import Game
from game.engine.score import totals
from game.formats.scenario import Scenario, read_scenario


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a scenario: piles and moves, as JSON")


def run(args: argparse.Namespace) -> int:
    for path in args.files:
        print(json.dumps(verdict(read_file(path, read_scenario))), flush=True)
    return 0


def verdict(scenario: Scenario) -> dict[str, object]:
    """The position after the last move, or before the first illegal one."""
    game = Game.start(scenario.deal)
    choices, refused = [game.choices()], None
    for index, move in enumerate(scenario.moves):
        if why := game.why_not(move):
            refused = {"move": index, "why": why.value}
            break
        game = game.play(move)
        choices.append(game.choices())
    score = totals(game.score_lines())
    return {
        "finished": game.finished,
        "refused": refused,
        "choices": choices,
        "active": sorted(str(task.marker) for task in game.active),
        "completed": sorted(str(task.marker) for task in game.settled if task.completed),
        "cancelled": sorted(str(task.marker) for task in game.settled if not task.completed),
        "score": {**score, "total": sum(score.values())},
    }
