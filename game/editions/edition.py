"""An edition: one game of the family under one version of its rules, as a value."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from game.editions.card import Card, Feat, Scoring, Unlock
from game.editions.pieces import Pieces
from game.editions.result import Result
from game.editions.track import Track
from game.engine.chance import Chance, normal_seed
from game.engine.game import Deal, Game, Pick
from game.engine.score import FLAGS, LONGEST, TASKS, totals
from game.engine.tiles import AREAS, LINES, Terrain
from game.text import Message
from game.text.names import MAX_PLAYERS


class Rank(NamedTuple):
    points: int
    circles: int
    name: Message


class Box(Unlock):
    """With pieces of its own it is an unlock. Without, it has no bit, and only holds cards."""

    def __init__(
        self, number: int, name: Message, rule: Message, pieces: Pieces | None = None, bit: int = -1
    ) -> None:
        self.id, self.bit, self.name, self.rule = f"box-{number}", bit, name, rule
        self.number = self.opens = number
        self.pieces = pieces or Pieces()


class Edition:
    def __init__(
        self,
        id: str,
        rules: int,
        first_game: Pieces,
        ranks: Sequence[Rank],
        *,
        name: Message,
        about: Message | None = None,
        put_away: int,
        sides: int = 1,
        most_players: int = MAX_PLAYERS,
        extras: Iterable[Unlock] = (),
        track: Track | None = None,
        all_bits: int = 0,
    ) -> None:
        """`all_bits` fixes what ``all`` unlocks in links and commands, so no later card changes a deal."""
        self.id, self.rules, self.name, self.first_game = id, rules, name, first_game
        self.ranks, self.put_away, self.most_players = ranks, put_away, most_players
        #: How it differs from the base game, for someone who sits down to it for the first time.
        self.about = about
        #: How many maps are built. With two, the higher score wins, and there are no ranks.
        self.sides = sides
        self.track = track or Track()
        #: Boxes, cards and all else that has a name, by id and in the order of their bits.
        self.things = {thing.id: thing for thing in sorted(extras, key=lambda thing: thing.bit)}
        self.unlocks = {id: thing for id, thing in self.things.items() if thing.bit >= 0}
        self.cards = {id: thing for id, thing in self.things.items() if isinstance(thing, Card)}
        self.conditions = {id: card.condition for id, card in self.cards.items() if card.condition}
        boxes = (thing for thing in self.things.values() if isinstance(thing, Box))
        self.boxes = {box.number: box for box in sorted(boxes, key=lambda box: box.number)}
        self.all = frozenset(id for id, unlock in self.unlocks.items() if all_bits >> unlock.bit & 1)
        self.terrains = {edge for tile in self.pieces(self.unlocks).tiles for edge in tile.edges}
        #: The columns of its score sheet.
        self.task_types = tuple(dict.fromkeys(marker.type for marker in first_game.markers))
        self.lines = tuple(line for line in LINES if any(line in tile.edges for tile in first_game.tiles))
        self.flags = tuple(area for area in AREAS if any(area in tile.flags for tile in first_game.tiles))

    @property
    def score_lines(self) -> tuple[str, ...]:
        """The ids of the lines that each of its score sheets has."""
        return TASKS, *[FLAGS] * bool(self.flags), *(LONGEST[line] for line in self.lines)

    def __repr__(self) -> str:
        return f"<{self.id}, rules {self.rules}>"

    # Dealing

    def pieces(self, unlocks: Collection[str], first_game: Pieces | None = None) -> Pieces:
        """Those of a first game, and then each unlock's own. No unlock implies another."""
        if unknown := set(unlocks) - self.unlocks.keys():
            raise ValueError(f"unknown unlock {min(unknown)!r}")
        extras = (unlock.pieces for id, unlock in self.unlocks.items() if id in unlocks)
        return reduce(Pieces.plus, extras, first_game or self.first_game)

    def shuffle(self, seed: str, pieces: Pieces) -> Deal:
        """Each pile has its own stream of chance."""
        seed, tiles = normal_seed(seed), pieces.tiles
        plain = Chance("landscape", seed).shuffled(tile for tile in tiles if tile.plain)
        # The Special tiles come in only after some tiles are put away, so each of them always turns up.
        specials = [tile for tile in tiles if tile.special and not tile.task]
        return self.lay_out(pieces)._replace(
            landscape=Chance("specials", seed).shuffled([*plain[self.put_away :], *specials]),
            tasks=Chance("tasks", seed).shuffled(tile for tile in tiles if tile.task),
            markers={
                type: Chance("markers", type, seed).shuffled(pieces.values(type)) for type in self.task_types
            },
            put_away=plain[: self.put_away],
        )

    def lay_out(self, pieces: Pieces) -> Deal:
        """Piles in the order in which they are spelled out."""
        landscape, tasks = (tuple(t for t in pieces.tiles if bool(t.task) == task) for task in (False, True))
        types = dict.fromkeys((*self.task_types, *(marker.type for marker in pieces.markers)))
        markers = {type: pieces.values(type) for type in types}
        deal = Deal(landscape, tasks, markers, pieces.hearts, pieces.store, self.scoring(pieces))
        return deal._replace(sides=self.sides, picks=pieces.picks)

    def scoring(self, pieces: Pieces) -> tuple[Scoring, ...]:
        """The cards that score in a game with these pieces: a piece brings its rule with it."""
        specials = {tile.special for tile in pieces.tiles}
        cards = (card for card in self.cards.values() if isinstance(card, Scoring))
        return tuple(
            c for c in cards if c.id in specials or any(kind in pieces.hearts for kind in c.pieces.hearts)
        )

    @property
    def picks(self) -> tuple[Pick, ...]:
        """All that any of its games may offer."""
        return self.pieces(self.unlocks).picks

    def named(self, ids: Iterable[str]) -> frozenset[str]:
        """The unlocks that a link or a command names."""
        return frozenset(id for name in ids for id in (self.all if name == "all" else (name,)))

    def bits(self, unlocks: Iterable[str]) -> int:
        return sum(1 << self.unlocks[id].bit for id in set(unlocks))

    def from_bits(self, bits: int) -> frozenset[str] | None:
        """None if a bit stands for an unlock of a later release."""
        found = frozenset(id for id, unlock in self.unlocks.items() if bits >> unlock.bit & 1)
        return found if len(found) == bits.bit_count() else None

    # Results

    def result(self, game: Game) -> Result:
        """As if the game ended now."""
        lines = game.score_lines()

        def by_terrain(*ids: str) -> dict[Terrain, int]:
            return totals([line._replace(id=line.terrain) for line in lines if line.id in ids])

        return Result(
            markers=by_terrain(TASKS),
            flags=by_terrain(FLAGS),
            longest=by_terrain(*LONGEST.values()),
            bonuses=totals([line for line in lines if line.id in self.cards]),
            feats={id: card.feat(game) for id, card in self.cards.items() if isinstance(card, Feat)},
        )

    def rank(self, score: int) -> Rank:
        """The row that a score rounds down to."""
        return next(rank for rank in reversed(self.ranks) if rank.points <= score)

    def next_rank(self, score: int) -> Rank | None:
        return next((rank for rank in self.ranks if rank.points > score), None)

    # Boxes. A set of unlocks tells which are open, and so which cards were in view when a game began.

    def cards_in(self, box: int) -> tuple[str, ...]:
        """Those with a hex on the track come in its order."""
        ids = dict.fromkeys((*self.track.hexes, *self.cards))
        return tuple(id for id in ids if id in self.cards and self.cards[id].box == box)

    def open_boxes(self, unlocks: Collection[str]) -> tuple[int, ...]:
        """A box whose cards have hexes opens with whichever of them comes first."""
        boxes = {self.things[id].opens for id in unlocks}
        boxes.update(self.cards[id].box for id in self.track.hexes if id in unlocks and id in self.cards)
        return tuple(sorted(boxes - {0}))

    def in_view(self, unlocks: Collection[str]) -> tuple[str, ...]:
        """The cards that may be shown. One that has a hex stays hidden until that is reached."""
        opened, hexes = self.open_boxes(unlocks), self.track.hexes
        cards = ((box, id) for box in self.boxes for id in self.cards_in(box))
        return tuple(id for box, id in cards if id in unlocks or (box in opened and id not in hexes))

    def pending(self, unlocks: Collection[str]) -> tuple[str, ...]:
        """The cards in view whose condition has yet to be met."""
        return tuple(
            card for card in self.in_view(unlocks) if card in self.conditions and card not in unlocks
        )

    def with_free_cards(self, unlocks: Collection[str]) -> frozenset[str]:
        """These unlocks, and the cards in view that have no condition."""
        return frozenset(unlocks).union(card for card in self.in_view(unlocks) if card not in self.conditions)
