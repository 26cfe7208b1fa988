"""Forms that are half filled in. They are kept with the settings, so they outlast a reload and are exported.

A draft is named by its kind and the ids that it belongs to: ``pad``, ``pad:CAMPAIGN`` and, for a correction,
``pad:CAMPAIGN:ENTRY``; ``pad:EDITION`` and ``pad:kept:RESULT``; ``paper`` and, for a correction,
``paper:CAMPAIGN``.
"""

from game.formats.settings import Draft
from game.ui.core.app import App, Screen


class Form(Screen):
    """A screen that shows a draft. Two tabs that have the same one open fill it in together."""

    keeps_awake = True

    def __init__(self, name: str, start: Draft) -> None:
        self.name = name
        #: What it shows while no draft is kept: what it began with, or what this tab last made of it.
        self._own = start

    def draft(self, app: App) -> Draft:
        return app.saves.settings.drafts.get(self.name, self._own)

    def write(self, app: App, draft: Draft, *, worth_keeping: bool = True) -> None:
        self._own = draft
        keep(app, self.name, draft if worth_keeping else {})

    def done(self, app: App) -> None:
        self.write(app, self.draft(app), worth_keeping=False)


def draft_name(kind: str, *ids: str) -> str:
    return ":".join(filter(None, (kind, *ids)))


def keep(app: App, name: str, draft: Draft) -> None:
    """An empty draft is removed."""
    others = {other: kept for other, kept in app.saves.settings.drafts.items() if other != name}
    app.saves.change_settings(drafts=others | {name: draft} if draft else others)


def forget(app: App, id: str) -> None:
    """Remove the drafts that belong to this campaign."""
    drafts = app.saves.settings.drafts
    app.saves.change_settings(drafts={name: kept for name, kept in drafts.items() if id not in name})
