"""The cards that score for what lies around a tile: hearts, the circus, the hill and the balloon."""

from game.adviser.forecast import Forecast
from game.adviser.outlook import closing_chance
from game.adviser.regions import Gap
from game.cards import CARDS
from game.cards.hearts import Heart, matching_sides
from game.cards.surroundings import Circus, Hill, LaunchSite, flight
from game.cards.territories import Building
from game.engine.board import EMPTY
from game.engine.game import Game
from game.engine.hexes import Cell, distance, neighbours, opposite
from game.engine.tiles import Tile

HEART_CARDS = {card.hearts[0]: card for card in CARDS.values() if isinstance(card, Heart)}
_PER_SIDE = {heart: card.per_side for heart, card in HEART_CARDS.items()}
_CIRCUS, _PER_TASK, _PER_STEP = 10, 2, 2
#: A red heart with six matching sides opens box 4. This is what one that matches so far is worth for that,
#: by its number of open sides, and what it is worth to keep a heart for a better try.
_DESIRE, _DESIRE_KEPT = (12.0, 8.0, 5.0, 3.0, 1.5, 0.5, 0.0), 3.0


class Landmarks:
    def __init__(self, game: Game, forecast: Forecast) -> None:
        self._board, self._forecast = game.board, forecast
        self._weights = forecast.weights.cards
        self._hearts = sorted(game.hearts, key=_PER_SIDE.__getitem__)
        specials = [(CARDS.get(id), cell) for id, cells in game.board.specials.items() for cell in cells]
        self._circuses = [cell for card, cell in specials if isinstance(card, Circus)]
        self._hills = [cell for card, cell in specials if isinstance(card, Hill)]
        self._balloons = [
            (cell, flight(game.board, cell)[-1]) for card, cell in specials if isinstance(card, LaunchSite)
        ]
        #: Until a building is in the deal, the players are likely to be after box 4.
        self._desired = not any(isinstance(rule, Building) for rule in game.deal.rules)
        #: What an empty cell is expected to bring, beside a heart and in view of the hill.
        self._open_side = self._weights.heart_side * forecast.future
        self._open_view = self._weights.hill * forecast.task_tiles / (forecast.task_tiles + 6)

    def standing(self, gaps: dict[Cell, Gap]) -> float:
        """The expected points before any tile is placed."""
        points = 0.0
        for circus in self._circuses:
            points += self._circus(circus, gaps)
        for site, balloon in self._balloons:
            points += self._balloon(site, balloon, gaps)
        return points

    def after(self, tile: Tile, cell: Cell, edges: str, gaps: dict[Cell, Gap]) -> float:
        """The expected points once a tile is placed, which leaves these gaps."""
        card = CARDS.get(tile.special)
        points = self._beside_hearts(cell, edges)
        for circus in self._circuses + [cell] * isinstance(card, Circus):
            points += self._circus(circus, gaps)
        for site, balloon in self._balloons:
            drifts = cell in neighbours(balloon) and distance(site, cell) > distance(site, balloon)
            points += self._balloon(site, cell if drifts else balloon, gaps)
        for hill in self._hills:
            if distance(hill, cell) == 2:
                points += _PER_TASK * bool(tile.task) - self._open_view
        if isinstance(card, LaunchSite):
            points += self._balloon(cell, cell, gaps)
        elif isinstance(card, Hill):
            points += self._view(cell)
        return points

    def heart(self, tile: Tile, cell: Cell, edges: str) -> tuple[str, float]:
        """The heart to put on this tile, if any, and how much better that is than keeping it."""
        if not (self._hearts and tile.plain):
            return "", 0.0
        facing, hearts = self._board.frontier[cell], len(self._hearts)
        matching = len(matching_sides(edges, facing))
        chances = max(0, self._forecast.plain_tiles - hearts + 1) / hearts
        kept = self._weights.heart_keep + _DESIRE_KEPT * self._desired
        gain = matching + self._open_side * facing.count(EMPTY) + self._desire(edges, facing)
        gain -= kept * chances / (chances + self._weights.heart_soon)
        if gain <= 0:
            return "", 0.0
        heart = self._hearts[-1 if matching >= 5 or chances < 1 else 0]
        return heart, gain * _PER_SIDE[heart]

    def _beside_hearts(self, cell: Cell, edges: str) -> float:
        points = 0.0
        for side, other in enumerate(neighbours(cell)):
            if (placed := self._board.tiles.get(other)) and placed.heart:
                matches = side in matching_sides(edges, self._board.frontier[cell])
                points += _PER_SIDE[placed.heart] * (matches - self._open_side)
                around, back = self._board.facing(other), opposite(side)
                points += self._desire(placed.edges, around[:back] + edges[side] + around[back + 1 :])
                points -= self._desire(placed.edges, around)
        return points

    def _desire(self, edges: str, facing: str) -> float:
        empty = facing.count(EMPTY)
        return _DESIRE[empty] if self._desired and len(matching_sides(edges, facing)) + empty == 6 else 0.0

    def _circus(self, cell: Cell, gaps: dict[Cell, Gap]) -> float:
        empty = [other for other in neighbours(cell) if other in gaps]
        if not empty:
            return _CIRCUS
        chance, work = closing_chance(empty, gaps, self._forecast)
        return (
            _CIRCUS * self._weights.circus * chance - self._weights.circus_gap * work * self._forecast.future
        )

    def _view(self, hill: Cell) -> float:
        ring = {far for near in neighbours(hill) for far in neighbours(near) if distance(hill, far) == 2}
        seen = [self._board.tiles[cell].tile for cell in ring if cell in self._board.tiles]
        return _PER_TASK * sum(bool(tile.task) for tile in seen) + self._open_view * (len(ring) - len(seen))

    def _balloon(self, site: Cell, balloon: Cell, gaps: dict[Cell, Gap]) -> float:
        flown, farthest = distance(site, balloon), LaunchSite.MOST // _PER_STEP
        if flown >= farthest:
            return LaunchSite.MOST
        ahead = sum(
            cell in gaps and gaps[cell].fitting > 0 and distance(site, cell) > flown
            for cell in neighbours(balloon)
        )
        to_fly = min(farthest - flown, self._forecast.turns / 2) * ahead / (ahead + 0.3)
        return _PER_STEP * (flown + self._weights.balloon * to_fly)
