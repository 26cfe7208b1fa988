"""A small neural network, in whole numbers, which every machine adds alike. Self-play has fitted it.

One layer reads each area and another each line. Their sums and the map's features pass through a third.
"""

from collections.abc import Sequence
from operator import lshift, mul
from typing import NamedTuple

from game.adviser.features import ONE

#: The points that an output of 1 stands for.
POINTS = 8
#: The bits for one unit's sum. Half their range is added to it, so that none borrows from the next.
_LANE = 48
_ZERO, _MASK = 1 << _LANE - 1, (1 << _LANE) - 1


class Layer:
    """Its units lie side by side in one long number, so one product serves them all."""

    def __init__(self, units: Sequence[Sequence[int]]) -> None:
        #: For each unit, the weights of its inputs and then its bias, all times `ONE`.
        self.units = units
        self._shifts = range(0, _LANE * len(units), _LANE)
        *self._weights, biases = (sum(map(lshift, each, self._shifts)) for each in zip(*units, strict=True))
        self._start = biases * ONE + sum(_ZERO << shift for shift in self._shifts)

    def sums(self, inputs: list[int]) -> list[int]:
        packed = self._start + sum(map(mul, self._weights, inputs))
        return [(packed >> shift & _MASK) - _ZERO for shift in self._shifts]

    def outputs(self, inputs: list[int]) -> list[int]:
        return [total // ONE if total > 0 else 0 for total in self.sums(inputs)]


class Network(NamedTuple):
    area: Layer
    line: Layer
    whole: Layer
    #: One unit, which reads those of `whole` and their inputs too.
    out: Layer

    @classmethod
    def parse(cls, text: str) -> "Network":
        """A paragraph for each layer, and in it a semicolon between units."""
        layers = (layer.split(";") for layer in text.strip().split("\n\n"))
        return cls(*(Layer([[*map(int, unit.split())] for unit in layer]) for layer in layers))

    def terrain(self, features: list[int], line: bool) -> list[int]:
        """The units for one terrain."""
        return (self.line if line else self.area).outputs(features)

    def points(self, areas: list[list[int]], lines: list[list[int]], features: list[int]) -> float:
        """From the units of each terrain, and the features of the map."""
        inputs = [*map(sum, zip(*areas, strict=True)), *map(sum, zip(*lines, strict=True)), *features]
        (out,) = self.out.sums(self.whole.outputs(inputs) + inputs)
        return POINTS * out / (ONE * ONE)
