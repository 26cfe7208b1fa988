"""The Flag Festival: three flags on one tile, earned by a territory with many."""

from game.art.buildings import bunting
from game.art.drawing import put
from game.art.people import person
from game.editions.card import Feat
from game.editions.classic.families import Flagged
from game.editions.estimates import Aim
from game.editions.pictures import Feature
from game.editions.pieces import Pieces
from game.editions.result import Condition, Goal, Result
from game.engine.game import Game
from game.engine.tiles import AREAS
from game.text import message

NEED, LEAST_FLAGS = 40, 3

_FESTIVAL = f"""
    yard O0 0 15 9; white:1.8 M0 0V-30; gold O0-31 2.2{bunting(-20, 0, -25)}{bunting(0, 20, -25)}
    white:1.2 M-20-4V-25M20-4V-25{put(person("red", "gold", skirt=True), -7, 6, 0.55)}
    {put(person("blue", "green"), 7, 6, -0.55)}"""


class FlagFestival(Flagged, Feat):
    id, bit = "flag-festival", 29
    name = message("Flag Festival")
    rule = message("Three flags on one tile: one on the forest, one on the grain and one on the village.")
    box, layout, need = 5, "FMGMVM flags=FGV", NEED
    condition = Condition(
        message(
            "Score {points} points from the flags of one territory that has at least {flags} flags.",
            flags=LEAST_FLAGS,
        ),
        points=Goal(
            message("Territory with {flags} or more flags", flags=LEAST_FLAGS),
            NEED,
            lambda result: result.feats.get("flag-festival", 0),
        ),
    )
    tick = message(
        "One closed territory with {flags} or more flags scored at least {points} points.",
        points=NEED,
        flags=LEAST_FLAGS,
    )
    ruled_out = message(
        "With this tick, the flags of one colour must have at least {least} points.", least=NEED
    )
    feature = Feature(_FESTIVAL)

    def feat(self, game: Game) -> int:
        flagged = (t for t in game.board.territories.values() if t.closed and len(t.flags) >= LEAST_FLAGS)
        return max((len(territory.flags) * territory.size for territory in flagged), default=0)

    def aim(self, game: Game) -> Aim | None:
        """In the areas with enough flags that are still to come or not closed in."""
        to_come = (*game.landscape, *game.deal.put_away, game.stored, game.hand and game.hand.tile)
        flags = "".join(tile.flags for tile in to_come if tile)
        flags += "".join(t.terrain * len(t.flags) for t in game.board.territories.values() if not t.closed)
        areas = tuple(area for area in AREAS if flags.count(area) >= LEAST_FLAGS)
        return Aim(areas, gathered_flags=0.4, least_flags=LEAST_FLAGS) if areas else None

    def bounds(self, sums: Result, in_play: Pieces) -> tuple[int, int]:
        return 0, max(sums.flags.values(), default=0)


CARD = FlagFestival()
