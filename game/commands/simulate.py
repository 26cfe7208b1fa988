"""Let a bot play many deals, and report its scores."""

import argparse
import json
import operator
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from game.commands import CommandError
from game.commands.arguments import add_edition, add_seed, add_unlock, chosen_pieces, read_file
from game.commands.batch import DEFAULT_BOT, add_bot, add_jobs, count, make_folder, run_all
from game.commands.bots import BOTS, play_game, play_match
from game.commands.terminal import printable
from game.editions.registry import name_of, named
from game.engine.game import Deal
from game.engine.score import totals
from game.engine.tiles import NAMES, Tile
from game.formats.scenario import Scenario, read_tiles, write_scenario
from game.text import Text
from game.text.terms import SIDE_NAMES

#: The most tiles that a file for ``--tiles`` may hold. Its records stay within the limits of a scenario.
MAX_TILES = 1000


class _Setup(NamedTuple):
    #: One for each map: red's first.
    bots: tuple[str, ...]
    seed: str
    #: By its id, so that it can be sent to another process.
    edition: str
    unlocks: frozenset[str]
    #: The tiles of a first game.
    tiles: tuple[Tile, ...]

    def deal(self, seed: str) -> Deal:
        edition = named(self.edition)
        return edition.shuffle(
            seed, edition.pieces(self.unlocks, edition.first_game._replace(tiles=self.tiles))
        )


class _Played(NamedTuple):
    #: The score lines of each map.
    maps: tuple[dict[str, int], ...]
    seconds: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games", required=True, type=count, metavar="N", help="play the deals TEXT-1 to TEXT-N"
    )
    add_seed(parser)
    add_bot(parser)
    parser.add_argument(
        "--rival", choices=BOTS, help=f"with --edition duel: who plays blue (default: {DEFAULT_BOT})"
    )
    add_unlock(parser)
    add_edition(parser)
    parser.add_argument(
        "--tiles", metavar="FILE", help='JSON with "landscape" and "tasks" in place of the first-game tiles'
    )
    parser.add_argument("--records", type=Path, metavar="DIR", help="write each game there as a scenario")
    add_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print the scores as JSON, not a summary")


def run(args: argparse.Namespace) -> int:
    setup = _setup(args)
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
    if args.json:
        scores, *rivals = _scores(games)
        report = {"games": len(scores), "mean": statistics.fmean(scores), "scores": scores}
        print(json.dumps(report | {"rival_scores": rivals[0]} if rivals else report))
    else:
        print(_summary(setup, games))
    return 0


def _setup(args: argparse.Namespace) -> _Setup:
    edition, unlocks = chosen_pieces(args)
    if args.rival and edition.sides == 1:
        raise CommandError(
            f"the {edition.id} edition has one map, and no rival: --rival needs --edition duel"
        )
    tiles = edition.first_game.tiles
    if args.tiles is not None:
        tiles = read_file(args.tiles, partial(read_tiles, edition=edition))
    bots = (args.bot, args.rival or DEFAULT_BOT)[: edition.sides]
    setup = _Setup(bots, args.seed, edition.id, unlocks, tiles)
    if fault := _fault_of(setup):
        raise CommandError(f"{args.tiles}: {fault}")
    return setup


def _fault_of(setup: _Setup) -> str:
    """Why these tiles cannot be dealt, or nothing."""
    if len(setup.tiles) > MAX_TILES:
        return f"it holds more than {MAX_TILES} tiles"
    piles = setup.deal(setup.seed)
    for type, tiles in Counter(tile.task for tile in piles.tasks).items():
        if tiles > (markers := len(piles.markers.get(type, ()))):
            name = NAMES.get(type, f"task={type}")
            return f"there are {tiles} {name} Task tiles, but only {markers} markers for them"
    return ""


def _play(setup: _Setup, number: int) -> tuple[_Played, str]:
    """One game, and its scenario."""
    seed, start = f"{setup.seed}-{number}", time.process_time()
    piles, bots = setup.deal(seed), [BOTS[name] for name in setup.bots]
    end, moves = play_match(bots, piles, seed) if piles.sides > 1 else play_game(bots[0], piles, seed)
    played = _Played(tuple(totals(side.score_lines()) for side in end.sides), time.process_time() - start)
    return played, write_scenario(Scenario(piles, moves), named(setup.edition))


def _scores(games: Sequence[_Played]) -> list[list[int]]:
    """For each map, its score in each game."""
    maps = zip(*(played.maps for played in games), strict=True)
    return [[sum(lines.values()) for lines in own] for own in maps]


def _summary(setup: _Setup, games: Sequence[_Played]) -> str:
    """A table with a column for each map."""
    scores, seed, t = _scores(games), printable(setup.seed), Text()
    maps = [Counter[str]() for _ in scores]
    for played in games:
        for lines, more in zip(maps, played.maps, strict=True):
            lines.update(more)
    rows = [
        ("Bot", *setup.bots),
        ("Games", str(len(games))),
        ("Mean", *map(_mean, scores)),
        ("Median", *(f"{statistics.median(own):g}" for own in scores)),
        ("Lowest", *(f"{min(own)} (seed {seed}-{own.index(min(own)) + 1})" for own in scores)),
        ("Highest", *(f"{max(own)} (seed {seed}-{own.index(max(own)) + 1})" for own in scores)),
        ("Seconds a game", f"{statistics.fmean(played.seconds for played in games):.2f}"),
        ("",),
        ("Mean points from",),
        *(
            (f"  {t(name_of(id))}", *(f"{lines[id] / len(games):5.1f}" for lines in maps))
            for id, _ in sum(maps, Counter[str]()).most_common()
        ),
    ]
    if len(scores) > 1:
        rows = [("", *map(t, SIDE_NAMES)), *rows[:2], *_wins(*scores), *rows[2:]]
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _mean(scores: Sequence[int]) -> str:
    mean = f"{statistics.fmean(scores):.1f}"
    if len(scores) > 1:
        mean += f" (standard error {statistics.stdev(scores) / len(scores) ** 0.5:.1f})"
    return mean


def _wins(red: Sequence[int], blue: Sequence[int]) -> list[tuple[str, ...]]:
    wins = sum(map(operator.gt, red, blue)), sum(map(operator.lt, red, blue))
    return [("Wins", *(f"{n} ({n / len(red):.1%})" for n in wins)), ("Draws", str(len(red) - sum(wins)))]
