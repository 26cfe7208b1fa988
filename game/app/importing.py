"""Bringing an export in: first what it would do, and then, on a word from the player, doing it."""

from game.app.app import App, Screen
from game.app.backup import screen_of
from game.app.message import message
from game.app.saves.import_plan import Plan
from game.app.saves.storage import Stale
from game.formats.save import Unreadable


class ImportOffer(Screen):
    def __init__(self, data: bytes | str, plan: Plan) -> None:
        super().__init__("import_offer")
        #: Kept to plan again from, should another tab overtake the plan.
        self.data = data
        self.plan = plan


def offer(app: App, data: bytes | str) -> None:
    app.toast = None
    try:
        plan = app.library.plan_import(data)
    except Unreadable as error:
        app.alert = message(f"saves.import-{error.cause}")
    else:
        app.alert = None
        app.show(ImportOffer(data, plan))


def offer_pasted(app: App, form: dict[str, str]) -> None:
    offer(app, form["export"])


def accept(app: App, offered: ImportOffer) -> None:
    if offered not in app.screens:
        return
    try:
        app.library.apply_import(offered.plan)
    except Stale:
        app.library.refresh()
        offer(app, offered.data)
        app.alert = message("backup.plan-changed")
    else:
        app.close()
        screen = screen_of(app)
        screen.pasting, screen.text = False, ""
        app.alert = None
        app.host.ask_to_persist()
        app.note(message("backup.imported" if app.library.status == "saved" else "backup.imported-unsaved"))
    app.catch_up()
