"""``deal``: the piles that a seed gives, here and in the browser alike."""

import argparse

from game.commands.arguments import add_edition, add_seed, add_unlock, chosen_pieces
from game.editions.registry import deal
from game.formats.scenario import Scenario, write_scenario


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_seed(parser)
    add_unlock(parser)
    add_edition(parser)


def run(args: argparse.Namespace) -> int:
    edition, unlocks = chosen_pieces(args)
    print(write_scenario(Scenario(deal(args.seed, unlocks, edition.id)), edition))
    return 0
