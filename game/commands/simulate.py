"""Let a bot play many deals, and report its scores."""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.commands import CommandError
from game.commands.arguments import add_seed, add_unlock, chosen_pieces, read_file
from game.commands.batch import add_bot, add_jobs, count, make_folder, run_all
from game.commands.bots import BOTS, play_game
from game.commands.terminal import printable
from game.editions.registry import DEFAULT, name_of
from game.engine.game import Deal
from game.engine.score import totals
from game.engine.tiles import NAMES, Tile
from game.formats.scenario import Scenario, read_tiles, write_scenario
from game.text import Text

#: The most tiles that a file for ``--tiles`` may hold. Its records stay within the limits of a scenario.
MAX_TILES = 1000


class _Setup(NamedTuple):
    bot: str
    seed: str
    unlocks: frozenset[str]
    #: The tiles of a first game.
    tiles: tuple[Tile, ...]

    def deal(self, seed: str) -> Deal:
        return DEFAULT.shuffle(
            seed, DEFAULT.pieces(self.unlocks, DEFAULT.first_game._replace(tiles=self.tiles))
        )


class _Played(NamedTuple):
    lines: dict[str, int]
    seconds: float

    @property
    def score(self) -> int:
        return sum(self.lines.values())


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games", required=True, type=count, metavar="N", help="play the deals TEXT-1 to TEXT-N"
    )
    add_seed(parser)
    add_bot(parser)
    add_unlock(parser)
    parser.add_argument(
        "--tiles", metavar="FILE", help='JSON with "landscape" and "tasks" in place of the first-game tiles'
    )
    parser.add_argument("--records", type=Path, metavar="DIR", help="write each game there as a scenario")
    add_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print the scores as JSON, not a summary")


def run(args: argparse.Namespace) -> int:
    tiles = DEFAULT.first_game.tiles if args.tiles is None else read_file(args.tiles, read_tiles)
    setup = _Setup(args.bot, args.seed, chosen_pieces(args)[1], tiles)
    if fault := _fault_of(setup):
        raise CommandError(f"{args.tiles}: {fault}")
    if args.records:
        make_folder(args.records)
    games = []
    for number, (played, record) in enumerate(
        run_all(partial(_play, setup), range(1, args.games + 1), args.jobs), 1
    ):
        games.append(played)
        if args.records:
            name = f"game-{number:0{max(4, len(str(args.games)))}}.json"
            (args.records / name).write_text(record + "\n", encoding="utf-8")
    scores = [played.score for played in games]
    if args.json:
        print(json.dumps({"games": len(scores), "mean": statistics.fmean(scores), "scores": scores}))
    else:
        print(_summary(setup, games))
    return 0


def _fault_of(setup: _Setup) -> str:
    """Why these tiles cannot be dealt, or nothing."""
    if len(setup.tiles) > MAX_TILES:
        return f"it holds more than {MAX_TILES} tiles"
    piles = setup.deal(setup.seed)
    for terrain, tiles in Counter(tile.task for tile in piles.tasks).items():
        if tiles > (markers := len(piles.markers[terrain])):
            return f"there are {tiles} {NAMES[terrain]} Task tiles, but only {markers} markers for them"
    return ""


def _play(setup: _Setup, number: int) -> tuple[_Played, str]:
    """One game, and its scenario."""
    seed, start = f"{setup.seed}-{number}", time.process_time()
    piles = setup.deal(seed)
    game, moves = play_game(BOTS[setup.bot], piles, seed)
    played = _Played(totals(game.score_lines()), time.process_time() - start)
    return played, write_scenario(Scenario(piles, moves))


def _summary(setup: _Setup, games: Sequence[_Played]) -> str:
    scores, seed, t = [played.score for played in games], printable(setup.seed), Text()
    mean = f"{statistics.fmean(scores):.1f}"
    if len(scores) > 1:
        mean += f" (standard error {statistics.stdev(scores) / len(scores) ** 0.5:.1f})"
    lines: Counter[str] = Counter()
    for played in games:
        lines.update(played.lines)
    rows = [
        ("Bot", setup.bot),
        ("Games", str(len(games))),
        ("Mean", mean),
        ("Median", f"{statistics.median(scores):g}"),
        ("Lowest", f"{min(scores)} (seed {seed}-{scores.index(min(scores)) + 1})"),
        ("Highest", f"{max(scores)} (seed {seed}-{scores.index(max(scores)) + 1})"),
        ("Seconds a game", f"{statistics.fmean(played.seconds for played in games):.2f}"),
        ("", ""),
        ("Mean points from", ""),
        *((f"  {t(name_of(id))}", f"{points / len(games):5.1f}") for id, points in lines.most_common()),
    ]
    width = max(len(label) for label, _ in rows)
    return "\n".join(f"{label:{width}}  {value}".rstrip() for label, value in rows)
