"""The cards that score for what lies around a tile: hearts, and landmarks, which give their own estimates."""

from collections.abc import Sequence

from game.adviser.forecast import Forecast
from game.adviser.outlook import closing_chance
from game.adviser.regions import Gap
from game.editions.card import Heart, Landmark, scoring_cards
from game.engine.board import Board
from game.engine.contacts import EMPTY, matching_sides
from game.engine.game import Game
from game.engine.hexes import Cell, neighbours, opposite
from game.engine.tiles import Tile

#: Where a heart with six matching sides is aimed for, this is the chance for one that matches so far, by its
#: number of open sides, and the chance for one that is kept for a better try.
_PERFECT, _PERFECT_KEPT = (1.0, 0.67, 0.42, 0.25, 0.125, 0.04, 0.0), 0.25


class _Prospect:
    def __init__(
        self, board: Board, forecast: Forecast, gaps: dict[Cell, Gap], tried: tuple[Cell, Tile] | None = None
    ) -> None:
        self.board, self.tried, self._forecast, self._gaps = board, tried, forecast, gaps
        self.turns, self.task_tiles = forecast.turns, forecast.task_tiles

    def board_after(self) -> Board:
        return self.board.with_tile(*self.tried, 0) if self.tried else self.board

    def tile(self, cell: Cell) -> Tile | None:
        if placed := self.board.tiles.get(cell):
            return placed.tile
        return self.tried[1] if self.tried and self.tried[0] == cell else None

    def fillable(self, cell: Cell) -> bool:
        return cell in self._gaps and self._gaps[cell].fitting > 0

    def filling(self, cells: Sequence[Cell]) -> tuple[float, float]:
        chance, work = closing_chance(cells, self._gaps, self._forecast)
        return chance, work * self._forecast.future


def _estimate(laid: list[tuple[Landmark, Cell]], prospect: _Prospect) -> float:
    points = 0.0
    for card, cell in laid:
        points += card.estimate(cell, prospect)
    return points


class Landmarks:
    def __init__(self, game: Game, forecast: Forecast) -> None:
        self._board, self._forecast = game.board, forecast
        self._weights, cards = forecast.weights.cards, scoring_cards(game)
        hearts = [card for card in cards if isinstance(card, Heart)]
        self._per_side = {card.heart: float(card.per_side) for card in hearts}
        self._hearts = sorted(game.hearts, key=self._per_side.__getitem__)
        self._perfect = dict.fromkeys(self._per_side, 0.0)
        for _, aim in forecast.weights.aims:
            if aim.heart in self._per_side:
                self._per_side[aim.heart] += aim.heart_side
                self._perfect[aim.heart] += aim.perfect_heart
        self._cards = {card.id: card for card in cards if isinstance(card, Landmark)}
        self._laid = [
            (card, cell) for id, card in self._cards.items() for cell in game.board.specials.get(id, ())
        ]
        #: What an empty cell beside a heart is expected to bring.
        self._open_side = self._weights.heart_side * forecast.future

    def standing(self, gaps: dict[Cell, Gap]) -> float:
        """The expected points before any tile is placed."""
        return _estimate(self._laid, _Prospect(self._board, self._forecast, gaps))

    def after(self, tile: Tile, cell: Cell, edges: str, gaps: dict[Cell, Gap]) -> float:
        """The expected points once a tile is placed, which leaves these gaps."""
        return self._beside_hearts(cell, edges) + self.laid_after(tile, cell, edges, gaps)[1]

    def laid_after(self, tile: Tile, cell: Cell, edges: str, gaps: dict[Cell, Gap]) -> tuple[int, float]:
        """How many landmarks there are then, and their part of the points."""
        card = self._cards.get(tile.special)
        laid = [*self._laid, (card, cell)] if card else self._laid
        if not laid:
            return 0, 0.0
        tried = cell, tile._replace(edges=edges)
        return len(laid), _estimate(laid, _Prospect(self._board, self._forecast, gaps, tried))

    def heart(self, tile: Tile, cell: Cell, edges: str, heart: str | None = None) -> tuple[str, float]:
        """The heart to put on this tile, unless one is given, and how much better that is than keeping it."""
        if heart == "" or not (self._hearts and tile.plain):
            return "", 0.0
        facing, hearts = self._board.frontier[cell], len(self._hearts)
        matching = len(matching_sides(edges, facing))
        chances = max(0, self._forecast.plain_tiles - hearts + 1) / hearts
        kind = heart or self._hearts[-1 if matching >= 5 or chances < 1 else 0]
        sides = matching + self._open_side * facing.count(EMPTY)
        sides -= self._weights.heart_keep * chances / (chances + self._weights.heart_soon)
        gain = sides * self._per_side[kind]
        if perfect := self._perfect[kind]:
            kept = _PERFECT_KEPT * chances / (chances + self._weights.heart_soon)
            gain += perfect * (_perfection(edges, facing) - kept)
        return (kind, gain) if heart or gain > 0 else ("", 0.0)

    def _beside_hearts(self, cell: Cell, edges: str) -> float:
        points = 0.0
        for side, other in enumerate(neighbours(cell)):
            if (placed := self._board.tiles.get(other)) and placed.heart:
                matches = side in matching_sides(edges, self._board.frontier[cell])
                points += self._per_side[placed.heart] * (matches - self._open_side)
                if perfect := self._perfect[placed.heart]:
                    before, back = self._board.facing(other), opposite(side)
                    after = before[:back] + edges[side] + before[back + 1 :]
                    points += perfect * (_perfection(placed.edges, after) - _perfection(placed.edges, before))
        return points


def _perfection(edges: str, facing: str) -> float:
    """The chance that a heart on these edges comes to match all round."""
    empty = facing.count(EMPTY)
    return _PERFECT[empty] if len(matching_sides(edges, facing)) + empty == 6 else 0.0
