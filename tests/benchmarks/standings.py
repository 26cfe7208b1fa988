"""How long each screen of the standings takes to open for the first time, with 5,000 games of friends."""

from datetime import date, timedelta
from time import process_time

from game.formats.daily import daily_setup
from game.storage.friends import MAX_GAMES
from game.ui.core.actions import go
from game.ui.core.routes import Route, ToChat, ToStandings
from game.ui.standings.friends import FriendList
from tests.campaigns import NOW, nth_id, stocked
from tests.friends import TODAY, game_of, url
from tests.player import Player

RUNS = 5


def history(friends):
    """That many friends have played each daily deal. Lists replay nothing, so one game's moves do for all."""
    storage, saves = stocked(game_of("", day=TODAY))
    game, games = game_of("Jo", day=TODAY), []
    for n in range(MAX_GAMES):
        day = (date.fromisoformat(TODAY) - timedelta(n // friends)).isoformat()
        games.append(
            game._replace(id=nth_id(n), setup=daily_setup(day), day=day, players=(f"Friend {n % friends}",))
        )
    saves.friends.keep(games, NOW)
    return storage


def milliseconds(storage, opening):
    """In a visit that has read none of them yet."""
    player = Player(storage=storage)
    start = process_time()
    opening(player.app)
    player.draw()
    return 1000 * (process_time() - start)


def main():
    screens = {
        "the week": go(Route.FRIENDS),
        "a deal": go(ToStandings(daily_setup(TODAY))),
        "the friends": lambda app: app.show(FriendList()),
    }
    for friends in (1, 4, 20):
        storage = history(friends)
        times = (
            f"{name} {sorted(milliseconds(storage, opening) for _ in range(RUNS))[RUNS // 2]:.0f} ms"
            for name, opening in screens.items()
        )
        size = sum(len(key) + len(text) for key, text in storage.items.items())
        print(f"{friends} a deal, {size / 1e6:.2f} million characters:", ", ".join(times))
    app, steps = Player(storage=history(4)).app, []
    text = "".join(f"12:00 - Jo: {url(game_of('Jo', n))}\n{'and so on ' * 100}\n" for n in range(100))
    start = process_time()
    app.go(ToChat(text))
    for _ in app.jobs.popitem()[1]:
        steps.append(-start + (start := process_time()))
    print(f"a chat of 100 games: {sum(steps):.1f} s, the longest step {1000 * max(steps):.0f} ms")


if __name__ == "__main__":
    main()
