"""Fair play: no hints, and no undo once the next tile has been seen. It is chosen before a game begins."""

from game.formats.record import FAIR, Record
from game.text import Text, message
from game.ui.core.actions import send
from game.ui.core.app import App, Ui
from game.ui.core.markup import Node
from game.ui.core.widgets import checkbox

_TERMS = message("No hints, and no undo once the next tile has been seen")


def switch(ui: Ui) -> Node:
    """For a screen that begins a challenge, a daily deal or a Duel. The choice is remembered."""
    return checkbox(ui.t("Fair play"), ui.app.saves.settings.fair, send(_choose), ui.t(_TERMS))


def as_chosen(app: App, record: Record) -> Record:
    """A game that is about to begin, as fair play if the switch is on."""
    return record._replace(remarks=record.remarks | {FAIR}) if app.saves.settings.fair else record


def stamp(t: Text) -> str:
    return f"{t('Fair play')} · {t(_TERMS)}"


def _choose(app: App, fair: bool) -> None:
    app.saves.change_settings(fair=fair)
