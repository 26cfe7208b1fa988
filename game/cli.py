"""The ``dorfromantik`` command. Each of its commands is a module in `game.commands`."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.commands import CommandError
from game.commands.arguments import shield_seeds
from game.commands.terminal import Parser, printable

COMMANDS = {
    "play": "open the game in your browser",
    "deal": "print the piles that a seed gives, as a scenario",
    "referee": "play scenario files, and print the outcome of each as JSON",
    "replay": "print the score sheet of a game link, and draw its map",
    "review": "print the costliest moves of a game link",
    "simulate": "let a bot play many deals, and report its scores",
    "campaigns": "let a bot play whole campaigns, and report when each unlock came",
    "puzzles": "find puzzles in self-played games, and print their codes as JSON",
}

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    words = shield_seeds(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names and seeds may be in any script, whatever the terminal can show.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser(words[0] if words else "").parse_args(words)
    try:
        status: int = args.run(args)
        print(end="", flush=True)
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except (CommandError, OSError) as error:
        print(f"dorfromantik {args.command}: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _parser(chosen: str) -> Parser:
    """Only the chosen command is imported, so that none waits for the modules of the others."""
    parser = Parser(prog="dorfromantik", description="An unofficial edition of Dorfromantik: The Board Game.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = import_module(f"game.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _drop_output() -> None:
    """Python flushes once more as it exits, and would report the closed pipe then."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
