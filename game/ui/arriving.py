"""Where a visit begins: at a link, where this tab was before, or at the game in progress."""

from game.text import message
from game.ui.core.app import App, Screen
from game.ui.core.routes import ToCampaign, ToPuzzle
from game.ui.learning import tutorial
from game.ui.play.mode import Staged, way_back
from game.ui.sharing import links


def bookmark(app: App) -> str:
    """Where the player is, for the tab's history: a game's id, a campaign's, and a lesson or puzzle."""
    game, screens = _behind_the_table(app)
    campaign = next((screen.bookmark for screen in screens if screen.bookmark), "")
    return f"{game}/{campaign}/{_lesson(app)}".rstrip("/")


def _lesson(app: App) -> str:
    return app.table.step_name if isinstance(app.table, Staged) else ""


def needs_link(app: App) -> bool:
    """A link stays in the address while it is being asked about or watched, or after it has failed."""
    return app.link_failed or any(screen.holds_link for screen in _behind_the_table(app)[1])


def _behind_the_table(app: App) -> tuple[str, list[Screen]]:
    game, screens = way_back(app.table)
    return game, [*screens, *app.screens]


def arrive(app: App, fragment: str, bookmarked: str) -> None:
    """`bookmarked` is the `bookmark` that this entry of the tab's history remembers, if any."""
    game, campaign, lesson, *_ = *bookmarked.split("/"), "", ""
    if fragment:
        links.open_link(app, f"#{fragment}")
    else:
        # Going back leaves whatever a link has asked or said.
        app.close_all()
        if app.link_failed:
            app.alert = None
        if game and not (app.table and app.table.saved and app.table.record.id == game):
            app.resume(game)
    if lesson.startswith("puzzle:"):
        if lesson != _lesson(app) and not (fragment and app.table):
            with app.under(app.screens):
                app.go(ToPuzzle(*lesson.split(":")[1:3]))
    elif lesson and not (_lesson(app) or (fragment and app.table)):
        with app.under(app.screens):
            tutorial.start_tutorial(app, lesson)
    if not app.table:
        # A link that failed, or that has something to ask, lies over the game in progress.
        with app.under(app.screens):
            if not app.resume(game):
                app.leave()
    if campaign and not app.screens and (stored := app.saves.campaign(campaign)) and not stored.deleted:
        app.go(ToCampaign(campaign))


def hear_of_release(app: App) -> None:
    """Say once that the game is ready offline, on a visit with no other note. The menu says so too."""
    settings = app.saves.settings
    if app.host.release() and "offline" not in settings.seen and not app.toast:
        app.saves.change_settings(seen=settings.seen | {"offline"})
        app.note(message("Ready offline"))


def hear_of_other_tab(app: App, key: str | None) -> None:
    """Storage has changed under this key, or perhaps under any."""
    if app.saves.refresh(key):
        app.catch_up()
