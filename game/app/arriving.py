"""Where a visit begins: at a link, at the game that this tab had open, or at the game in progress."""

from game.app.app import App
from game.app.message import message


def arrive(app: App, fragment: str, game: str) -> None:
    """`game` is the id that this entry of the tab's history remembers, if any."""
    if fragment:
        from game.app.sharing.links import open_link

        open_link(app, f"#{fragment}")
    else:
        # Going back leaves whatever a link has asked or said.
        app.screens = []
        if app.alert and app.alert.key.startswith("links."):
            app.alert = None
        if game and not (app.table and app.table.kept and app.table.record.id == game):
            app.resume(game)
    if not app.table:
        # A link that failed, or that has something to ask, lies over the game in progress.
        screens = app.screens
        app.leave()
        app.screens = screens


def hear_of_release(app: App) -> None:
    """Say once that the game is ready offline. After that the menu says so."""
    settings = app.library.settings
    if app.host.release() and "offline" not in settings.seen:
        app.library.change_settings(seen=settings.seen | {"offline"})
        if not (app.toast and app.toast.button):
            app.note(message("app.offline-ready"))


def hear_of_other_tab(app: App, key: str | None) -> None:
    """Storage has changed under this key, or perhaps under any."""
    if app.library.refresh(key):
        app.catch_up()
