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

#: Where a heart with six matching sides is wanted, this is what one that matches so far is worth for that,
#: by its number of open sides, and what it is worth to keep a heart for a better try.
_DESIRE, _DESIRE_KEPT = (12.0, 8.0, 5.0, 3.0, 1.5, 0.5, 0.0), 3.0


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
        self._per_side = {card.heart: card.per_side for card in hearts}
        self._hearts = sorted(game.hearts, key=self._per_side.__getitem__)
        self._desired = any(card.wants_perfection(cards) for card in hearts)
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
        points, card = self._beside_hearts(cell, edges), self._cards.get(tile.special)
        if laid := [*self._laid, (card, cell)] if card else self._laid:
            points += _estimate(
                laid, _Prospect(self._board, self._forecast, gaps, (cell, tile._replace(edges=edges)))
            )
        return points

    def heart(self, tile: Tile, cell: Cell, edges: str, heart: str | None = None) -> tuple[str, float]:
        """The heart to put on this tile, unless one is given, and how much better that is than keeping it."""
        if heart == "" or not (self._hearts and tile.plain):
            return "", 0.0
        facing, hearts = self._board.frontier[cell], len(self._hearts)
        matching = len(matching_sides(edges, facing))
        chances = max(0, self._forecast.plain_tiles - hearts + 1) / hearts
        kept = self._weights.heart_keep + _DESIRE_KEPT * self._desired
        gain = matching + self._open_side * facing.count(EMPTY) + self._desire(edges, facing)
        gain -= kept * chances / (chances + self._weights.heart_soon)
        if gain <= 0 and not heart:
            return "", 0.0
        heart = heart or self._hearts[-1 if matching >= 5 or chances < 1 else 0]
        return heart, gain * self._per_side[heart]

    def _beside_hearts(self, cell: Cell, edges: str) -> float:
        points = 0.0
        for side, other in enumerate(neighbours(cell)):
            if (placed := self._board.tiles.get(other)) and placed.heart:
                matches = side in matching_sides(edges, self._board.frontier[cell])
                points += self._per_side[placed.heart] * (matches - self._open_side)
                around, back = self._board.facing(other), opposite(side)
                points += self._desire(placed.edges, around[:back] + edges[side] + around[back + 1 :])
                points -= self._desire(placed.edges, around)
        return points

    def _desire(self, edges: str, facing: str) -> float:
        empty = facing.count(EMPTY)
        return _DESIRE[empty] if self._desired and len(matching_sides(edges, facing)) + empty == 6 else 0.0
