"""The sounds of the landscape, made of filtered noise and sine waves."""

from pyscript import window

from shell.dom import Js

#: In seconds: the least time between two calls, and the usual wait after that at full strength.
CALLS = {"bird": (2.5, 4), "cricket": (0.9, 1.2), "bell": (45, 40), "train": (70, 60)}
#: For what never stops: its filter's type, pitch and Q, its volume, and the rates at which it sways.
_BEDS = {
    "wind": ("lowpass", 480, 0.5, 0.11, (0.07, 0.113)),
    "water": ("bandpass", 1300, 1.6, 0.05, (0.9, 2.3, 5.3)),
}
#: `getRandomValues` gives no more at a time.
_CHUNK = 65536
_CHUNKS = 6


class Voices:
    def __init__(self, context: Js) -> None:
        self._context = context
        self._out = self._gain(0, context.destination)
        self._noise = context.createBuffer(1, _CHUNK * _CHUNKS, context.sampleRate)
        for n in range(_CHUNKS):
            chance = window.crypto.getRandomValues(window.Int8Array.new(_CHUNK))
            self._noise.getChannelData(0).set(chance, n * _CHUNK)
        self._beds = {name: self._bed(*bed) for name, bed in _BEDS.items()}

    def blend(self, mix: dict[str, float], at: float) -> None:
        """Glide to a mix, or to silence if it is empty."""
        self._out.gain.setTargetAtTime(1 if mix else 0, at, 1.2 if mix else 0.3)
        for name, bed in self._beds.items() if mix else ():
            bed.gain.setTargetAtTime(mix[name], at, 1)

    def call(self, name: str, at: float) -> None:
        side = self._context.createStereoPanner()
        side.pan.value = _between(-0.7, 0.7)
        side.connect(self._out)
        {"bird": self._bird, "cricket": self._cricket, "bell": self._bell, "train": self._train}[name](
            side, at
        )

    def _bird(self, out: Js, at: float) -> None:
        pitch, length, bend = _between(2300, 3600), _between(0.07, 0.16), _between(0.75, 1.35)
        for n in range(int(_between(2, 6))):
            self._tone(out, at + n * length * 1.5, length, pitch * _between(0.94, 1.06), 0.02, bend=bend)

    def _cricket(self, out: Js, at: float) -> None:
        pitch = _between(4100, 4400)
        for n in (0, 1, 2, 8, 9, 10):
            self._tone(out, at + n * 0.05, 0.04, pitch, 0.008)

    def _bell(self, out: Js, at: float) -> None:
        for stroke in (0, 2.4):
            for partial, volume, length in ((0.5, 0.01, 6), (1, 0.02, 5), (1.2, 0.007, 3), (2, 0.006, 2)):
                self._tone(out, at + stroke, length, 392 * partial, volume, rise=0.004)

    def _train(self, out: Js, at: float) -> None:
        """It puffs nearer, whistles, and is gone."""
        swell = self._gain(0, out)
        swell.gain.setValueAtTime(0, at)
        swell.gain.linearRampToValueAtTime(0.09, at + 4)
        swell.gain.linearRampToValueAtTime(0, at + 10)
        puffs = self._gain(0.55, swell)
        steam = self._source(self._filter("bandpass", 420, 1, puffs))
        for source in (steam, self._wave(3.4, self._gain(0.45, puffs.gain))):
            source.start(at)
            source.stop(at + 10)
        for pitch in (523, 659):
            self._tone(out, at + 3.5, 1.8, pitch, 0.01, bend=0.98)

    def _bed(self, kind: str, pitch: float, q: float, volume: float, rates: tuple[float, ...]) -> Js:
        level = self._gain(0, self._out)
        swaying = self._gain(volume, level)
        colour = self._filter(kind, pitch, q, swaying)
        self._source(colour).start(0, _between(0, 8))
        for rate in rates:
            sway = self._wave(rate, self._gain(volume * 0.5 / len(rates), swaying.gain))
            sway.connect(self._gain(pitch * 0.4 / len(rates), colour.frequency))
            sway.start()
        return level

    def _tone(
        self,
        out: Js,
        at: float,
        length: float,
        pitch: float,
        volume: float,
        bend: float = 1,
        rise: float = 0.3,
    ) -> None:
        """`rise` is the part of its length that it takes to swell."""
        envelope = self._gain(0, out)
        envelope.gain.setValueAtTime(0, at)
        envelope.gain.linearRampToValueAtTime(volume, at + length * rise)
        envelope.gain.exponentialRampToValueAtTime(volume / 30, at + length * 0.9)
        envelope.gain.linearRampToValueAtTime(0, at + length)
        voice = self._wave(pitch, envelope)
        voice.frequency.setValueAtTime(pitch, at)
        voice.frequency.exponentialRampToValueAtTime(pitch * bend, at + length)
        voice.start(at)
        voice.stop(at + length)

    def _filter(self, kind: str, pitch: float, q: float, out: Js) -> Js:
        node = self._context.createBiquadFilter()
        node.type, node.frequency.value, node.Q.value = kind, pitch, q
        node.connect(out)
        return node

    def _source(self, out: Js) -> Js:
        """Endless noise without hiss. Its samples are bytes, and are scaled down to 1."""
        node = self._context.createBufferSource()
        node.buffer, node.loop = self._noise, True
        node.connect(self._gain(1 / 128, self._filter("lowpass", 3000, 0, out)))
        return node

    def _wave(self, pitch: float, out: Js) -> Js:
        node = self._context.createOscillator()
        node.frequency.value = pitch
        node.connect(out)
        return node

    def _gain(self, value: float, out: Js) -> Js:
        node = self._context.createGain()
        node.gain.value = value
        node.connect(out)
        return node


def _between(least: float, most: float) -> float:
    return least + (most - least) * float(window.Math.random())
