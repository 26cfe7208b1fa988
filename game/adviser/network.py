"""A small neural network that corrects the hand-made estimate. Self-play has fitted it.

One layer reads each area and another each line. Their sums and the map's features pass through a third. All of
it is in whole numbers, which every machine adds alike.
"""

from collections.abc import Generator, Sequence
from operator import mul
from typing import NamedTuple

from game.adviser import features
from game.adviser.features import ONE, Described
from game.adviser.placing import Rated
from game.adviser.regions import Gap
from game.adviser.survey import Sketch, Stand, Survey
from game.engine.game import Game
from game.engine.hexes import Cell
from game.engine.moves import Move
from game.engine.tiles import MEADOW, TASK_TYPES

#: The points that an output of 1 stands for.
POINTS = 8
#: The part of its correction that counts. A maximum picks out its errors too.
TRUST = 0.8
#: It has seen no game with fewer tiles than this, less a few that fitted nowhere.
_FEWEST_TILES = 60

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


def knows(game: Game) -> bool:
    """Whether this is the kind of game that it was fitted to: one long one, with tasks of one terrain each."""
    tiles = len(game.board.tiles) + len(game.landscape) + len(game.tasks)
    return game.deal.sides == 1 and tiles >= _FEWEST_TILES and game.markers.keys() == set(TASK_TYPES)


class _Read(NamedTuple):
    stand: Stand
    described: Described
    units: list[int]


class Critic:
    """The network's view of the placements of one tile. It reads a terrain anew only if that has changed."""

    def __init__(self, game: Game, survey: Survey, network: Network) -> None:
        self._game, self._survey, self._network = game, survey, network
        self._unchanged: dict[str, _Read] = {}

    def ranked(self, rated: Sequence[Rated]) -> Generator[None, None, list[Rated]]:
        """These placements with their worths corrected, best first."""
        judged = []
        for worth, move in rated:
            judged.append(Rated(worth + TRUST * self.correction(move), move))
            yield
        return sorted(judged, key=lambda choice: -choice.worth)

    def correction(self, move: Move) -> float:
        """The points to add to a placement's worth. Like that, it compares only within one position."""
        sketch = self.sketch(move)
        terrains = self._terrains(sketch)
        areas = zip(*(read.units for read in terrains if not read.stand.supply.line), strict=True)
        lines = zip(*(read.units for read in terrains if read.stand.supply.line), strict=True)
        inputs = [*map(sum, areas), *map(sum, lines), *self._of_map(sketch, terrains)]
        (out,) = _sums(self._network.out, _units(self._network.whole, inputs) + inputs)
        return POINTS * out / (ONE * ONE)

    def sketch(self, move: Move) -> Sketch:
        hand = self._game.hand
        assert hand is not None
        return self._survey.sketch(hand, move.cell, hand.tile.turned(move.rotation))

    def features(self, sketch: Sketch) -> list[int]:
        """All that the network reads, in one row."""
        terrains = self._terrains(sketch)
        return [x for read in terrains for x in read.described.features] + self._of_map(sketch, terrains)

    def _terrains(self, sketch: Sketch) -> list[_Read]:
        terrains, standing = [], self._survey.stands
        for before, stand in zip(standing, sketch.stands, strict=True):
            if (terrain := stand.supply.terrain) == MEADOW:
                continue
            if stand is before and terrain not in self._unchanged:
                self._unchanged[terrain] = self._read(stand, self._survey.gaps)
            terrains.append(self._unchanged[terrain] if stand is before else self._read(stand, sketch.gaps))
        return terrains

    def _read(self, stand: Stand, gaps: dict[Cell, Gap]) -> _Read:
        described = features.of_terrain(self._game, stand, gaps, self._survey.forecast)
        layer = self._network.line if stand.supply.line else self._network.area
        return _Read(stand, described, _units(layer, described.features))

    def _of_map(self, sketch: Sketch, terrains: list[_Read]) -> list[int]:
        described = [read.described for read in terrains]
        return features.of_map(self._game, sketch, described, self._survey.forecast)


def _sums(layer: Layer, inputs: list[int]) -> list[int]:
    inputs = [*inputs, ONE]
    return [sum(map(mul, weights, inputs)) for weights in layer]


def _units(layer: Layer, inputs: list[int]) -> list[int]:
    return [total // ONE if total > 0 else 0 for total in _sums(layer, inputs)]
