"""Fit one of the adviser's two networks by self-play, from nothing: ``python -m game.commands.learn --help``.

Each round plays new deals with the network so far, and then fits it to the games of the last rounds. The same
options give the same network, as far as NumPy rounds alike on both machines.
"""

import statistics
import textwrap
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.adviser import ending, learned, placing, rating, search
from game.adviser.critic import Critic, shortlist
from game.adviser.network import Network
from game.adviser.tuned import WEIGHTS
from game.commands.batch import add_jobs, count, run_all
from game.commands.fitting import Fitting, Games
from game.commands.terminal import Parser
from game.editions.registry import DEFAULT, deal
from game.engine.chance import Chance
from game.engine.game import Game

#: By network, the rounds that made the one that is shipped.
ROUNDS = {"first": 22, "later": 20}
#: The rounds that are kept for fitting, the size of a step at first, and the rounds until that is halved.
KEPT, RATE, HALVED = 14, 0.003, 8


class Played(NamedTuple):
    """For each placement, the features of the map and the final score that the estimate alone expects."""

    features: Sequence[Sequence[int]]
    expected: Sequence[float]
    score: int


def deals_for(network: str, number: int, games: int) -> list[tuple[str, frozenset[str]]]:
    """For later games, three deals in ten have everything and one has some of it. First games are cheap."""
    chance, first = Chance("learning", str(number)), games if network == "first" else games * 6 // 10
    some = [
        frozenset(chance.shuffled(sorted(DEFAULT.all))[: chance.below(len(DEFAULT.all))]) for _ in range(5)
    ]
    unlocks = [frozenset[str]()] * first
    unlocks += sorted((some[index % len(some)] for index in range((games - first) // 4)), key=some.index)
    unlocks += [DEFAULT.all] * (games - len(unlocks))
    return [(f"tuning-learning-{number}-{index}", each) for index, each in enumerate(unlocks)]


def play(network: Network, dealt: tuple[str, frozenset[str]]) -> Played:
    """As the adviser plays, but without its look at the next tile."""
    game, features, expected = Game.start(deal(*dealt)), [], []
    while not game.finished:
        rated = search.answer(rating.rate(game, (), WEIGHTS))
        move = rated[0].move
        if move.places and not ending.may_end(game):
            critic = Critic(game, search.answer(placing.survey_of(game, WEIGHTS)), network)
            move = search.answer(critic.ranked(shortlist(rated)))[0].move
            features.append(critic.features(move))
            expected.append(critic.expected(move))
        game = game.play(move)
    return Played(features, expected, game.score())


def source_of(network: Network) -> str:
    """The text of a file in game/adviser/learned."""
    layers = (
        ";\n".join(textwrap.fill(" ".join(map(str, unit)), 108) for unit in layer.units) for layer in network
    )
    return (
        '"""The weights of a network. ``python -m game.commands.learn`` writes this file."""\n\n'
        "from game.adviser.network import Network\n\n"
        'NETWORK = Network.parse("""\n' + "\n\n".join(layers) + '\n""")\n'
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = Parser(prog="python -m game.commands.learn", description="Fit a network of the adviser's.")
    parser.add_argument("network", choices=ROUNDS, help="for first games, or for those with more unlocked")
    parser.add_argument("--rounds", type=count, metavar="N", help="default: as for the shipped network")
    parser.add_argument(
        "--games", type=count, default=1000, metavar="N", help="in a round; default: %(default)s"
    )
    add_jobs(parser)
    parser.add_argument("--write", action="store_true", help="rewrite its file after each round")
    args = parser.parse_args(argv)

    fitting = Fitting()
    rounds: list[Games] = []
    for number in range(args.rounds or ROUNDS[args.network]):
        deals = deals_for(args.network, number, args.games)
        played = list(run_all(partial(play, fitting.network()), deals, args.jobs))
        rounds = [*rounds[1 - KEPT :], Games.of(played)]
        if not number:
            fitting.begin(rounds[0])
        for _ in range(min(4, KEPT // len(rounds))):
            error = fitting.fit(rounds, RATE * HALVED / (HALVED + number))
        scores = (game.score for game, dealt in zip(played, deals, strict=True) if dealt[1] == deals[-1][1])
        print(f"Round {number + 1}: mean {statistics.fmean(scores):.1f}, error {error:.2f}", flush=True)
        if args.write:
            Path(learned.__file__).with_name(f"{args.network}.py").write_text(
                source_of(fitting.network()), encoding="utf-8"
            )


if __name__ == "__main__":
    main()
