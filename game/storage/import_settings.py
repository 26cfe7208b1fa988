"""What an import does to the settings: it fills in what was not chosen here, and keeps Continue true."""

from game.formats.puzzle_progress import merged
from game.formats.settings import MAX_DRAFTS, MAX_SEEN, Settings
from game.storage.import_campaigns import CampaignImport
from game.storage.import_games import GameImport
from game.storage.import_plan import Item
from game.storage.sides import Meeting

_BOOKMARKS = ("game", "campaign")


def plan_settings(
    meeting: Meeting,
    campaigns: CampaignImport,
    games: GameImport,
    ours: Settings,
    in_file: list[Settings],
    *,
    stored: bool,
) -> None:
    """`stored` is false where storage has been cleared, and our settings are left only in this tab."""
    plan = meeting.plan
    for theirs in in_file:
        plan.settings = _filled_in(ours, theirs)
        if not stored:
            # Any change makes this tab write all its settings again.
            plan.settings = _filled_in(Settings(), ours) | plan.settings
        news = plan.settings.keys() - {*_BOOKMARKS, "puzzles"}
        plan.items.append(Item("settings", "add" if news else "same"))
        plan.items += [Item("puzzles", "update")] * ("puzzles" in plan.settings)
    game, campaign = (str(plan.settings.get(name, getattr(ours, name))) for name in _BOOKMARKS)
    current = meeting.ours.games.get(game) or meeting.theirs.games.get(game)
    if current and current.campaign and (onward := campaigns.onward(current.campaign)):
        game, campaign = onward.game, onward.id
    elif onward := campaigns.onward(campaign):
        campaign = onward.id
    game = games.onward.get(game, game)
    bookmarks = zip(_BOOKMARKS, (game, campaign), strict=True)
    plan.settings |= {
        name: id for name, id in bookmarks if name in plan.settings or id != getattr(ours, name)
    }


def _filled_in(ours: Settings, theirs: Settings) -> dict[str, object]:
    """The file's settings where this browser has made no choice of its own."""
    fields = zip(Settings._fields, ours, theirs, Settings(), strict=True)
    values: dict[str, object] = {
        name: new
        for name, old, new, default in fields
        if old == default != new
        and name not in ("seen", "drafts", "puzzles")
        and not name.startswith("backup_")
    }
    if not theirs.seen <= ours.seen and len(ours.seen | theirs.seen) <= MAX_SEEN:
        values["seen"] = ours.seen | theirs.seen
    if theirs.drafts.keys() - ours.drafts.keys() and len({**theirs.drafts, **ours.drafts}) <= MAX_DRAFTS:
        values["drafts"] = {**theirs.drafts, **ours.drafts}
    if (puzzles := merged(ours.puzzles, theirs.puzzles)) != ours.puzzles:
        values["puzzles"] = puzzles
    return values
