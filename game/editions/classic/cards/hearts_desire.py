"""Heart's Desire: one red heart that matches all round opens the buildings' box."""

from game.art.drawing import moved
from game.art.palette import Palette
from game.art.pieces import badge, heart
from game.editions.card import Feat
from game.editions.classic.cards.red_hearts import RedHearts
from game.editions.estimates import Aim
from game.editions.pictures import Diagram, Picture, opening
from game.editions.pieces import Pieces
from game.editions.result import Condition, Goal, Result
from game.engine.game import Game
from game.engine.hexes import ORIGIN, neighbours
from game.engine.moves import RED_HEART
from game.text import message

NEED, OPENS = 6, 4


class HeartsDesire(Feat):
    id, bit = "hearts-desire", 6
    name = message("Heart’s Desire")
    rule = message("Opens box {box}.", box=OPENS)
    box, opens, need = 1, OPENS, NEED
    condition = Condition(
        message("Score {points} points with one red heart."),
        points=Goal(message("Best red heart"), NEED, lambda result: result.feats.get("hearts-desire", 0)),
    )
    tick = message("One red heart alone scored {points} points.", points=NEED)
    ruled_out = message("With this tick, the red hearts must have at least {least} points.", least=NEED)

    def feat(self, game: Game) -> int:
        return max((line.points for line in RedHearts().score(game.board, ())), default=0)

    def aim(self, game: Game) -> Aim:
        return Aim(heart=RED_HEART, perfect_heart=12)

    def bounds(self, sums: Result, in_play: Pieces) -> tuple[int, int]:
        """The best heart has at least the mean, so 11 points from two hearts need no tick."""
        points = sums.bonuses.get(RedHearts.id, 0)
        return -(-points // max(1, in_play.hearts.count(RED_HEART))), points

    def needs_tick(self, in_play: Pieces) -> bool:
        return in_play.hearts.count(RED_HEART) > 1

    def picture(self, palette: Palette) -> Picture:
        """All six sides match."""
        ring = ("MMMFFM", "MMMMFF", "MMMMMG", "GMMMMG", "MVVMMM", "MMVVMM")
        around = dict(zip(neighbours(ORIGIN), ring, strict=True)) | {ORIGIN: "FFGGVV"}
        over = moved(heart(RED_HEART, palette), 0, -6, 2.6) + moved(badge(str(NEED), palette), 26, 28, 1.5)
        return opening(OPENS, Diagram(around, over=over), palette)


CARD = HeartsDesire()
