"""The landscape moves and sounds only while somebody is there: for a minute after each input."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from shell import ambience
from shell.dom import Js, options

_AWAKE_MS = 60_000
#: A browser lets sound begin only after one of these.
_GESTURES = ("click", "pointerup", "keydown")
#: The map in front, unless a whole page lies over it.
_HEARD = ".layer:not(.hidden) .board[tabindex='0'] > [data-sounds]"


class Presence:
    def __init__(self) -> None:
        self._alive = self._touched = self._listening = False
        self._ambience: ambience.Ambience | None = None
        self._timer = 0
        self._time_out = create_proxy(lambda: self._live(False))
        heard = create_proxy(lambda event: self._stir(event.type in _GESTURES))
        for kind in (*_GESTURES, "pointerdown", "pointermove", "wheel", "input", "visibilitychange"):
            document.addEventListener(kind, heard, options(capture=True, passive=True))
        self._stir(False)

    def listen(self, wanted: bool) -> None:
        """Catch up with the page, and with whether the player wants ambience."""
        if wanted or self._listening:
            self._listening = wanted
            self._sound()

    def _stir(self, gesture: bool) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._time_out, _AWAKE_MS)
        self._touched |= gesture
        self._live(not document.hidden)
        if gesture and self._listening:
            self._sound()

    def _live(self, alive: bool) -> None:
        if alive != self._alive:
            self._alive = alive
            document.documentElement.toggleAttribute("data-alive", alive)
            self._sound()

    def _sound(self) -> None:
        audible = self._listening and self._alive and self._touched
        pane: Js = document.querySelector(_HEARD) if audible else None
        with suppress(JsException, AttributeError):  # Without Web Audio the game is simply silent.
            if pane and not self._ambience:
                self._ambience = ambience.Ambience()
            if self._ambience:
                self._ambience.follow(pane.getAttribute("data-sounds") if pane else "")
