"""A small neural network, in whole numbers, which every machine adds alike. Self-play has fitted it.

One layer reads each area and another each line. Their sums and the map's features pass through a third.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from game.adviser.features import ONE

#: The points that an output of 1 stands for.
POINTS = 8

#: For each unit, the weights of its inputs and then its bias, all times `ONE`.
Layer = Sequence[Sequence[int]]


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
        return cls(*([[*map(int, unit.split())] for unit in layer] for layer in layers))

    def terrain(self, features: list[int], line: bool) -> list[int]:
        """The units for one terrain."""
        return _units(self.line if line else self.area, features)

    def points(self, areas: list[list[int]], lines: list[list[int]], features: list[int]) -> float:
        """From the units of each terrain, and the features of the map."""
        inputs = [*map(sum, zip(*areas, strict=True)), *map(sum, zip(*lines, strict=True)), *features]
        (out,) = _sums(self.out, _units(self.whole, inputs) + inputs)
        return POINTS * out / (ONE * ONE)


def _sums(layer: Layer, inputs: list[int]) -> list[int]:
    inputs = [*inputs, ONE]
    return [sum(map(mul, weights, inputs)) for weights in layer]


def _units(layer: Layer, inputs: list[int]) -> list[int]:
    return [total // ONE if total > 0 else 0 for total in _sums(layer, inputs)]
