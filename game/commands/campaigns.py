"""Let a bot play whole campaigns, and report when each unlock came."""

import argparse
import json
import statistics
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.adviser import aims, levels
from game.campaign.campaign import Campaign
from game.campaign.scoring import credit_game
from game.commands.arguments import add_seed
from game.commands.batch import add_bot, add_jobs, count, make_folder, run_all
from game.commands.bots import BOTS, play_game
from game.editions.registry import DEFAULT, deal, name_of
from game.engine.chance import Chance
from game.engine.game import Game, Pick
from game.engine.moves import Move
from game.formats.scenario import Scenario, write_scenario
from game.text import Text

_BOXES = tuple(f"box-{number}" for number in DEFAULT.boxes)
#: The goal of a campaign: every hex is reached, and all five boxes are open.
COMPLETE = "complete"


class Played(NamedTuple):
    """One game of a campaign."""

    seed: str
    unlocks: frozenset[str]
    moves: tuple[Move, ...]
    score: int
    #: The unlocks that it brought, the boxes that it opened, and `COMPLETE` if it reached that goal.
    brought: frozenset[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--campaigns", type=count, default=5, metavar="N", help="how many (default: 5)")
    add_seed(parser)
    parser.add_argument(
        "--games",
        type=count,
        default=30,
        metavar="N",
        help="end a campaign after so many games, even with something still locked (default: 30)",
    )
    add_bot(parser)
    parser.add_argument(
        "--for-points", action="store_true", help="the adviser does not play for the cards in view"
    )
    parser.add_argument("--records", type=Path, metavar="DIR", help="write each game there as a scenario")
    add_jobs(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON, not a table")


def run(args: argparse.Namespace) -> int:
    if args.records:
        make_folder(args.records)
    seeds = [f"{args.seed}-{number}" for number in range(1, args.campaigns + 1)]
    play = partial(play_campaign, args.bot, args.games, for_points=args.for_points)
    campaigns = list(run_all(play, seeds, args.jobs))
    if args.records:
        for number, games in enumerate(campaigns, 1):
            for index, played in enumerate(games, 1):
                text = write_scenario(Scenario(deal(played.seed, played.unlocks), played.moves))
                (args.records / f"campaign-{number}-game-{index:02}.json").write_text(text + "\n", "utf-8")
    arrivals = [_arrivals(games) for games in campaigns]
    if args.json:
        reports = [
            {"scores": [played.score for played in games], "unlocked": came}
            for games, came in zip(campaigns, arrivals, strict=True)
        ]
        print(json.dumps({"median": _median(arrivals, COMPLETE), "campaigns": reports}))
    else:
        print("\n".join(_table(arrivals, [len(games) for games in campaigns])))
    return 0


def play_campaign(bot: str, most_games: int, seed: str, for_points: bool = False) -> list[Played]:
    """Play until everything is unlocked, by the same rules as the campaign sheet on screen."""
    campaign = Campaign(DEFAULT, "")
    games: list[Played] = []
    while len(games) < most_games and campaign.unlocks != DEFAULT.unlocks.keys():
        id, unlocks = f"{seed}-{len(games) + 1}", campaign.unlocks
        player = partial(_aiming, unlocks) if BOTS[bot] is levels.adviser and not for_points else BOTS[bot]
        game, moves = play_game(player, deal(id, unlocks), id)
        campaign = _spend(credit_game(campaign, id, DEFAULT.result(game), unlocks, now=0))
        games.append(Played(id, unlocks, moves, game.score(), _reached(campaign.unlocks) - _reached(unlocks)))
    return games


def _aiming(
    unlocks: frozenset[str], game: Game, offers: tuple[Pick, ...], chance: Chance
) -> Generator[None, None, tuple[Move, ...]]:
    return levels.adviser(game, offers, chance, aims.weights_for(DEFAULT, unlocks, game))


def _spend(campaign: Campaign) -> Campaign:
    """Cross the circles, always towards the nearest hex or heart, and at last whichever are left."""
    while campaign.left:
        crossed = campaign.crossed + campaign.draft
        routes = [
            route
            for goal in (*DEFAULT.track.hexes, *DEFAULT.track.hearts)
            if (route := DEFAULT.track.route(crossed, goal))
        ]
        campaign = campaign.cross(min(routes, key=len, default=campaign.crossable())[0])
    return campaign.confirm()


def _reached(unlocks: frozenset[str]) -> frozenset[str]:
    reached = unlocks.union(f"box-{number}" for number in DEFAULT.open_boxes(unlocks))
    return reached | {COMPLETE} if reached.issuperset((*DEFAULT.track.hexes, *_BOXES)) else reached


def _arrivals(games: Sequence[Played]) -> dict[str, int]:
    """The number of the game that brought each thing."""
    return {id: number for number, played in enumerate(games, 1) for id in sorted(played.brought)}


def _median(arrivals: Sequence[dict[str, int]], id: str) -> float | None:
    """What never came counts as later than all else. None if the median is among those."""
    median = statistics.median(came.get(id, float("inf")) for came in arrivals)
    return median if median < float("inf") else None


def _table(arrivals: Sequence[dict[str, int]], lengths: Sequence[int]) -> Iterator[str]:
    t = Text()
    ids = sorted(
        dict.fromkeys((*_BOXES, *DEFAULT.unlocks)), key=lambda id: _median(arrivals, id) or float("inf")
    )
    labels = {**{id: t(name_of(id)) for id in ids}, COMPLETE: "Every hex and all five boxes"}
    width = max(map(len, labels.values()))

    def row(label: str, cells: Sequence[object], last: object = "") -> str:
        return f"{label:{width}}{''.join(f'{cell:>4}' for cell in cells)}{last:>8}".rstrip()

    yield "The game that brought each unlock (- if none did)\n"
    yield row("Campaign", range(1, len(arrivals) + 1), "Median")
    for id, label in labels.items():
        median = _median(arrivals, id)
        yield row(label, [came.get(id, "-") for came in arrivals], f"{median:g}" if median else "-")
    yield row("Games played", lengths)
