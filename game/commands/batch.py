"""Many games at once: on all cores, in a fixed order, with a progress bar."""

import argparse
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from game.commands import CommandError
from game.commands.arguments import whole_number
from game.commands.bots import BOTS

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

MAX_COUNT = 1_000_000
DEFAULT_BOT = "adviser"
_BAR = 30

#: An argument that says how many.
count = whole_number(1, MAX_COUNT)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=count, default=_cores(), metavar="N", help="processes to use (default: all cores)"
    )


def add_bot(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bot",
        choices=BOTS,
        default=DEFAULT_BOT,
        help="who plays (default: %(default)s, as behind the hint)",
    )


def make_folder(path: Path) -> None:
    """Make the folder for records before the games are played, so that a wrong path wastes no time."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"{path}: cannot be made a folder: {error.strerror}") from None


def run_all(work: Callable[[Job], Outcome], jobs: Sequence[Job], processes: int) -> Iterator[Outcome]:
    """The outcome of each job, in the jobs' order however many processes share them."""
    processes = min(processes, len(jobs), _cores())
    if processes <= 1:
        yield from _with_progress(map(work, jobs), len(jobs))
        return
    # Ctrl-C is for this process alone, which ends the others as it leaves the block.
    with multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from _with_progress(pool.imap(work, jobs), len(jobs))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _with_progress(outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    """The bar is drawn on standard error, and only for a person who is watching."""
    if not sys.stderr.isatty():
        yield from outcomes
        return
    start = time.monotonic()
    _draw(0, total, "")
    try:
        for done, outcome in enumerate(outcomes, 1):
            minutes, seconds = divmod(round((time.monotonic() - start) * (total - done) / done), 60)
            _draw(done, total, f", {minutes}:{seconds:02} left")
            yield outcome
    finally:
        print("\r" + " " * (_BAR + 36), end="\r", file=sys.stderr, flush=True)


def _draw(done: int, total: int, note: str) -> None:
    bar = "#" * (_BAR * done // total)
    print(f"\r[{bar:-<{_BAR}}] {done}/{total}{note}  ", end="", file=sys.stderr, flush=True)
