"""``referee``: play scenarios, and say what came of each."""

import argparse
import json

from game.commands.arguments import read_file
from game.engine.game import Game
from game.engine.match import Match, start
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
    game = start(scenario.deal)
    choices, refused = [game.choices()], None
    for index, move in enumerate(scenario.moves):
        if why := game.why_not(move):
            refused = {"move": index, "why": why.value}
            break
        game = game.play(move)
        choices.append(game.choices())
    outcome = {"finished": game.finished, "refused": refused, "choices": choices}
    if isinstance(game, Match):
        return outcome | {"winner": _winner(game), "sides": [_map(side) for side in game.sides]}
    return outcome | _map(game)


def _winner(match: Match) -> str | None:
    red, blue = match.scores()
    return ("red" if red > blue else "blue" if blue > red else "draw") if match.finished else None


def _map(game: Game) -> dict[str, object]:
    score = totals(game.score_lines())
    return {
        "active": sorted(str(task.marker) for task in game.active),
        "completed": sorted(str(task.marker) for task in game.settled if task.completed),
        "cancelled": sorted(str(task.marker) for task in game.settled if not task.completed),
        "score": {**score, "total": sum(score.values())},
    }
