"""A game link as an argument."""

import argparse

from game.commands import CommandError
from game.commands.arguments import typed_text
from game.formats.link import GameLink, LinkError, PuzzleLink, read_link
from game.text import LANGUAGES, Text


def add_link(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", nargs="+", type=typed_text, metavar="LINK", help="a game link, in quotes")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: %(default)s")


def game_of(args: argparse.Namespace) -> GameLink:
    t = Text(args.language)
    try:
        link = read_link(" ".join(args.link))
    except LinkError as error:
        raise CommandError(t(error.message)) from None
    if isinstance(link, PuzzleLink):
        raise CommandError(t("This link holds a puzzle. Open it in the game."))
    if not isinstance(link, GameLink):
        raise CommandError(
            t("This link holds a deal, but no moves. Share a game to get a link with its moves.")
        )
    return link
