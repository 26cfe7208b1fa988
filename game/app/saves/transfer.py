"""Making an export, and carrying out the plan for an import."""

from game.app.saves.drawer import Drawer
from game.app.saves.import_plan import Plan
from game.app.saves.preferences import Preferences
from game.app.saves.shelf import ASIDE, COPY, Shelf
from game.app.saves.storage import Stale
from game.campaign.campaign import Campaign
from game.formats.export import write_export
from game.formats.record import Record
from game.formats.save import Fields, Unreadable, load


def export(
    shelf: Shelf, preferences: Preferences, games: Drawer[Record], campaigns: Drawer[Campaign], now: int
) -> str:
    """The latest of every entry, from any tab. An unreadable one goes in raw, beside its last good copy."""
    preferences.sync()
    entries = [preferences.document]
    unreadable = {key: raw for key in shelf.keys(ASIDE) if (raw := shelf.peek(key)) is not None}
    if problem := preferences.problem:
        unreadable[problem.key] = problem.raw
    for drawer in (campaigns, games):
        condemned = {problem.raw for problem in drawer.problems()}
        for id in sorted(drawer.ids()):
            key = drawer.key(id)
            if (text := shelf.peek(key)) is None:
                continue
            try:
                if text in condemned:
                    raise Unreadable
                drawer.parse(id, text)
            except Unreadable:
                unreadable[key] = text
                text = shelf.peek(COPY + key) or ""
                if drawer.sound(id, text) is None:
                    continue
            entries.append(Fields(load(text)).document)
    return write_export(entries, unreadable, now)


def apply(
    plan: Plan, shelf: Shelf, preferences: Preferences, games: Drawer[Record], campaigns: Drawer[Campaign]
) -> None:
    """Nothing is written unless all that the plan would write over is still as the plan saw it."""
    for key, text in plan.basis.items():
        shelf.require_fresh(key)
        if shelf.read(key) != text:
            raise Stale(*key.split(":", 1))
    # Campaigns go first: if storage runs out on the way, they matter more than the maps of old games.
    for item in plan.items:
        if item.writes and isinstance(item.value, Campaign):
            campaigns.put(item.value, repair=True)
    for item in plan.items:
        if item.writes and isinstance(item.value, Record):
            games.put(item.value, repair=True)
    if settings := dict(plan.settings):
        if isinstance(seen := settings.get("seen"), frozenset):
            settings["seen"] = preferences.settings.seen | seen
        preferences.change(settings)
