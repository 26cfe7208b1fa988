"""The name under which results are sent. It is asked for once, and is in view whenever one is shared."""

from game.formats.record import Record
from game.text.names import MAX_NAME, clean_name
from game.ui.core.actions import send
from game.ui.core.app import App, Ui
from game.ui.core.markup import Node
from game.ui.core.widgets import field


def name_field(ui: Ui) -> Node:
    """For a place from which a result is sent."""
    name = ui.app.saves.settings.name
    return field(
        ui.t("Your name in the link (optional)"), "name", name, on=send(_sign), maxlength=MAX_NAME, dir="auto"
    )


def signed(app: App, record: Record) -> Record:
    """A game under this device's name, and no other."""
    name = app.saves.settings.name
    return record._replace(players=(name,) if name else (), first=0, seats=())


def _sign(app: App, name: str) -> None:
    app.saves.change_settings(name=clean_name(name))
