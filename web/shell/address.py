"""The address bar and the tab's history.

Once a link has been opened, its entry in the history holds a bookmark in place of the fragment.
Back and reload then return to that game as it stands, with the moves made since, or to a campaign's sheet.
"""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException, create_proxy

from game.app.app import App
from game.app.arriving import bookmark, needs_link
from js import history, location, window
from shell.dom import Js


class BackButton:
    """Where the browser allows it, a phone's Back button closes the topmost screen rather than the game."""

    def __init__(self, close: Callable[[], None]) -> None:
        self._close = close
        self._pressed = create_proxy(self._press)
        self._watcher: Js = None

    def watch(self, wanted: bool) -> None:
        if wanted and not self._watcher and hasattr(window, "CloseWatcher"):
            self._watcher = window.CloseWatcher.new()
            self._watcher.onclose = self._pressed
        elif self._watcher and not wanted:
            self._watcher.destroy()
            self._watcher = None

    def _press(self, _: Js) -> None:
        self._watcher = None
        self._close()


class Address:
    def fragment(self) -> str:
        return str(location.hash)[1:]

    def bookmark(self) -> str:
        return history.state if isinstance(history.state, str) else ""

    def follow(self, app: App) -> None:
        here, spent = bookmark(app), self.fragment() and not needs_link(app)
        if spent or here != self.bookmark():
            with suppress(JsException):  # A sandboxed frame may not touch its history.
                history.replaceState(here, "", location.href.partition("#")[0] if spent else location.href)
