"""Making an export, and carrying out the plan for an import."""

from collections.abc import Iterator

from game.app.saves.drawer import Drawer, T
from game.app.saves.import_plan import Plan
from game.app.saves.preferences import Preferences
from game.app.saves.shelf import ASIDE, Shelf
from game.app.saves.storage import Stale
from game.campaign.campaign import Campaign
from game.formats.export import write_export
from game.formats.record import Record
from game.formats.save import Document
from game.formats.settings import write_settings


def export(
    shelf: Shelf, preferences: Preferences, games: Drawer[Record], campaigns: Drawer[Campaign], now: int
) -> str:
    """The latest of every entry, from any tab. An unreadable one goes in raw, beside its last good copy."""
    preferences.sync()
    unreadable = {key: raw for key in shelf.keys(ASIDE) if (raw := shelf.peek(key)) is not None}
    if problem := preferences.problem:
        unreadable[problem.key] = problem.raw
    entries = [
        write_settings(preferences.settings._asdict()),
        *_documents(shelf, campaigns, unreadable),
        *_documents(shelf, games, unreadable),
    ]
    return write_export(entries, unreadable, now)


def _documents(shelf: Shelf, drawer: Drawer[T], unreadable: dict[str, str]) -> Iterator[Document]:
    for id in sorted(drawer.ids()):
        key = drawer.key(id)
        if (text := shelf.peek(key)) is None:
            continue
        if (value := drawer.latest(id)) is None:
            unreadable[key] = text
            value = drawer.last_good(id)
        if value is not None:
            yield drawer.write(value)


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
