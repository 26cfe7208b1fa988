"""Where saves are looked after: how they stand, export, import, and those that cannot be read."""

from game.storage.day_results import is_stub
from game.storage.problems import Problem
from game.text import message
from game.ui.backup import importing, saving
from game.ui.backup.save_names import save_name
from game.ui.backup.warnings import (
    download_button,
    make_room_button,
    restore_button,
    storage_status,
    what_happened,
)
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.host import Shared
from game.ui.core.icons import icon
from game.ui.core.markup import Node, Value, h
from game.ui.core.widgets import actions, button, page, section

_KINDS = {
    "game": message("A game"),
    "campaign": message("A campaign"),
    "result": message("Kept result"),
    "landscape": message("A landscape"),
    "settings": message("Your settings"),
}
_VERBATIM: dict[str, Value] = {
    "rows": 4,
    "spellcheck": "false",
    "autocomplete": "off",
    "autocapitalize": "none",
    "dir": "ltr",
}


class Backup(Screen):
    lists_problems = True

    def __init__(self) -> None:
        #: The export that was asked for as text, and whether the clipboard took it.
        self.text = ""
        self.copied = False
        self.pasting = False

    def draw(self, ui: Ui) -> Node:
        problems = sorted(ui.app.saves.check(), key=lambda problem: problem.aside)
        entries = h("ul.backup-problems", (_problem(ui, p) for p in problems))
        heading = ui.t("Set aside") if all(p.aside for p in problems) else ui.t("Saves that cannot be used")
        return page(
            ui,
            ui.t("Saves and backup"),
            _standing(ui),
            section(heading, entries) if problems else None,
            _export(ui, self),
            _import(ui, self),
            _persistence(ui),
        )


def _standing(ui: Ui) -> Node | None:
    t, saves = ui.t, ui.app.saves
    saved, games, campaigns = (
        saves.status == "saved",
        sum(not is_stub(game) for game in saves.games()),
        len(saves.campaigns()),
    )
    if saved and not (games or campaigns):
        return None
    words = storage_status(ui)
    counts = " · ".join(
        [t.plural("{n} game", "{n} games", n=games), t.plural("{n} campaign", "{n} campaigns", n=campaigns)]
    )
    return h(
        "div.backup-standing",
        icon("check" if saved else "warning"),
        h("p.words", h("b", words, data_testid="save-status"), h("small", counts)),
        None if saved else actions(make_room_button(ui), button(t("Try again"), do(saving.retry))),
        cls=None if saved else "bad",
    )


def _problem(ui: Ui, problem: Problem) -> Node:
    t = ui.t
    return h(
        "li.flow",
        h("h3", save_name(ui, problem.copy) if problem.copy else t(_KINDS[problem.kind])),
        h("p", what_happened(ui, problem)),
        actions(
            restore_button(ui, problem, do(saving.restore, problem)),
            download_button(ui, problem),
            button(t("Delete for good"), do(saving.ask_to_discard, problem), kind="danger"),
        ),
        key=problem.key,
    )


def _export(ui: Ui, state: Backup) -> Node:
    t = ui.t
    box = h(
        "textarea.backup-text",
        state.text,
        readonly=True,
        data_enter=None if state.copied else "select",
        **_VERBATIM,
    )
    text = h(
        "label.field",
        h(
            "span",
            (
                t("Copied. Paste it somewhere safe.")
                if state.copied
                else t("The browser would not copy it. Select all of this text, and copy it yourself.")
            ),
        ),
        box,
    )
    return section(
        t("Export"),
        h(
            "p.tip",
            t(
                "All your games, campaigns and settings in one piece: to keep safe, or to take to another "
                "device."
            ),
        ),
        h(
            "div.choices",
            button(
                t("Save as a file"), do(saving.save_file), "download", "primary", data_testid="export-file"
            ),
            button(t("Copy as text"), do(copy_text, state), "copy"),
        ),
        arrival_question(ui),
        text if state.text else None,
    )


def _import(ui: Ui, state: Backup) -> Node:
    t = ui.t
    # It names no type to accept, since phones hide a file that has lost its extension on the way.
    chooser = h("input", type="file", on=send(importing.offer), data_testid="import-file")
    paste = h(
        "form",
        h(
            "label.field",
            h("span", t("The text of an export")),
            h("textarea.backup-text", name="export", **_VERBATIM),
        ),
        actions(button(t("See what it will add"), None, "eye", "primary")),
        on=send(importing.offer_pasted),
        data_enter="show",
    )
    return section(
        t("Import"),
        h("p.tip", t("You see first what it will do. Where both devices have played on, you choose.")),
        h(
            "div.choices",
            h("label.button.backup-file", icon("upload"), h("span", t("Choose a file")), chooser),
            button(
                t("Paste text"),
                do(show_paste_field, state, not state.pasting),
                "edit",
                aria_expanded=state.pasting,
            ),
        ),
        paste if state.pasting else None,
    )


def _persistence(ui: Ui) -> Node | None:
    t = ui.t
    if ui.app.saves.status == "blocked":
        return None
    ask = button(t("Ask the browser to keep them"), do(saving.ask_to_persist), "lock")
    return section(
        t("Keeping saves in this browser"),
        h(
            "p.tip",
            t(
                "A browser may clear a site’s storage when it runs short of room, or after a time without a "
                "visit. You can ask it not to."
            ),
        ),
        h("div.choices", ask),
    )


def file_is_missing(app: App) -> None:
    """Text can be had where a file cannot."""
    app.saves.unconfirmed_backup, app.toast = "", None
    app.show(screen := Backup())
    copy_text(app, screen)


def copy_text(app: App, screen: Backup) -> None:
    text = app.saves.export(app.host.now())

    def done(outcome: Shared) -> None:
        screen.text, screen.copied = text, outcome == "copied"
        app.news.append(
            message("Copied. Paste it somewhere safe.")
            if screen.copied
            else message("The browser would not copy it. Select all of this text, and copy it yourself.")
        )
        if screen.copied:
            saving.backed_up(app)

    app.host.share(text, done, sheet=False)


def show_paste_field(_: App, screen: Backup, shown: bool) -> None:
    screen.pasting = shown


def arrival_question(ui: Ui) -> Node | None:
    """A browser never tells whether a download has arrived."""
    t, file = ui.t, ui.app.saves.unconfirmed_backup
    if not file:
        return None
    answers = h(
        "div.choices",
        button(t("Yes, I have it"), do(saving.backed_up), "check"),
        button(t("No, copy as text"), do(file_is_missing)),
    )
    return h("div.callout.backup-arrival", h("p", t("Is {name} in your downloads?", name=file)), answers)
