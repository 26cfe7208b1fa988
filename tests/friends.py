"""Friends' games, and players who have been sent some."""

from binascii import crc32
from functools import cache

from game.formats.daily import daily_seed
from game.formats.link import game_link
from game.ui.core.actions import go
from game.ui.core.routes import Route, ToChat
from tests.campaigns import NOW
from tests.games import random_record
from tests.player import text_of, walk
from tests.sharing import another_game

#: The Friday on which `NOW` falls.
TODAY = "2027-01-15"
ADDRESS = "https://example.org/game/"


@cache
def game_of(name, n=0, seed="test", day=""):
    """Each name and number has a game of its own. With a par, so that the adviser need not play."""
    dealt = _dealt(daily_seed(day) if day else seed)
    id = f"00{crc32((name + seed + day).encode()):08x}{n:02x}"
    game = another_game(dealt, id)._replace(players=(name,) if name else (), par=150, time=NOW + n)
    return game._replace(mode="daily", day=day) if day else game


@cache
def _dealt(seed):
    return random_record(seed)


def url(game):
    return ADDRESS + game_link(game)


def take_in(player, *games):
    """Paste a chat of these games or texts, and give the lines of the report."""
    chat = "\n".join(game if isinstance(game, str) else f"12:00 - Someone: {url(game)}" for game in games)
    player.run(go(ToChat(chat)))
    return [text_of(node) for node in walk(player.tree) if node.tag == "li"]


def rows(player):
    """The standings in view, without the marks that isolate a name."""
    texts = (text_of(node) for node in walk(player.tree) if node.tag == "li")
    return [text.replace("\u2068", "").replace("\u2069", "") for text in texts]


def friends(player):
    player.run(go(Route.FRIENDS))
    player.press("Friends")
    return player


def named(name):
    return f"\u2068{name}\u2069"
