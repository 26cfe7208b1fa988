"""Crediting a result to a campaign, exactly once, and correcting the last one from the score pad."""

from collections.abc import Collection

from game.campaign.campaign import Campaign, Entry, reveals_of
from game.campaign.pad import Pad, faults, result_of
from game.campaign.refusal import Refused
from game.campaign.result import Result, progress
from game.content import boxes, track
from game.content.ranks import rank_of


def credit_game(campaign: Campaign, id: str, result: Result, unlocks: Collection[str], now: int) -> Campaign:
    """Credit a game that was played on screen and began with these unlocks. A second time changes nothing.

    Circles that a pad entry gave in the meantime are simply added to.
    """
    if campaign.has(id):
        return campaign
    campaign = _credit(campaign, Entry(id, "screen", result.total, now), result, unlocks)
    return campaign._replace(game="") if campaign.game == id else campaign


def enter_pad(campaign: Campaign, id: str, pad: Pad, now: int) -> Campaign:
    """Credit a game that was played on the table with the present unlocks. The same id counts once."""
    if campaign.has(id):
        return campaign
    campaign.require_spent()
    for fault in faults(pad, campaign.unlocks):
        raise Refused(fault.cause, **fault.values)
    result = result_of(pad, campaign.unlocks)
    return _credit(campaign, Entry(id, "pad", result.total, now, pad=pad), result, campaign.unlocks)


def correctable(campaign: Campaign) -> Entry | None:
    """The last result, if it came from the pad. Earlier ones have had later games built on them."""
    return campaign.entries[-1] if campaign.entries and campaign.entries[-1].pad is not None else None


def unlocks_before(campaign: Campaign) -> frozenset[str]:
    """The unlocks that the last pad entry was played with."""
    entry = _last_pad(campaign)
    since = set(track.rewards(campaign.crossed)) - set(track.rewards(campaign.crossed[: entry.crossed]))
    free_cards = boxes.with_free_cards(since) - since
    return campaign.unlocks.difference(entry.earned, since, free_cards)


def withdraw_pad(campaign: Campaign, id: str) -> Campaign:
    """Strike the last pad entry, with all that it brought. Naming it makes a double click strike one."""
    if not campaign.has(id):
        return campaign
    entry = _last_pad(campaign)
    if entry.id != id:
        raise Refused("not-correctable")
    unlocks = unlocks_before(campaign)
    still_true = reveals_of(unlocks)
    return campaign._replace(
        unlocks=unlocks,
        crossed=campaign.crossed[: entry.crossed],
        draft=(),
        circles=0,
        reveals=tuple(reveal for reveal in campaign.reveals if reveal in still_true),
        entries=campaign.entries[:-1],
    )


def correct_pad(campaign: Campaign, pad: Pad) -> Campaign:
    """Replace the last pad entry, keeping as many of the players' choices as the new score pays for.

    If it gives as many circles as were confirmed, or more, those stay. If it gives fewer, the first of
    them become a draft again, so that the players decide which to give up.
    """
    entry = _last_pad(campaign)
    confirmed = campaign.crossed[entry.crossed :]
    fixed = enter_pad(withdraw_pad(campaign, entry.id), entry.id, pad, entry.time)
    if len(confirmed) <= fixed.circles:
        spare = fixed.circles - len(confirmed)
        fixed = fixed._replace(draft=confirmed, circles=len(confirmed)).confirm()._replace(circles=spare)
        wanted = campaign.draft
    else:
        wanted = confirmed
    draft = track.connected(fixed.crossed + wanted[: fixed.circles])[len(fixed.crossed) :]
    seen = reveals_of(campaign.unlocks).difference(campaign.reveals)
    reveals = tuple(reveal for reveal in fixed.reveals if reveal not in seen)
    return fixed._replace(draft=draft, reveals=reveals, time=campaign.time)


def _last_pad(campaign: Campaign) -> Entry:
    if (entry := correctable(campaign)) is None:
        raise Refused("not-correctable")
    return entry


def _credit(campaign: Campaign, entry: Entry, result: Result, began_with: Collection[str]) -> Campaign:
    # A card may have been earned, or its box closed by a correction, since the game began.
    wanted = boxes.pending(campaign.unlocks)
    earned = tuple(c.card for c in progress(result, began_with) if c.met and c.card in wanted)
    free = len(track.CIRCLES) - len(campaign.crossed) - campaign.circles
    circles = min(rank_of(entry.score).circles, free)
    entry = entry._replace(circles=circles, earned=earned, crossed=len(campaign.crossed))
    return campaign.unlock(earned)._replace(
        circles=campaign.circles + circles, entries=(*campaign.entries, entry), time=entry.time
    )
