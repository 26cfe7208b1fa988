"""All that decides a game before its first move."""

from typing import NamedTuple

from game.editions.edition import Edition
from game.editions.pieces import Pieces
from game.engine.chance import normal_seed
from game.engine.game import Deal


class Setup(NamedTuple):
    edition: Edition
    seed: str = ""
    unlocks: frozenset[str] = frozenset()
    #: Piles that are spelled out. The seed is then only a name, and there are no unlocks.
    piles: Pieces | None = None

    @property
    def pieces(self) -> Pieces:
        return self.piles or self.edition.pieces(self.unlocks)

    def deal(self) -> Deal:
        return (
            self.edition.lay_out(self.piles) if self.piles else self.edition.shuffle(self.seed, self.pieces)
        )

    @property
    def rules(self) -> int:
        """The oldest version of the rules that plays these pieces as this edition does."""
        if self.piles:
            return max((card.since for card in self.edition.scoring(self.piles)), default=1)
        return max((self.edition.unlocks[id].since for id in self.unlocks), default=1)

    @property
    def goes_beyond_a_first_game(self) -> bool:
        """Whether it may have something to explain to a player who has only had the tutorial."""
        return bool(self.unlocks or self.edition.about)

    @property
    def tiles_key(self) -> tuple[object, ...]:
        """Equal for setups that deal the same piles."""
        return self.edition.id, normal_seed(self.seed), self.unlocks, self.piles

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for setups that also score the same."""
        return *self.tiles_key, self.rules
