"""What saving costs, with one stored game and with 500, how much room they take, and screens among 5,000."""

import gc
import sys
from statistics import median
from time import process_time

from game.storage.store import SaveStore
from game.ui.core import pictures
from game.ui.core.actions import do, go
from game.ui.core.app import App, Ui
from game.ui.core.routes import Route
from game.ui.play import moves as playing
from game.ui.root import root
from game.ui.router import follow
from tests.campaigns import NOW, after, finished, nth_id, stocked
from tests.games import EVERYTHING
from tests.histories import daily, years_of_play
from tests.player import Device, Player

GAMES, YEARS_OF_GAMES = 500, 5_000
OPENING_MS = 100
RECORD = finished("five words said out loud", EVERYTHING)._replace(players=("Alexandra", "Bernhard"))


def milliseconds(work, *arguments):
    start = process_time()
    work(*arguments)
    return 1000 * (process_time() - start)


def history(record, games=GAMES):
    return stocked(*(record._replace(id=nth_id(n)) for n in range(games)))


def start_up(storage):
    saves = SaveStore(storage)
    saves.game(saves.current)


def opening(storage, route):
    """With a new store, and no map kept from before: reading the games, the intent, and the whole page."""
    for kept in (pictures.position_of, pictures._thumbnail_of):
        kept.cache_clear()
    gc.collect()

    def work():
        app = App(Device(), SaveStore(storage), follow)
        app.run(go(route))
        app.saves.games()
        root(Ui.of(app))

    return milliseconds(work)


def daily_moves(storage):
    """Each is played, saved and drawn, after the list of games has been read."""
    record = daily("2027-01-16")
    device = Device()
    device.time = record.time
    player = Player(f"daily={record.day}", storage=storage, device=device)
    return [milliseconds(player.run, do(playing.play, move)) for move in record.moves[:-1]]


def screens():
    """Print the figures, and return the milliseconds of the slowest screen."""
    storage, slowest = stocked(*years_of_play(YEARS_OF_GAMES))[0], 0
    for route in (Route.HOME, Route.DAILY, Route.RECORDS, Route.MY_GAMES):
        time = median(opening(storage, route) for _ in range(7))
        print(f"open {route.name} among {YEARS_OF_GAMES} games: {time:.0f} ms (target {OPENING_MS})")
        slowest = max(slowest, time)
    daily_moves(stocked()[0])  # The tiles are drawn once.
    alone, among = (median(daily_moves(games)) for games in (stocked()[0], storage))
    print(f"a move in a daily game: {alone:.2f} ms alone, {among:.2f} ms among {YEARS_OF_GAMES} games")
    return slowest


def main():
    (few, small), (many, large) = history(RECORD, 0), history(RECORD)
    records = [after(n, RECORD) for n in range(len(RECORD.moves))] * 5
    moves = [[milliseconds(saves.put_game, record) for saves in (small, large)] for record in records]
    for saves in (small, large):
        saves.set_current(RECORD.id)
    starts = [[milliseconds(start_up, storage) for storage in (few, many)] for _ in range(21)]
    for name, pairs in (("save a move", moves), ("resume a game at its last move", starts)):
        alone, among = map(median, zip(*pairs, strict=True))
        print(f"{name}: {alone:.2f} ms alone, {among:.2f} ms among {GAMES} games ({among / alone:.2f} times)")
    print(f"list {GAMES} games: {milliseconds(SaveStore(many).games):.0f} ms")
    print(f"plan their import: {milliseconds(small.plan_import, large.export(NOW)):.0f} ms")
    for name, record in (("games", RECORD), ("challenges", RECORD._replace(mode="challenge", rival=RECORD))):
        text = "".join(key + value for key, value in history(record)[0].items.items())
        print(
            f"{GAMES} {name} with everything unlocked: {len(text.encode('utf-16-le')) / 1e6:.2f} MB as UTF-16"
        )


if __name__ == "__main__":
    main()
    sys.exit(screens() > OPENING_MS)
