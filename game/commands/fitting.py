"""Fitting the adviser's network to recorded games, by temporal differences. Only this needs NumPy.

The network is that of `game.adviser.network`, in floats. Beside it stands a second one that sees only what no
placement changes. That one learns how many points are left at each stage of a game, which is most of the
answer and no help in choosing, and is then thrown away.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.adviser.features import MAP_FEATURES, MAP_GIVEN, ONE, TERRAIN_FEATURES, TERRAIN_GIVEN
from game.adviser.network import POINTS, Layer, Network
from game.engine.tiles import AREAS, TASK_TYPES

Floats = NDArray[np.float32]

#: The units for one terrain, for the whole map, and of the second network.
TERRAIN_UNITS, MAP_UNITS, STAGE_UNITS = 32, 32, 48
#: The part of a position's target that comes from beyond the next position: the lambda of TD(lambda).
BEYOND = 0.65
#: How hard the weights are pulled towards zero, and the positions in one step.
DECAY, BATCH = 0.4, 512

_AREAS_END, _LINES_END = len(AREAS) * TERRAIN_FEATURES, len(TASK_TYPES) * TERRAIN_FEATURES
_GIVEN = [
    *(
        column
        for column in range(_LINES_END)
        if column % TERRAIN_FEATURES >= TERRAIN_FEATURES - TERRAIN_GIVEN
    ),
    *range(_LINES_END, _LINES_END + MAP_GIVEN),
]


class Games(NamedTuple):
    """The positions of many games, one game after the other."""

    features: NDArray[np.int16]
    #: For each position, the final score that the hand-made estimate expects.
    expected: Floats
    #: For each game, its number of positions and its final score.
    lengths: NDArray[np.int64]
    scores: Floats

    @classmethod
    def of(cls, games: Sequence[tuple[Sequence[Sequence[int]], Sequence[float], int]]) -> "Games":
        features, expected, scores = zip(*games, strict=True)
        return cls(
            np.concatenate([np.asarray(rows, np.int16) for rows in features]),
            np.concatenate([np.asarray(points, np.float32) for points in expected]),
            np.array([len(points) for points in expected]),
            np.array(scores, np.float32),
        )


class _Layers(NamedTuple):
    """Each has a row for each input, and a last one for its bias."""

    area: Floats
    line: Floats
    whole: Floats
    stage: Floats
    out: Floats


def _through(layer: Floats, inputs: Floats) -> Floats:
    sums: Floats = inputs @ layer[:-1]
    sums += layer[-1]
    return sums


def _slope(inputs: Floats, errors: Floats) -> Floats:
    return np.vstack([inputs.T @ errors, errors.sum(0)])


class _Pass:
    """Some positions on their way through both networks."""

    def __init__(self, layers: _Layers, features: Floats) -> None:
        self._layers, count = layers, len(features)
        self._terrains = [
            features[:, start:end].reshape(-1, TERRAIN_FEATURES)
            for start, end in ((0, _AREAS_END), (_AREAS_END, _LINES_END))
        ]
        self._units = [
            _through(layer, inputs).clip(0).reshape(count, -1, TERRAIN_UNITS)
            for layer, inputs in zip(layers, self._terrains, strict=False)
        ]
        self._map = np.hstack(
            [*(np.einsum("ptu->pu", units) for units in self._units), features[:, _LINES_END:]]
        )
        self._given = features[:, _GIVEN]
        self._whole = _through(layers.whole, self._map).clip(0)
        self._stage = _through(layers.stage, self._given).clip(0)
        self._last = np.hstack([self._whole, self._map, self._stage, self._given])
        self.points: Floats = POINTS * _through(layers.out, self._last)[:, 0]

    def slopes(self, targets: Floats) -> _Layers:
        """Of the squared error, by each weight."""
        errors = (self.points - targets)[:, None] / (POINTS * len(targets))
        ends = np.cumsum([part.shape[1] for part in (self._whole, self._map, self._stage)])
        whole, direct, stage, _ = np.split(errors * self._layers.out[:-1].T, ends, axis=1)
        whole, stage = whole * (self._whole > 0), stage * (self._stage > 0)
        pooled = np.split((whole @ self._layers.whole[:-1].T + direct)[:, : 2 * TERRAIN_UNITS], 2, axis=1)
        area, line = (
            _slope(inputs, (back[:, None] * (units > 0)).reshape(-1, TERRAIN_UNITS))
            for inputs, units, back in zip(self._terrains, self._units, pooled, strict=True)
        )
        return _Layers(
            area, line, _slope(self._map, whole), _slope(self._given, stage), _slope(self._last, errors)
        )


class Fitting:
    """Adam with weight decay. What plays, and what sets the targets, is a running mean of its steps."""

    def __init__(self) -> None:
        self._chance = np.random.default_rng(1)
        inputs = 2 * TERRAIN_UNITS + MAP_FEATURES
        shapes = [(TERRAIN_FEATURES, TERRAIN_UNITS)] * 2 + [(inputs, MAP_UNITS), (len(_GIVEN), STAGE_UNITS)]
        out = np.zeros((MAP_UNITS + inputs + STAGE_UNITS + len(_GIVEN) + 1, 1), np.float32)
        self._layers = _Layers._make([*(self._random(*shape) for shape in shapes), out])
        self._mean, self._speed, self._spread = (
            _Layers(*(layer * np.float32(part) for layer in self._layers)) for part in (1, 0, 0)
        )
        self._steps = 0
        self._centre: Floats = np.zeros(_LINES_END + MAP_FEATURES, np.float32)

    def begin(self, first: Games) -> None:
        """Centre the features, alike for all terrains that share a layer, and start the second network."""
        self._centre = first.features.mean(0).astype(np.float32)
        for start, end in ((0, _AREAS_END), (_AREAS_END, _LINES_END)):
            terrains = self._centre[start:end].reshape(-1, TERRAIN_FEATURES)
            terrains[:] = terrains.mean(0)
        for rate in (0.01, 0.003):
            self.fit([first] * 8, rate, stage_only=True)

    def fit(self, rounds: Sequence[Games], rate: float, *, stage_only: bool = False) -> float:
        """Go once through all these positions, and return the mean error in points."""
        features = np.concatenate([games.features for games in rounds])
        targets = np.concatenate([self._targets(games, 1 if stage_only else BEYOND) for games in rounds])
        order, errors = self._chance.permutation(len(targets)), []
        for batch in np.array_split(order, len(order) // BATCH or 1):
            run = _Pass(self._layers, self._centred(features[batch]))
            slopes = run.slopes(targets[batch])
            if stage_only:
                slopes.out[: MAP_UNITS + len(slopes.whole) - 1] = 0
            self._step(slopes, rate)
            errors.append(np.abs(run.points - targets[batch]).mean())
        return float(np.mean(errors))

    def network(self) -> Network:
        """In whole numbers, for features that are not centred."""
        area, line, whole, _, out = (layer.copy() for layer in self._mean)
        centre = self._centre / ONE
        area[-1] -= centre[:TERRAIN_FEATURES] @ area[:-1]
        line[-1] -= centre[_AREAS_END:][:TERRAIN_FEATURES] @ line[:-1]
        whole[-1] -= centre[_LINES_END:] @ whole[2 * TERRAIN_UNITS : -1]
        out = np.vstack([out[: MAP_UNITS + len(whole) - 1], [[0]]])
        return Network(
            *(Layer(np.rint(ONE * layer.T).astype(int).tolist()) for layer in (area, line, whole, out))
        )

    def _random(self, inputs: int, units: int) -> Floats:
        weights: Floats = (self._chance.standard_normal((inputs + 1, units)) / np.sqrt(2 * inputs)).astype(
            np.float32
        )
        return weights

    def _centred(self, features: NDArray[np.int16]) -> Floats:
        centred: Floats = features.astype(np.float32)
        centred -= self._centre
        centred *= 1 / ONE
        return centred

    def _targets(self, games: Games, beyond: float) -> Floats:
        """What the networks should add to each position's expected score."""
        chunks = np.array_split(games.features, len(games.features) // BATCH or 1)
        values = games.expected + np.concatenate([_Pass(self._mean, self._centred(c)).points for c in chunks])
        targets, later, ends = np.zeros_like(values), games.scores.copy(), np.cumsum(games.lengths)
        for back in range(1, games.lengths.max() + 1):
            going = games.lengths >= back
            positions = ends[going] - back
            targets[positions] = later[going]
            later[going] = beyond * later[going] + (1 - beyond) * values[positions]
        missed: Floats = targets - games.expected
        return missed

    def _step(self, slopes: _Layers, rate: float) -> None:
        self._steps += 1
        for name, layer, mean, speed, spread, slope in zip(
            _Layers._fields, self._layers, self._mean, self._speed, self._spread, slopes, strict=True
        ):
            speed += 0.1 * (slope - speed)
            spread += max(0.002, 1 / self._steps) * (slope * slope - spread)
            layer -= rate * (
                speed / (np.sqrt(spread) + 1e-8) + DECAY * (name not in ("stage", "out")) * layer
            )
            mean += 0.004 * (layer - mean)
