"""The warnings along the top when something is not saved, or cannot be read."""

from collections.abc import Iterator

from game.storage.day_results import is_stub
from game.storage.problems import Problem
from game.text import message
from game.ui.backup import saving
from game.ui.core.actions import do, go
from game.ui.core.app import App, Ui
from game.ui.core.markup import Action, Child, Node
from game.ui.core.routes import Route
from game.ui.core.widgets import button, dismiss

_PROBLEMS = {
    ("damaged", "game"): message(
        "A saved game is damaged. It has been kept untouched, and you can download it."
    ),
    ("damaged", "campaign"): message(
        "A saved campaign is damaged. It has been kept untouched, and you can download it."
    ),
    ("damaged", "result"): message(
        "A result from the score pad is damaged. It has been kept untouched, and you can download it."
    ),
    ("damaged", "landscape"): message(
        "A saved landscape is damaged. It has been kept untouched, and you can download it."
    ),
    ("newer", "landscape"): message(
        "A landscape was saved by a newer version. It has been kept untouched: update to open it, or "
        "download it."
    ),
    ("conflict", "landscape"): message(
        "Another tab changed a landscape that this tab could not save. This tab’s version has been set aside."
    ),
    ("damaged", "settings"): message(
        "Your saved settings are damaged. They have been kept untouched, and the last good ones are in "
        "use if there were any."
    ),
    ("newer", "game"): message(
        "A game was saved by a newer version. It has been kept untouched: update to open it, or download it."
    ),
    ("newer", "campaign"): message(
        "A campaign was saved by a newer version. It has been kept untouched: update to open it, or "
        "download it."
    ),
    ("newer", "result"): message(
        "A result from the score pad was saved by a newer version. It has been kept untouched: update to "
        "open it, or download it."
    ),
    ("newer", "settings"): message(
        "Your settings were saved by a newer version. They have been kept untouched, and this version "
        "keeps its own."
    ),
    ("conflict", "game"): message(
        "Another tab played on in a game that this tab could not save. This tab’s version has been set aside."
    ),
    ("conflict", "campaign"): message(
        "Another tab changed a campaign that this tab could not save. This tab’s version has been set aside."
    ),
}
_STATUS = {
    "saved": message("Saved in this browser."),
    "blocked": message(
        "Not saved: this browser does not allow storage. You can play on, but export your games before "
        "you close the page."
    ),
    "full": message(
        "Not saved: this browser’s storage is full. You can play on. Export your games, then delete "
        "some old ones to make room."
    ),
}

Notice = tuple[str, Child, Action | None]

#: Problems are told one at a time, which leaves room to play. More than this are summed up instead.
_MOST_TOLD = 3


def save_notices(ui: Ui) -> Iterator[Notice]:
    app, t = ui.app, ui.t
    if app.saves.status != "saved":
        yield _unsaved(ui)
    if any(screen.lists_problems for screen in app.screens):
        return
    problems = [p for p in app.saves.problems if not p.aside and _name(p) not in app.dismissed]
    if len(problems) > _MOST_TOLD:
        look = button(t("Have a look"), go(Route.BACKUP))
        yield (
            t.plural(
                "{n} save needs a look. It has been kept untouched.",
                "{n} saves need a look. They have been kept untouched.",
                n=len(problems),
            ),
            look,
            do(_dismiss_all, problems),
        )
    elif problems:
        problem = min(problems, key=lambda problem: problem.id != app.saves.current)
        restore = restore_button(ui, problem, do(saving.restore_and_resume, problem))
        yield what_happened(ui, problem), (restore, download_button(ui, problem)), do(dismiss, _name(problem))


def what_happened(ui: Ui, problem: Problem) -> str:
    if problem.aside:
        return (
            ui.t("You chose another version of this game in an import.")
            if problem.cause == "replaced"
            else ui.t("A good copy has taken its place. The unreadable text is kept in case you want it.")
        )
    happened = ui.t(_PROBLEMS[problem.cause, problem.kind])
    if problem.copy and problem.cause != "conflict":
        return happened + " " + ui.t("There is a good copy that you can restore.")
    lost = problem.cause == "damaged" and problem.kind != "settings"
    return (
        happened + " " + ui.t("There is no good copy here. If you have a backup, import it.")
        if lost
        else happened
    )


def restore_button(ui: Ui, problem: Problem, on: Action) -> Node | None:
    label = ui.t(
        {"conflict": message("Keep both versions"), "replaced": message("Bring it back")}.get(
            problem.cause, message("Restore the last good copy")
        )
    )
    return button(label, on, kind="primary", data_testid="restore") if problem.copy else None


def download_button(ui: Ui, problem: Problem) -> Node:
    return button(
        ui.t("Download"), do(saving.download_problem, problem), kind="rescue", data_testid="download-save"
    )


def storage_status(ui: Ui) -> str:
    status = ui.app.saves.status
    return ui.t(
        message(
            "Not saved: this browser’s storage is full, and this game has nothing old to delete. You "
            "can carry on, but export before you close the page."
        )
        if status == "full" and not _way_to_room(ui.app)
        else _STATUS[status]
    )


def make_room_button(ui: Ui) -> Node | None:
    way = ui.app.saves.status == "full" and _way_to_room(ui.app)
    return button(ui.t("Make room"), way) if way else None


def _way_to_room(app: App) -> Action | None:
    """To where there is something to delete, other than the game that is being played."""
    saves = app.saves
    games = {game.id for game in saves.games() if not is_stub(game)}
    if games.union(filter(saves.has_landscape, saves.landscapes.ids())) - {saves.current}:
        return go(Route.MY_GAMES)
    return go(Route.CAMPAIGNS) if saves.campaigns(deleted=True) else None


def _unsaved(ui: Ui) -> Notice:
    """Dismissing it leaves one short row, which stays for as long as it is true."""
    t, status = ui.t, ui.app.saves.status
    brief = status in ui.app.dismissed
    export = button(t("Export"), do(saving.save_file), kind="unsaved", data_testid="export")
    if brief:
        return t(saving.IN_BRIEF[status]), export, None
    buttons = (export, make_room_button(ui))
    return storage_status(ui), buttons, do(dismiss, status)


def _name(problem: Problem) -> str:
    """An entry that is mended and then damaged again is news again."""
    return f"{problem.key} {hash(problem.raw)}"


def _dismiss_all(app: App, problems: list[Problem]) -> None:
    app.dismissed.update(map(_name, problems))
