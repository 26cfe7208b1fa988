"""Games for tests: spelled out as scenarios, or played at random from a seed."""

from game.editions.edition import Edition
from game.editions.registry import DEFAULT, deal
from game.editions.setup import Setup
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.match import Match
from game.engine.moves import SWAP
from game.engine.score import totals
from game.formats.record import Record
from game.formats.scenario import scenario_from

#: What ``unlock=all`` means. A later card changes no game that a test deals with it.
EVERYTHING = DEFAULT.all


def as_released(edition):
    """Without later cards, so that a recorded campaign can be played again."""
    things = [thing for thing in edition.things.values() if thing.bit < 0 or thing.id in edition.all]
    parts = edition.id, edition.rules, edition.first_game, edition.ranks
    return Edition(*parts, name=edition.name, put_away=edition.put_away, extras=things, track=edition.track)


def setup_of(seed, unlocks=()):
    return Setup(DEFAULT, seed, frozenset(unlocks))


def scenario(edition=DEFAULT, **fields):
    """The position after a scenario's moves. It takes the keys of a scenario file, all of them optional."""
    deal, moves = scenario_from({"landscape": [], "tasks": [], "markers": {}, "moves": [], **fields})
    return play(deal._replace(rules=tuple(edition.cards[card.id] for card in deal.rules)), moves)


def landscape(*layout, **fields):
    """A map without tasks, from lines such as ``"1,0 FFMMMM flags=F"`` or ``"1,0+heart FFMMMM"``."""
    places, tiles = zip(*(line.split(" ", 1) for line in layout), strict=True)
    moves = [f"{cell},0{plus}{heart}" for cell, plus, heart in (place.partition("+") for place in places)]
    return scenario(landscape=list(tiles), moves=moves, **fields)


def points(game):
    """The score, by line id."""
    return totals(game.score_lines())


def play(deal, moves):
    game = Game.start(deal)
    for move in moves:
        game = game.play(move)
    return game


def random_move(game, chance):
    """A legal move, now and then a swap or with a heart."""
    if isinstance(game, Match):
        side = game.sides[game.mover]
        return random_move(side, chance) if side.hand else chance.choice(game.moves())
    if chance.below(5) == 0 and not game.why_not(SWAP):
        return SWAP
    move = chance.choice(game.placements())
    if game.hearts and game.hand.tile.plain and chance.below(8) == 0:
        return move._replace(heart=chance.choice(game.hearts))
    return move


def random_moves(deal, seed=0, limit=None):
    """The moves of a random game: all of them, or the first `limit`."""
    game, chance, moves = Game.start(deal), Chance("random player", str(seed)), []
    while not game.finished and len(moves) != limit:
        moves.append(random_move(game, chance))
        game = game.play(moves[-1])
    return tuple(moves)


def random_record(seed="test", unlocks=(), limit=None, **fields):
    """The record of a random game, with its score if it is finished."""
    dealt = deal(seed, unlocks)
    moves = random_moves(dealt, seed, limit)
    game = play(dealt, moves)
    record = Record("0123456789ab", "free", setup_of(seed, unlocks), moves=moves)
    return record._replace(**{"score": game.score() if game.finished else None, **fields})
