"""Plays a map's mix: fades in, lets the calls come by chance, fades out, and then lets the device rest."""

import json

from pyscript import window
from pyscript.ffi import create_proxy

from shell.sounds import ignore
from shell.voices import CALLS, Voices

_BEAT_MS = 1000
#: By then the fade is far below hearing.
_FADED_MS = 3000


class Ambience:
    def __init__(self) -> None:
        self._context = window.AudioContext.new()
        self._voices = Voices(self._context)
        self._playing, self._timer = "", 0
        self._mix: dict[str, float] = {}
        #: When each call may next be made, by the context's clock.
        self._due = dict.fromkeys(CALLS, 0.0)
        self._next = create_proxy(self._beat)

    def follow(self, mix: str) -> None:
        """Play this mix, which is JSON, or nothing if it is empty."""
        if mix and (not self._playing or self._context.state != "running"):
            ignore(self._context.resume())
        if mix == self._playing:
            return
        self._mix = json.loads(mix or "{}")
        self._voices.blend(self._mix, self._context.currentTime)
        if not (mix and self._playing):
            window.clearTimeout(self._timer)
            self._timer = window.setTimeout(self._next, _BEAT_MS if mix else _FADED_MS)
        self._playing = mix

    def _beat(self) -> None:
        if not self._playing:
            ignore(self._context.suspend())  # A running audio context keeps a phone awake.
            return
        now = self._context.currentTime
        for name, (gap, wait) in CALLS.items():
            if now >= self._due[name] and window.Math.random() * wait < self._mix[name]:
                self._voices.call(name, now + 0.05 + window.Math.random() * 0.3)
                self._due[name] = now + gap
        self._timer = window.setTimeout(self._next, _BEAT_MS)
