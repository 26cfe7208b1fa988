"""Soft wooden and bell-like notes from Web Audio, all on one pentatonic scale so that none can clash."""

from contextlib import suppress
from functools import cache

from pyodide.ffi import JsException
from pyscript import window

from game.ui.core.host import Sound
from shell.dom import Js
from shell.timing import soon

#: For each note: semitones above middle C, when it starts, how long it rings, and how loud it is.
_TUNES: dict[Sound, tuple[tuple[int, float, float, float], ...]] = {
    "place": ((-5, 0, 0.12, 0.16), (7, 0, 0.06, 0.05)),
    "turn": ((14, 0, 0.04, 0.03),),
    "refuse": ((-10, 0, 0.14, 0.1),),
    "undo": ((4, 0, 0.08, 0.06), (0, 0.06, 0.1, 0.06)),
    "complete": ((-5, 0, 0.12, 0.14), (12, 0.08, 0.4, 0.08), (16, 0.17, 0.4, 0.08), (19, 0.26, 0.7, 0.08)),
    "cancel": ((-5, 0, 0.12, 0.14), (2, 0.1, 0.25, 0.08), (-3, 0.26, 0.45, 0.08)),
    "flag": ((7, 0, 0.2, 0.09), (12, 0.12, 0.2, 0.09), (7, 0.24, 0.2, 0.07), (16, 0.36, 0.7, 0.09)),
    "finish": tuple((note, 0.14 * n, 1.1, 0.07) for n, note in enumerate((0, 4, 7, 12, 9, 16, 19, 24))),
    "cross": ((9, 0, 0.09, 0.07), (14, 0.05, 0.12, 0.05)),
    "open": tuple((note, 0.08 * n, 0.9, 0.06) for n, note in enumerate((7, 9, 12, 14, 16, 19, 21, 24))),
}
_MIDDLE_C = 261.63
_SILENCE_MS = 4000
_ringing = 0


@cache
def _context() -> Js:
    return window.AudioContext.new()


def play(sound: Sound) -> None:
    global _ringing
    with suppress(JsException, AttributeError):  # Without Web Audio the game is simply silent.
        context = _context()
        ignore(context.resume())
        for note in _TUNES[sound]:
            _ring(context, *note)
        _ringing += 1
        soon(_fall_silent, _SILENCE_MS)


def _ring(context: Js, semitones: int, delay: float, length: float, volume: float) -> None:
    start = context.currentTime + 0.01 + delay
    voice, envelope = context.createOscillator(), context.createGain()
    voice.type = "triangle" if length < 0.2 else "sine"
    voice.frequency.value = _MIDDLE_C * 2 ** (semitones / 12)
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(volume, start + 0.008)
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length)
    voice.connect(envelope).connect(context.destination)
    voice.start(start)
    voice.stop(start + length)


def _fall_silent() -> None:
    """A running audio context keeps a phone awake."""
    global _ringing
    _ringing -= 1
    if not _ringing:
        ignore(_context().suspend())


def ignore(promise: Js) -> None:
    promise.add_done_callback(lambda settled: settled.exception())
