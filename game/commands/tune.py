"""Tune the adviser's weights by self-play: ``python -m game.commands.tune --help``.

This is an evolution strategy with mirrored samples. Each trial nudges the chosen weights at random, plays
one deal with the nudge and once more with its opposite, and reports the difference. A round then moves the
weights along the nudges that did better. Nudges are factors, so a weight keeps its sign and its scale.
"""

import math
import re
import statistics
from collections.abc import Generator, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.adviser import rating, search, tuned
from game.adviser.weights import Weights
from game.commands import CommandError
from game.commands.arguments import add_edition, add_unlock, chosen_pieces
from game.commands.batch import add_jobs, count, run_all
from game.commands.bots import play_game, play_match
from game.commands.terminal import Parser
from game.editions.registry import DEFAULT, deal
from game.engine.chance import Chance
from game.engine.game import Game, Pick
from game.engine.moves import Move

#: Weights by their full names, such as ``area.flag``.
Values = Mapping[str, float]

#: The usual size of a nudge, as the logarithm of its factor.
SPREAD = 0.3
#: These are chances near 1 or thresholds, which a usual nudge would throw far off.
_DELICATE = re.compile(r"\.(sure|flag|attach|heart_keep|prize)$")


class Trial(NamedTuple):
    """A deal, and for each chosen weight the nudge to try, in spreads."""

    seed: str
    nudge: Values


def _groups(weights: Weights) -> dict[str, Any]:
    return {group: part for group, part in weights._asdict().items() if group != "aims"}


def values_of(weights: Weights) -> dict[str, float]:
    return {
        f"{group}.{name}": value
        for group, part in _groups(weights).items()
        for name, value in part._asdict().items()
    }


def weights_of(values: Values) -> Weights:
    groups = _groups(tuned.WEIGHTS).items()
    return Weights(
        *(part._make(values[f"{group}.{name}"] for name in part._fields) for group, part in groups)
    )


def nudged(values: Values, nudge: Values, times: float) -> dict[str, float]:
    return {
        name: value * math.exp(times * nudge.get(name, 0) * SPREAD / (3 if _DELICATE.search(name) else 1))
        for name, value in values.items()
    }


def _by_estimate(
    side: Game, offers: tuple[Pick, ...], chance: Chance, weights: Weights
) -> Generator[None, None, tuple[Move, ...]]:
    """Without the networks, which are fitted to one set of weights."""
    if side.hand is None:
        return (yield from search.choose_pick(side, offers, weights))
    return ((yield from rating.rate(side, offers, weights))[0].move,)


def play_trial(
    values: Values, unlocks: frozenset[str], trial: Trial, edition: str = DEFAULT.id
) -> tuple[int, int]:
    """The scores with the nudge and with its opposite. In a Duel they play each other."""
    bots = [
        partial(_by_estimate, weights=weights_of(nudged(values, trial.nudge, times))) for times in (1, -1)
    ]
    piles = deal(trial.seed, unlocks, edition)
    if piles.sides > 1:
        nudge, opposite = play_match(bots, piles, "")[0].scores()
    else:
        nudge, opposite = (play_game(bot, piles, "")[0].score() for bot in bots)
    return nudge, opposite


def trials_for(seed: str, names: Sequence[str], number: int) -> list[Trial]:
    """The deals' seeds all start with ``tuning-``: measure on any others."""
    chance = Chance("tuning", seed)
    return [
        Trial(f"tuning-{seed}-{index}", {name: chance.choice((-1, 1)) for name in names})
        for index in range(number)
    ]


def stepped(
    values: Values, trials: Sequence[Trial], scores: Sequence[tuple[int, int]], rate: float
) -> Values:
    """The weights after one round."""
    gains = [nudge - opposite for nudge, opposite in scores]
    scale = math.hypot(*gains) * math.sqrt(len(gains)) or 1
    direction = {
        name: sum(gain * trial.nudge[name] for gain, trial in zip(gains, trials, strict=True)) / scale
        for name in trials[0].nudge
    }
    return nudged(values, direction, rate)


def source_of(values: Values) -> str:
    """The text of game/adviser/tuned.py."""
    return "\n".join(_source_lines(weights_of(values))) + "\n"


def _source_lines(weights: Weights) -> Iterator[str]:
    groups = _groups(weights)
    yield '"""What the adviser plays by. ``python -m game.commands.tune --write`` writes this file."""\n'
    yield "from game.adviser.weights import ("
    yield from (
        f"    {name}," for name in sorted({type(part).__name__ for part in (weights, *groups.values())})
    )
    yield ")\n"
    yield "WEIGHTS = Weights("
    for group, part in groups.items():
        yield f"    {group}={type(part).__name__}("
        yield from (f"        {name}={value:.3g}," for name, value in part._asdict().items())
        yield "    ),"
    yield ")"


def main(argv: Sequence[str] | None = None) -> None:
    parser = Parser(prog="python -m game.commands.tune", description="Tune the adviser's weights.")
    parser.add_argument(
        "--only", nargs="+", default=["*"], metavar="NAME", help="such as area.flag or 'line.*'"
    )
    parser.add_argument("--rounds", type=count, default=20, metavar="N", help="default: 20")
    parser.add_argument(
        "--trials", type=count, default=400, metavar="N", help="of two games each; default: 400"
    )
    parser.add_argument(
        "--seed", default="1", metavar="TEXT", help="another seed gives other deals and nudges"
    )
    add_unlock(parser)
    add_edition(parser)
    add_jobs(parser)
    parser.add_argument("--write", action="store_true", help="rewrite game/adviser/tuned.py after each round")
    args = parser.parse_args(argv)

    try:
        edition, unlocks = chosen_pieces(args)
    except CommandError as error:
        parser.error(str(error))
    values: Values = values_of(tuned.WEIGHTS)
    for pattern in args.only:
        if not any(fnmatchcase(name, pattern) for name in values):
            parser.error(f"no weight is named {pattern!r}; choose from {', '.join(values)}")
    names = [name for name in values if any(fnmatchcase(name, pattern) for pattern in args.only)]
    # With this rate, luck alone moves a weight by a seventh of a spread in a round, however many the trials.
    rate = math.sqrt(args.trials) / 7
    for number in range(1, args.rounds + 1):
        trials = trials_for(f"{args.seed}-{number}", names, args.trials)
        scores = list(run_all(partial(play_trial, values, unlocks, edition=edition.id), trials, args.jobs))
        values = stepped(values, trials, scores, rate)
        mean = statistics.fmean(score for pair in scores for score in pair)
        print(f"Round {number}: mean {mean:.1f} with nudged weights", flush=True)
        if args.write:
            Path(tuned.__file__).write_text(source_of(values), encoding="utf-8")
    for name in names:
        print(f"{name} = {values[name]:.3g}")


if __name__ == "__main__":
    main()
