"""``replay``: the score sheet and the map of a game link."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.art.palette import LIGHT
from game.commands import CommandError
from game.commands.links import add_link, game_of
from game.commands.terminal import printable
from game.editions.card import scoring_cards
from game.editions.edition import Edition
from game.editions.registry import name_of
from game.engine.game import Game
from game.engine.match import Match
from game.engine.score import ScoreLine
from game.formats.link import GameLink
from game.landscape.map import map_svg
from game.text import Text
from game.text.terms import SIDE_NAMES, TYPE_NAMES
from game.ui.core.names import dotted, remarks_on


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_link(parser)
    parser.add_argument("--svg", type=Path, metavar="FILE", help="also write the map there")


def run(args: argparse.Namespace) -> int:
    t, link = Text(args.language), game_of(args)
    # Of a round that is not over, a link must not give away what one side has done.
    record, sides = link.record, link.game.opening if isinstance(link.game, Match) else link.game.sides
    if args.svg:
        for side, end in zip(sides, ("-red", "-blue") if record.is_match else ("",), strict=True):
            _draw(
                side,
                args.svg.with_name(args.svg.stem + end + args.svg.suffix) if end else args.svg,
                record.seed,
            )
    print(*_heading(link, t), "", sep="\n")
    for index, side in enumerate(sides):
        corner = t(SIDE_NAMES[index]) if record.is_match else ""
        print(*_sheet(corner, record.edition, side.score_lines(), t), "", sep="\n")
    if record.score is None:
        print(
            t.plural(
                "The game is not over. This is the score after {n} tile.",
                "The game is not over. This is the score after {n} tiles.",
                n=len(sides[0].board.tiles),
            )
        )
    elif record.blue_score is None:
        print(t("Title: {title}", title=t(record.edition.rank(record.score).name)))
    elif record.score == record.blue_score:
        print(t("It is a draw (house rule)."))
    else:
        print(t("{name} wins!", name=SIDE_NAMES[record.blue_score > record.score]))
    return 0


def _draw(game: Game, path: Path, title: str) -> None:
    try:
        path.write_bytes(map_svg(game.board, LIGHT, scoring_cards(game), title=title).encode())
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from None


def _heading(link: GameLink, t: Text) -> Iterator[str]:
    record = link.record
    seed = printable(record.seed)
    yield t("Daily deal of {day}", day=record.day) if record.day else t("Seed: {seed}", seed=seed)
    if any(record.players):
        yield t("Players: {names}", names=", ".join(filter(None, record.players)))
    if record.mode in ("daily", "challenge"):
        yield t("Undos: {undos}. Hints: {hints}.", undos=record.undos, hints=record.hints)
    if record.remarks:
        yield dotted(*remarks_on(t, record))
    if record.rival:
        yield t("Score to beat: {score}", score=record.rival.score)


def _sheet(corner: str, edition: Edition, lines: Sequence[ScoreLine], t: Text) -> Iterator[str]:
    """As on the printed pad: a column for each terrain, and a row for each way to score."""
    types = edition.task_types
    rows = [[corner, *(t(TYPE_NAMES[type]) for type in types), t("Total")]]
    for id in dict.fromkeys((*edition.score_lines, *(line.id for line in lines))):
        own = [line for line in lines if line.id == id]
        points = (sum(line.points for line in own if line.terrain == terrain) for terrain in types)
        rows.append([t(name_of(id)), *(str(n or "") for n in points), _sum(own)])
    rows.append([t("Total"), *[""] * len(types), _sum(lines)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join((name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])))


def _sum(lines: Sequence[ScoreLine]) -> str:
    return str(sum(line.points for line in lines))
