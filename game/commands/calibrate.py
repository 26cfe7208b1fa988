"""Fit the review's factors by least squares: ``python -m game.commands.calibrate --help``. It needs NumPy.

The losses are fitted to the final scores of whole games. What a position promises is then fitted to the
points that came, with the losses that were still to come added back.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.adviser import fitted
from game.adviser.prospects import Prospects, Shortfall, dot, has_flags
from game.adviser.review import Evidence, mover, weigh, worth_of
from game.adviser.search import answer
from game.commands.batch import add_jobs, count, run_all
from game.commands.careless import careless_game
from game.commands.terminal import Parser
from game.editions.registry import DEFAULT, deal
from game.engine.chance import Chance

#: An edition and its unlocks, and for every how many first games it is played once. None is any half of them.
KINDS: dict[str, tuple[str, Sequence[str] | None, int]] = {
    "first": ("classic", (), 1),
    "short": ("short", (), 3),
    "everything": ("classic", list(DEFAULT.unlocks), 8),
    "some": ("classic", None, 15),
    "duel": ("duel", (), 15),
    "picks": ("duel", ("points-of-interest",), 15),
}


class Moment(NamedTuple):
    score: int
    behind: float
    evidence: Evidence | None


class Side(NamedTuple):
    kind: str
    moments: list[Moment]
    score: int
    flags: bool = True


def play(job: tuple[str, int]) -> list[Side]:
    """The deals' seeds all start with ``tuning-``: measure on any others."""
    kind, seed = job[0], "tuning-review-{}-{}".format(*job)
    (edition, unlocks, _), chance = KINDS[kind], Chance("unlocks", seed)
    if unlocks is None:
        unlocks = [id for id in sorted(DEFAULT.unlocks) if chance.below(2)]
    moments: tuple[list[Moment], ...] = [], []
    for position, rated, move in careless_game(deal(seed, unlocks, edition), seed):
        side, game, _ = mover(position)
        behind = rated[0].worth - worth_of(rated, move)
        moments[side].append(Moment(game.score(), behind, answer(weigh(game, rated, behind))))
    return [
        Side(kind, moments[n], end.score(), has_flags(end)) for n, end in enumerate(position.play(move).sides)
    ]


def fit_loss(sides: Sequence[Side]) -> Shortfall:
    """Each kind of game has a faultless score of its own, and counts by how closely its scores lie."""
    kinds = [kind for kind, (_, unlocks, _) in KINDS.items() if unlocks is not None]
    rows, scores = [], []
    for kind, moments, score, _ in (side for side in sides if side.kind in kinds):
        spread = np.std([other.score for other in sides if other.kind == kind]) + 1
        short = np.sum([moment.evidence.shortfall for moment in moments if moment.evidence], axis=0)
        rows.append(np.array([*-short, *(kind == other for other in kinds)]) / spread)
        scores.append((score + sum(moment.behind for moment in moments if not moment.evidence)) / spread)
    return Shortfall._make(np.linalg.lstsq(np.array(rows), np.array(scores))[0][: len(Shortfall._fields)])


def fit_to_come(sides: Sequence[Side], loss: Shortfall) -> Prospects:
    rows, points = [], []
    for _, moments, final, _ in sides:
        faultless = float(final)
        for score, behind, evidence in reversed(moments):
            faultless += dot(loss, evidence.shortfall) if evidence else behind
            if evidence:
                rows.append(evidence.prospects)
                points.append(faultless - score)
    return Prospects._make(np.linalg.lstsq(np.array(rows), np.array(points))[0])


def source_of(loss: Shortfall, to_come: Mapping[bool, Prospects]) -> str:
    """The text of game/adviser/fitted.py."""

    def written(factors: Shortfall | Prospects, indent: str = "") -> str:
        fields = (
            f"{indent}    {name}={round(value, 4) + 0:.3g},\n" for name, value in factors._asdict().items()
        )
        return f"{type(factors).__name__}(\n{''.join(fields)}{indent})"

    sets = "".join(f"    {flags}: {written(factors, '    ')},\n" for flags, factors in to_come.items())
    return (
        '"""What the review counts by. ``python -m game.commands.calibrate --write`` writes this file."""\n\n'
        "from game.adviser.prospects import Prospects, Shortfall\n\n"
        f"LOSS = {written(loss)}\n#: By whether the game has flags.\nTO_COME = {{\n{sets}}}\n"
    )


def fit(sides: Sequence[Side]) -> str:
    loss = fit_loss(sides)
    alike = {flags: [side for side in sides if side.flags == flags] for flags in (True, False)}
    return source_of(loss, {flags: fit_to_come(own, loss) for flags, own in alike.items()})


def main(argv: Sequence[str] | None = None) -> None:
    parser = Parser(prog="python -m game.commands.calibrate", description="Fit the review's factors.")
    parser.add_argument("--games", type=count, default=300, metavar="N", help="first games; default: 300")
    add_jobs(parser)
    parser.add_argument("--write", action="store_true", help="rewrite game/adviser/fitted.py")
    args = parser.parse_args(argv)
    jobs = [(kind, n) for kind, (*_, every) in KINDS.items() for n in range(0, args.games, every)]
    source = fit([side for game in run_all(play, jobs, args.jobs) for side in game])
    if args.write:
        Path(fitted.__file__).write_text(source, encoding="utf-8")
    print(source, end="")


if __name__ == "__main__":
    main()
