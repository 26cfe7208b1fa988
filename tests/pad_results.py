"""Kept results of the score pad, for tests."""

from game.campaign.pad_result import PadResult
from game.editions.registry import DEFAULT, named
from tests.campaigns import NOW, nth_id, pad_of


def result(n, *totals, names=None):
    """The nth: of the base game with one total, and of the Duel with two."""
    edition = named("duel") if totals[1:] else DEFAULT
    unlocks = edition.all if totals[1:] else frozenset()
    pads = tuple(map(pad_of, totals))
    return PadResult(nth_id(n), nth_id(n), edition, unlocks, names or ("",) * len(pads), pads, NOW + n)


def totals_in(saves):
    """Of each kept result, the newest first."""
    return [[pad.total for pad in kept.pads] for kept in saves.results.newest_first()]
