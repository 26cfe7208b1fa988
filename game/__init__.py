"""Dorfromantik: The Board Game, unofficial edition.

The names in `__all__` are the public API. Everything else in this package is internal.
"""

from game.editions.registry import deal
from game.engine.game import Game
from game.engine.match import Match
from game.engine.moves import IllegalMove, Move, Refusal

__all__ = ["Game", "IllegalMove", "Match", "Move", "Refusal", "deal"]
