"""The Golden Heart: one more, and worth more."""

from game.editions.card import Heart
from game.editions.classic.cards.red_hearts import RedHearts
from game.editions.estimates import Aim
from game.editions.result import Condition, Goal
from game.engine.game import Game
from game.engine.hexes import SIDES
from game.engine.moves import GOLDEN_HEART, RED_HEART
from game.text import message

PER_SIDE, NEED = 2, 18


class GoldenHeart(Heart):
    id, bit = "golden-heart", 30
    name = message("Golden Heart")
    rule = message(
        "One more heart. It scores {points} for each side that faces the same terrain.", points=PER_SIDE
    )
    box, heart, per_side = 5, GOLDEN_HEART, PER_SIDE
    condition = Condition(
        message("Score {points} points from red hearts in one game."),
        points=Goal(message("Red hearts"), NEED, lambda result: result.bonuses.get(RedHearts.id, 0)),
    )

    def aim(self, game: Game) -> Aim | None:
        most = game.deal.hearts.count(RED_HEART) * len(SIDES) * RedHearts.per_side
        return Aim(heart=RED_HEART, heart_side=1.5) if most >= NEED else None


CARD = GoldenHeart()
