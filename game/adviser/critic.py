"""A second opinion on the best few placements: the network corrects what the estimate makes of them."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.adviser import features
from game.adviser.features import Described
from game.adviser.learned import first, later
from game.adviser.network import Network
from game.adviser.placing import Rated
from game.adviser.regions import Gap
from game.adviser.survey import Sketch, Stand, Survey
from game.editions.card import Landmark, scoring_cards
from game.engine.game import Game
from game.engine.hexes import Cell
from game.engine.moves import Move
from game.engine.score import LONGEST
from game.engine.tiles import MEADOW, TASK_TYPES

#: The network judges at most so many placements, so many of them on one cell, and none this far behind.
CONTENDERS, ON_ONE_CELL, MARGIN = 12, 3, 4.0
#: Placements that are this close in worth are mirror images, or differ in nothing that counts.
_ALIKE = 1e-6
#: The part of its correction that counts. A maximum picks out its errors too.
TRUST = 0.85
#: The tiles of a first game, and the fewest that a game may have for a network to judge it.
_FIRST_GAME_TILES, _FEWEST_TILES = 70, 60


def knows(game: Game) -> bool:
    """Whether a network was fitted to this kind of game: a long one on one map, with the plain tasks."""
    return game.deal.sides == 1 and _tiles(game) >= _FEWEST_TILES and game.markers.keys() == set(TASK_TYPES)


def network_for(game: Game) -> Network:
    plain = _tiles(game) <= _FIRST_GAME_TILES and not (game.deal.rules or game.deal.store)
    return first.NETWORK if plain else later.NETWORK


def _tiles(game: Game) -> int:
    """On the map, in hand and in the piles."""
    return len(game.board.tiles) + 1 + len(game.landscape) + len(game.tasks)


def shortlist(rated: Sequence[Rated]) -> list[Rated]:
    """The best placements that differ, in their order."""
    found: list[Rated] = []
    for worth, move in rated:
        if len(found) == CONTENDERS or worth < rated[0].worth - MARGIN:
            break
        new = move.places and not (found and found[-1].worth - worth < _ALIKE)
        if new and sum(other.cell == move.cell for _, other in found) < ON_ONE_CELL:
            found.append(Rated(worth, move))
    return found


class _Read(NamedTuple):
    line: bool
    described: Described
    units: list[int]


class Critic:
    """For the placements of one tile. It reads a terrain anew only if a placement changes it."""

    def __init__(self, game: Game, survey: Survey, network: Network) -> None:
        self.game, self.survey, self.network = game, survey, network
        self._unchanged: dict[str, _Read] = {}
        self._corrections: dict[Move, float] = {}

    def ranked(self, rated: Sequence[Rated]) -> Generator[None, None, list[Rated]]:
        """These placements with their worths corrected, best first."""
        judged = []
        for worth, move in rated:
            judged.append(Rated(worth + TRUST * self.correction(move), move))
            yield
        return sorted(judged, key=lambda choice: -choice.worth)

    def correction(self, move: Move) -> float:
        """The points to add to a placement's worth, less a part that only the stage of the game decides."""
        if move not in self._corrections:
            terrains, whole = self._read(move)
            areas, lines = ([read.units for read in terrains if read.line == line] for line in (False, True))
            self._corrections[move] = self.network.points(areas, lines, whole)
        return self._corrections[move]

    def features(self, move: Move) -> list[int]:
        """All that the network reads, in one row."""
        terrains, whole = self._read(move)
        return [number for read in terrains for number in read.described.features] + whole

    def expected(self, move: Move) -> float:
        """The score after a placement and the estimate of the rest, without the points that are in both."""
        sketch, game = self._sketch(move), self.game
        estimated = {
            *LONGEST.values(),
            *(card.id for card in scoring_cards(game) if isinstance(card, Landmark)),
        }
        blind = game._replace(landscape=(), tasks=())
        points = sum(line.points for line in blind.play(move).score_lines() if line.id not in estimated)
        promised = sketch.landmark_points
        for stand in sketch.stands:
            promised += stand.points
            for size, _, _, assets in (each.region for each in stand.outlooks):
                points -= assets.keepers * assets.herd
                points -= sum(prize for need, prize in assets.prizes if size >= need)
        return points + promised

    def value(self, move: Move) -> float:
        """Unlike a worth, this compares between different maps at one stage of a game."""
        return self.expected(move) + self.correction(move)

    def _sketch(self, move: Move) -> Sketch:
        hand = self.game.hand
        assert hand is not None
        return self.survey.sketch(hand, move.cell, hand.tile.turned(move.rotation))

    def _read(self, move: Move) -> tuple[list[_Read], list[int]]:
        sketch, terrains = self._sketch(move), []
        for before, stand in zip(self.survey.stands, sketch.stands, strict=True):
            if (terrain := stand.supply.terrain) == MEADOW:
                continue
            if stand is before and terrain not in self._unchanged:
                self._unchanged[terrain] = self._terrain(stand, self.survey.gaps)
            terrains.append(
                self._unchanged[terrain] if stand is before else self._terrain(stand, sketch.gaps)
            )
        described = [read.described for read in terrains]
        return terrains, features.of_map(self.game, sketch, described, self.survey.forecast)

    def _terrain(self, stand: Stand, gaps: dict[Cell, Gap]) -> _Read:
        described, line = features.of_terrain(self.game, stand, gaps, self.survey.forecast), stand.supply.line
        return _Read(line, described, self.network.terrain(described.features, line))
