"""Arguments that several commands take: seeds, unlocks and files."""

import argparse
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from game.commands import CommandError
from game.editions.edition import Edition
from game.editions.registry import DEFAULT, EDITIONS, named
from game.formats.reading import ReadError, decode
from game.formats.scenario import MAX_SCENARIO, ScenarioError

T = TypeVar("T")


def typed_text(argument: str) -> str:
    """An argument as it was typed, even if it is UTF-8 and the locale says ASCII."""
    if not any("\udc80" <= char <= "\udcff" for char in argument):
        return argument.strip()
    return os.fsencode(argument).decode("utf-8", "surrogateescape").strip()


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """The type of an argument that is a number in this range."""

    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text)) <= most:
                return number
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number from {least} to {most}")

    return read


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        required=True,
        type=typed_text,
        metavar="TEXT",
        help="any text; letter case and surrounding spaces make no difference",
    )


def shield_seeds(words: Sequence[str]) -> list[str]:
    """Put a space before each seed, or argparse would take one that starts with a dash for an option."""
    shielded: list[str] = []
    for word in words:
        if shielded[-1:] == ["--seed"]:
            shielded[-1] = f"--seed= {word}"
        elif word.startswith("--seed="):
            shielded.append(word.replace("=", "= ", 1))
        else:
            shielded.append(word)
    return shielded


class _Unlock(argparse.Action):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        ids = set(values.lower().replace(",", " ").split())
        if unknown := ids - {"all", *(id for edition in EDITIONS for id in named(edition).unlocks)}:
            parser.error(f"unknown unlock {min(unknown)!r}; choose from all, {', '.join(DEFAULT.unlocks)}")
        namespace.unlock |= ids


def add_unlock(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--unlock",
        action=_Unlock,
        default=frozenset(),
        metavar="all|ID,ID...",
        help="pieces to add to those of a first game: a card's id, box-1, box-2, or heart-1 to heart-3",
    )


def add_edition(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--edition", type=str.lower, choices=EDITIONS, default=DEFAULT.id, help="default: %(default)s"
    )
    parser.add_argument("--points-of-interest", action="store_true", help="with --edition duel: that module")


def chosen_pieces(args: argparse.Namespace) -> tuple[Edition, frozenset[str]]:
    """The edition and the unlocks that the arguments name."""
    edition = named(getattr(args, "edition", DEFAULT.id))
    module = ["points-of-interest"] * getattr(args, "points_of_interest", False)
    unlocks = edition.named((*args.unlock, *module))
    if lacking := unlocks - edition.unlocks.keys():
        raise CommandError(f"the {edition.id} edition has no {min(lacking)}")
    return edition, unlocks


def read_file(path: str | os.PathLike[str], parse: Callable[[str], T]) -> T:
    """Parse a scenario, or a part of one. Whatever goes wrong, the message names the file."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_SCENARIO + 1)
        if len(data) > MAX_SCENARIO:
            raise ReadError("too-large")
        return parse(decode(data))
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from None
    except ReadError as error:
        raise CommandError(f"{path}: {ScenarioError.unreadable(error)}") from None
    except ScenarioError as error:
        raise CommandError(f"{path}: {error}") from None
