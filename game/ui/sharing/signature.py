"""The name under which results are sent. It is typed once, and is in view whenever one is shared."""

from game.formats.record import Record
from game.text.names import MAX_NAME, clean_name
from game.ui.core.actions import send
from game.ui.core.app import App, Ui
from game.ui.core.markup import Node
from game.ui.core.widgets import field


def name_field(ui: Ui) -> Node:
    """For a place from which a result is sent."""
    t, name = ui.t, ui.app.saves.settings.name
    label = t("Your name in the link (optional)")
    asking = t("What do your friends call you?")
    return field(label, "name", name, on=send(_sign), maxlength=MAX_NAME, dir="auto", placeholder=asking)


def signed(app: App, record: Record) -> Record:
    """A game under this device's name, and no other."""
    name = clean_name(app.saves.settings.name)
    return record._replace(players=(name,) if name else (), first=0, seats=())


def _sign(app: App, name: str) -> None:
    """As it is typed: to tidy it now would take a space away from under the cursor."""
    app.saves.change_settings(name=name[: 2 * MAX_NAME])
