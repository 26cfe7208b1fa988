"""``puzzles``: a ladder and a daily pool, from self-played games."""

import argparse
import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence

from game.commands.arguments import whole_number
from game.commands.batch import add_jobs, run_all
from game.commands.puzzle_finding import Find, finds_in
from game.commands.puzzle_tips import TIPS
from game.engine.chance import Chance
from game.puzzles.catalogue import RUNGS
from game.puzzles.puzzle import MAX_GAME

#: Two daily puzzles of one game begin at least so many tiles apart. On the ladder, no game comes twice.
_APART = 2
#: In the pool, a player who never looks ahead has at most this chance.
_MOST_LUCK = 0.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = whole_number(1, MAX_GAME // 2)
    parser.add_argument("--games", type=number, required=True, metavar="N", help="how many games to play")
    parser.add_argument("--first", type=number, default=1, metavar="N", help="the first game's number")
    parser.add_argument("--daily", type=number, default=366, metavar="N", help="the most for the pool")
    parser.add_argument("--no-ladder", action="store_true", help="put every puzzle into the pool")
    add_jobs(parser)


def run(args: argparse.Namespace) -> int:
    games = run_all(finds_in, range(args.first, args.first + args.games), args.jobs)
    finds = [find for game in games for find in game]
    groups = {} if args.no_ladder else choose_ladder(finds)
    pool = choose_pool(finds, [find for group in groups.values() for find in group], args.daily)
    ladder = {tip: [find.code for find in group] for tip, group in groups.items()}
    print(json.dumps({"ladder": ladder, "daily": [find.code for find in pool]}, indent=1))
    return 0


def choose_ladder(finds: Sequence[Find]) -> dict[str, list[Find]]:
    """Each group begins with two tiles on a small map. The last one takes several tips at once."""
    groups: dict[str, list[Find]] = {}
    taken: list[Find] = []
    for tip in TIPS:
        easiest = not groups
        teaching = [find for find in finds if tip in find.tips and (easiest or not find.easy)]
        plain = sorted(teaching, key=lambda f: (f.tiles, len(f.tips), not f.easy, f.placed, f.ways))
        group = _spread(plain, taken, RUNGS // 2)
        deep = sorted(teaching, key=lambda f: (f.tiles != 3, f.easy, len(f.tips), -len(f.kinds), f.placed))
        group += _spread(deep, taken + group, RUNGS - len(group))
        groups[tip] = sorted(group, key=_difficulty)
        taken += group
    hard = [find for find in finds if len(find.tips) > 1 and not find.easy]
    groups["together"] = _spread(sorted(hard, key=_difficulty, reverse=True), taken, RUNGS)[::-1]
    return groups


def choose_pool(finds: Sequence[Find], taken: Sequence[Find], count: int) -> list[Find]:
    """The richest, shuffled so that the puzzles of one game lie far apart."""
    fit = [find for find in finds if not find.easy and find.luck <= _MOST_LUCK]
    chosen = _spread(
        sorted(fit, key=lambda f: (-f.tiles - len(f.kinds), f.ways, f.luck)), taken, count, _APART
    )
    sizes, seen, chance = Counter(find.game for find in chosen), Counter[int](), Chance("pool")
    offsets = {game: chance.between(0, 1) for game in sorted(sizes)}
    places = {}
    for find in chance.shuffled(chosen):
        places[find] = (seen[find.game] + offsets[find.game]) / sizes[find.game]
        seen[find.game] += 1
    return sorted(chosen, key=places.__getitem__)


def _difficulty(find: Find) -> tuple[float, ...]:
    return find.tiles, not find.easy, -find.luck, len(find.kinds), find.placed


def _spread(finds: Iterable[Find], taken: Sequence[Find], count: int, apart: float = math.inf) -> list[Find]:
    """The first so many, leaving out any whose position is too like another's."""
    chosen: list[Find] = []
    for find in finds:
        others = (other for other in (*taken, *chosen) if other.game == find.game)
        if len(chosen) < count and all(abs(other.placed - find.placed) >= apart for other in others):
            chosen.append(find)
    return chosen
