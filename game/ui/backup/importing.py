"""Bringing an export in: first what it would do, and then, on a word from the player, doing it."""

from typing import cast

from game.formats.export import Export, read_export
from game.formats.save import Unreadable
from game.storage.backend import Stale
from game.storage.import_plan import Choice, Item, Plan
from game.text import message
from game.ui.backup.import_copies import choice, in_two_lines, title
from game.ui.backup.import_words import LINES, REFUSALS
from game.ui.backup.save_names import save_name
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h
from game.ui.core.routes import Route
from game.ui.core.widgets import button, sheet

_MOST_NAMED = 5
#: Each choice replays two games for their maps. Any more go by what is suggested, which loses nothing.
_MOST_CHOICES = 20
_SYMBOLS = {
    **dict.fromkeys(("same", "behind", "stays-binned"), "check"),
    **dict.fromkeys(("damaged", "newer", "missing"), "warning"),
}


class ImportOffer(Screen):
    plan: Plan

    def __init__(self, export: Export) -> None:

        self.export = export
        #: What the player has chosen, by the id of the game or campaign.
        self.choices: dict[str, Choice] = {}

    def draw(self, ui: Ui) -> Node:
        t, plan = ui.t, self.plan
        choices = [item for item in plan.items if item.choice or _reopened(self, item)][:_MOST_CHOICES]
        groups: dict[tuple[str, str], list[Item]] = {}
        for item in sorted(plan.items, key=lambda item: not item.writes):
            if not any(item is shown for shown in choices):
                groups.setdefault((item.kind, item.action.removesuffix("-names")), []).append(item)
        lines = [_line(ui, self, *group, items) for group, items in groups.items()]
        carry_out = button(t("Import now"), do(accept, self), "upload", "primary", data_testid="import-now")
        return sheet(
            ui,
            t("What this import will do"),
            h("p.tip", t("Nothing has been changed yet."))
            if plan.adds
            else h("p.callout", t("There is nothing new to import.")),
            [choice(ui, self.plan, item, lambda id: send(choose, self, id)) for item in choices],
            h("ul.backup-plan", lines, key="lines") if lines else None,
            h(
                "div.actions.pinned",
                button((t("Cancel") if plan.adds else t("Close")), do(App.close)),
                carry_out if plan.adds else None,
                key="actions",
            ),
        )


def offer(app: App, data: bytes | str) -> None:
    app.toast = None
    try:
        offered = ImportOffer(read_export(data))
    except Unreadable as error:
        app.alert = REFUSALS[error.cause]
        return
    _plan(app, offered)
    if not offered.plan.adds:
        # There is no button to press, but that the two sides agree is worth noting for next time.
        app.saves.note_agreement(offered.plan)
    app.show(offered)


def offer_pasted(app: App, form: dict[str, str]) -> None:
    offer(app, form["export"])


def choose(app: App, offered: ImportOffer, id: str, choice: str) -> None:
    offered.choices[id] = cast(Choice, choice)
    _plan(app, offered)


def accept(app: App, offered: ImportOffer) -> None:
    if offered not in app.screens:
        return
    try:
        app.saves.apply_import(offered.plan)
    except Stale:
        _plan(app, offered)
        app.alert = message(
            "Your saves changed in the meantime, so nothing was imported. Here is what it will do now."
        )
        return
    app.close()
    app.go(Route.BACKUP)
    app.host.ask_to_persist()
    follow_current(app)
    app.note(
        message("The import is done.")
        if app.saves.status == "saved" and app.saves.friends.all_stored
        else message("Imported for this visit, but not all of it could be saved. Keep your file.")
    )


def follow_current(app: App) -> None:
    """The game on the table may have changed, or have given way to another."""
    if (table := app.table) and table.saved and (table.record.id != app.saves.current):
        with app.under(app.screens):
            app.leave()
    app.catch_up()


def _plan(app: App, offered: ImportOffer) -> None:
    app.saves.refresh()
    app.catch_up()
    offered.plan = app.saves.plan_import(offered.export, offered.choices)
    app.alert = None


def _reopened(offered: ImportOffer, item: Item) -> bool:
    return bool(item.ours and item.value and item.value.id in offered.choices)


def _line(ui: Ui, offered: ImportOffer, kind: str, action: str, items: list[Item]) -> Node:
    told = [item for item in items if item.value and (item.writes or item.ours or action == "stays-binned")]
    more = h("small", ui.t("and {n} more", n=len(told) - _MOST_NAMED)) if told[_MOST_NAMED:] else None
    symbol = _SYMBOLS.get(action, "plus")
    sentence = h("span", ui.t(LINES[kind, action], n=len(items)))
    words = h("div.words", sentence, [_named(ui, offered, item) for item in told[:_MOST_NAMED]], more)
    return h("li", icon(symbol), words, data_sign=symbol)


def _named(ui: Ui, offered: ImportOffer, item: Item) -> Child:
    assert item.value
    if not item.ours:
        return h("small", save_name(ui, item.value, offered.plan.names))
    # A backup is also the way back from a slip, so an earlier copy can still be chosen.
    back = button(ui.t("Choose a version"), do(choose, offered, item.value.id, "ours"))
    return h(
        "div.backup-pair",
        h("b", title(ui, offered.plan, item)),
        in_two_lines(ui, item),
        None if item.writes else back,
    )
