"""The keyboard. Arrows, Space and Enter play a whole game on any layout; letters are shortcuts."""

from collections.abc import Mapping

from game.ui.core.actions import do, go
from game.ui.core.app import App, News, Pastime
from game.ui.core.markup import Action
from game.ui.core.routes import Route
from game.ui.play import moves, pointing, turning


def _tell(app: App, news: News) -> None:
    app.news.append(news)


def zoom(app: App, factor: float) -> None:
    app.host.zoom(factor)


def _pan(app: App, east: int, south: int) -> None:
    app.host.pan(east, south)


def _switch_sizes(app: App) -> None:
    app.saves.change_settings(sizes=not app.saves.settings.sizes)


def fit(app: App) -> None:
    app.host.fit()


#: After these, focus goes to the map, so that Enter places what they have chosen.
STEERING = {
    "ArrowLeft": do(pointing.walk, -1, 0),
    "ArrowRight": do(pointing.walk, 1, 0),
    "ArrowUp": do(pointing.walk, 0, -1),
    "ArrowDown": do(pointing.walk, 0, 1),
    "PageDown": do(pointing.next_spot, 1),
    "PageUp": do(pointing.next_spot, -1),
    "n": do(pointing.next_spot, 1),
    "Shift+n": do(pointing.next_spot, -1),
    "r": do(pointing.rotate_by_key, 1),
    "Shift+r": do(pointing.rotate_by_key, -1),
    "h": do(moves.hint),
    "i": do(moves.next_idea, 1),
    "Shift+i": do(moves.next_idea, -1),
    "c": do(moves.rate),
}
#: On a button, these press the button instead.
PRESSING = {
    " ": do(pointing.rotate_by_key, 1),
    "Shift+ ": do(pointing.rotate_by_key, -1),
    "Enter": do(moves.place),
}
_OTHER = {
    "u": do(moves.undo),
    "Shift+u": do(moves.redo),
    "Control+z": do(moves.undo),
    "Control+Shift+z": do(moves.redo),
    "Control+y": do(moves.redo),
    "e": do(moves.next_heart),
    "w": do(moves.swap),
    "m": do(pointing.look_at),
    "l": go(Route.PLACEMENTS),
    "t": do(_tell, "hand"),
    "s": do(_tell, "standing"),
    "z": do(_switch_sizes),
    "o": do(turning.turn_map, 1),
    "Shift+o": do(turning.turn_map, -1),
    "Shift+ArrowLeft": do(_pan, -1, 0),
    "Shift+ArrowRight": do(_pan, 1, 0),
    "Shift+ArrowUp": do(_pan, 0, -1),
    "Shift+ArrowDown": do(_pan, 0, 1),
    "f": do(fit),
    "+": do(zoom, 1.3),
    "=": do(zoom, 1.3),
    "-": do(zoom, 1 / 1.3),
    "?": go(Route.KEYS),
    "Escape": do(pointing.light, ()),
}
KEYS: dict[str, Action] = STEERING | PRESSING | _OTHER


def keys_of(app: App) -> Mapping[str, Action]:
    return app.table.keys() if isinstance(app.table, Pastime) else KEYS


def key_name(key: str, code: str, *, shift: bool, control: bool) -> str:
    """A key press as `KEYS` names it. A letter of another script stands for the Latin one on its key."""
    if len(key) == 1 and not key.isascii() and code.startswith("Key"):
        key = code[3:]
    if len(key) == 1 and key.isalpha():
        key = key.lower()
    elif key != " " and not key.startswith("Arrow"):
        shift = False  # Which signs need Shift differs from layout to layout.
    return "Control+" * control + "Shift+" * shift + key
