"""Getting saves out of the browser, and dealing with those that cannot be read."""

from game.formats.record import Record
from game.storage.problems import Problem
from game.text import message
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.host import Delivery
from game.ui.core.question import Question

IN_BRIEF = {
    "saved": message("Saved in this browser."),
    "blocked": message("Not saved: storage is blocked."),
    "full": message("Not saved: storage is full."),
}


def save_file(app: App) -> None:
    now = app.host.now()
    name = f"dorfromantik-{app.host.day(now)}.json"

    def done(delivery: Delivery) -> None:
        _tell(app, name, delivery)
        if delivery == "shared":
            backed_up(app)
        elif delivery == "started":
            app.saves.unconfirmed_backup = name

    app.host.download(name, app.saves.export(now), "application/json", done)
    app.host.ask_to_persist()


def _tell(app: App, name: str, delivery: Delivery) -> None:
    if delivery == "failed":
        app.alert = message(
            "This browser would not save the file. Under Saves and backup, copy your saves as text instead."
        )
    elif delivery != "cancelled":
        app.note(
            message("Look for {name} in your downloads.", name=name)
            if delivery == "started"
            else message("{name} has been handed over.", name=name)
        )


def ask_to_persist(app: App) -> None:
    app.host.ask_to_persist()
    app.note(message("The browser has been asked. It decides for itself, so keep a backup too."))


def retry(app: App) -> None:
    app.saves.retry()
    app.note(IN_BRIEF[app.saves.status])


def backed_up(app: App) -> None:
    """The player has made a backup or put it off, and so has saves that are worth the browser's care."""
    app.saves.note_backup(app.host.now())
    app.host.ask_to_persist()


def download_problem(app: App, problem: Problem) -> None:
    # The id comes from a storage key, which anything may have written.
    id = "".join(filter(str.isalnum, problem.id))[:32]
    name = "-".join(filter(None, ("dorfromantik", problem.cause, problem.kind, id))) + ".txt"
    app.host.download(name, problem.raw, "text/plain", lambda delivery: _tell(app, name, delivery))


def restore(app: App, problem: Problem) -> None:
    id = app.saves.restore(problem)
    app.catch_up()
    app.alert = None
    opening = (message("Open"), do(App.resume, id)) if isinstance(problem.copy, Record) else None
    app.note(
        (
            message("Both versions are kept.")
            if problem.cause == "conflict"
            else message("The copy is restored.")
        ),
        opening,
    )


def restore_and_resume(app: App, problem: Problem) -> None:
    """A game that was over is only put back among the others, unless it was the one on the table."""
    restore(app, problem)
    copy = problem.copy
    if isinstance(copy, Record) and (copy.score is None or copy.id == app.saves.current):
        app.resume(copy.id)
        app.toast = app.toast and app.toast._replace(buttons=())
    elif problem.kind == "landscape" and problem.id == app.saves.current:
        app.resume(problem.id)


def ask_to_discard(app: App, problem: Problem) -> None:
    whole = problem.kind == "campaign" and problem.cause != "conflict" and not problem.aside
    warning = (
        message(
            "There is no way back from this, and any good copy of the campaign that you have not restored "
            "goes too. Its games stay, as practice."
        )
        if whole
        else message(
            "There is no way back from this, and any good copy of it that you have not restored goes too. "
            "Download it first if you may want it."
        )
    )
    words = message("Delete for good"), warning, message("Yes, delete it")
    app.show(Question(*words, do(_discard, problem)))


def _discard(app: App, problem: Problem) -> None:
    app.saves.discard(problem)
    app.catch_up()
    app.note(message("It is deleted."))
