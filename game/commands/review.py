"""``review``: what each move of a game link cost."""

import argparse
import json
from collections.abc import Iterator, Sequence

from game.adviser.contrast import contrast
from game.adviser.review import Verdict, costliest, lost, verdicts
from game.adviser.search import answer
from game.commands.links import add_link, game_of
from game.engine.game import Game
from game.engine.match import Match
from game.text import Text
from game.text.terms import SIDE_NAMES
from game.ui.coach.verdicts import explanation, headline, within_reach


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_link(parser)
    parser.add_argument("--json", action="store_true", help="print every move's loss as JSON")


def run(args: argparse.Namespace) -> int:
    t = Text(args.language)
    positions = (link := game_of(args)).record.positions()
    # Of a round that is not over, a link must not give away what one side has done.
    made = len(positions) - 1
    if isinstance(end := link.game, Match):
        made = next(
            n for n, match in enumerate(positions) if isinstance(match, Match) and match.round == end.round
        )
    found = list(verdicts(positions[0], link.record.moves[:made]))
    sides = [(game, [v for v in found if v.side == n]) for n, game in enumerate(positions[made].sides)]
    if args.json:
        moves = [
            {"move": str(v.move), "best": str(v.best), "loss": v.loss or 0, "expected": round(v.expected, 1)}
            | ({"side": ("red", "blue")[v.side]} if sides[1:] else {})
            for v in found
        ]
        both = (
            {"sides": [{"score": game.score(), "lost": lost(own)} for game, own in sides]}
            if sides[1:]
            else {}
        )
        print(json.dumps({"score": sides[0][0].score(), "lost": lost(found), "moves": moves, **both}))
    else:
        names = [f"{t(name)}: " for name in SIDE_NAMES] if sides[1:] else [""]
        print(
            *(name + "\n".join(_words(t, *side)) for name, side in zip(names, sides, strict=True)), sep="\n\n"
        )
    return 0


def _words(t: Text, game: Game, own: Sequence[Verdict]) -> Iterator[str]:
    yield f"{t.plural('{n} point.', '{n} points.', n=game.score())} {t(within_reach(lost(own)))}"
    for verdict in costliest(own):
        reasons = answer(contrast(verdict.game, verdict.offers, verdict.best, verdict.move))
        title = t("Move {n}", n=verdict.number + 1)
        yield f"\n{title} ({verdict.move} → {verdict.best}). {t(headline(verdict))}"
        yield f"  {explanation(t, verdict, reasons)}"
