"""Starting Duels as a player would."""

from tests.duels import duel_until
from tests.player import MemoryStorage, Player, text_of, walk
from tests.tour.table import stored


def start(opponent, *names, seed="duel", level=None, picks=False, player=None):
    player = player or Player()
    player.press(*(["Menu", "Home"] if player.table else []), "Duel")
    player.fill({"here": "Someone here", "link": "By link", "bot": "Computer"}[opponent], opponent)
    if level:
        player.fill("Beginner", level)
    for label, name in zip(
        ("Red", "Blue") if opponent == "here" else ("Your name", "Your friend"), names, strict=False
    ):
        player.fill(label, name)
    player.fill("Points of Interest", picks)
    player.submit(seed=seed)
    return player


def seated_at(condition, **duel):
    return Player(storage=MemoryStorage(stored(duel_until(condition, **duel))))


def tiles(player):
    """How many tiles each map shows."""
    return [len(turn.game.board.tiles) for turn in player.table.turns]


def heads(player):
    return [text_of(node) for node in walk(player.tree) if node.attributes.get("class") == "duel-head"]
