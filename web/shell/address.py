"""The address bar and the tab's history.

Once a link has been opened, its entry in the history remembers the game's id in place of the fragment.
Back and reload then return to that game as it stands, with the moves made since.
"""

from contextlib import suppress

from game.app.app import App
from js import history, location
from pyodide.ffi import JsException


class Address:
    def fragment(self) -> str:
        return str(location.hash)[1:]

    def game(self) -> str:
        return history.state if isinstance(history.state, str) else ""

    def follow(self, app: App) -> None:
        """A link stays in the address while it is being asked about, or after it has failed."""
        if app.screens or app.alert:
            return
        game = app.table.record.id if app.table and app.table.kept else ""
        if game != self.game() or self.fragment():
            with suppress(JsException):  # A sandboxed frame may not touch its history.
                history.replaceState(game, "", location.href.partition("#")[0])
