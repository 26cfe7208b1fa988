"""Getting saves out of the browser, and dealing with those that cannot be read."""

from game.app.actions import do
from game.app.app import App
from game.app.message import message
from game.app.saves.problems import Problem
from game.formats.record import Record


def save_file(app: App) -> None:
    now = app.host.now()
    name = f"dorfromantik-{app.host.day(now)}.json"
    app.host.download(name, app.library.export(now), "application/json")
    backed_up(app)
    app.note(message("backup.downloading", name=name))


def backed_up(app: App) -> None:
    """The player has made a backup or put it off, and so has saves that are worth the browser's care."""
    app.library.note_backup(app.host.now())
    app.host.ask_to_persist()


def download_problem(app: App, problem: Problem) -> None:
    # The id comes from a storage key, which anything may have written.
    id = "".join(filter(str.isalnum, problem.id))[:32]
    name = "-".join(filter(None, ("dorfromantik", problem.cause, problem.kind, id))) + ".txt"
    app.host.download(name, problem.raw, "text/plain")
    app.note(message("backup.downloading", name=name))


def restore(app: App, problem: Problem) -> None:
    app.library.restore(problem)
    app.catch_up()
    app.alert = None
    game = isinstance(problem.copy, Record)
    app.note(
        message("backup.restored"), (message("backup.open"), do(App.resume, problem.id)) if game else None
    )


def restore_and_resume(app: App, problem: Problem) -> None:
    """A game that was over is only put back among the others, unless it was the one on the table."""
    restore(app, problem)
    copy = problem.copy
    if isinstance(copy, Record) and (copy.score is None or copy.id == app.library.current):
        app.resume(copy.id)
        app.note(message("backup.restored"))
