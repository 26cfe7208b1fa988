"""The part of a game's setup for players on several devices: who is far away, and how long a turn is."""

from game.editions.setup import Setup
from game.formats.record import Seat
from game.ui.core.actions import send
from game.ui.core.app import App, Ui
from game.ui.core.markup import Child, h
from game.ui.core.names import names
from game.ui.core.players import Players
from game.ui.core.widgets import checkbox, options

_STINTS = (1, 2, 3, 4, 6)
#: Unless the players choose, a turn is so long that a game has about this many.
_USUAL_TURNS = 12
#: About this share of the Task tiles comes into play.
_TASKS_PLAYED = 0.8


class FarAway:
    def __init__(self, players: Players) -> None:
        self.players = players
        self.wanted = False
        #: Tiles a turn, once chosen.
        self.chosen = 0

    def seats(self) -> tuple[Seat, ...]:
        """The first player is always here. None unless someone is far away."""
        seats = (Seat(), *(Seat() if near else Seat("link") for near in self.players.near[1:]))
        return seats if self.wanted and Seat("link") in seats else ()

    def stint(self, setup: Setup) -> int:
        tiles = _tiles(setup)
        return self.chosen or min(_STINTS, key=lambda stint: abs(tiles / stint - _USUAL_TURNS))


def far_fields(ui: Ui, far: FarAway, setup: Setup) -> Child:
    t, players = ui.t, far.players
    about = t("Take turns by sending each other links.") if far.wanted else None
    switch = checkbox(t("With someone far away"), far.wanted, send(_want, far), about)
    if not far.wanted:
        return switch
    # Of two, it is clear who is far away.
    places = [
        checkbox(t("{name} is far away", name=names([name])), not players.near[n], send(_place, players, n))
        for n, name in enumerate(players.names())
        if n and (players.typed[2:] or players.near[n])
    ]
    stint = far.stint(setup)
    lengths = options(
        t("Tiles a turn"), "stint", {str(n): str(n) for n in _STINTS}, str(stint), send(_choose, far)
    )
    cost = (
        t.plural("About {n} message in all.", "About {n} messages in all.", n=messages(setup, seats, stint))
        if (seats := far.seats())
        else t("Nobody is far away, so the game is played on this device.")
    )
    return switch, places, h("div", lengths, h("small", cost, aria_live="polite"))


def messages(setup: Setup, seats: tuple[Seat, ...], stint: int) -> int:
    """About how many links a game takes. None passes between two players at this device."""
    passes = sum(Seat("link") in (seat, seats[n - 1]) for n, seat in enumerate(seats))
    return round(_tiles(setup) / stint * passes / len(seats))


def _tiles(setup: Setup) -> float:
    deal = setup.deal()
    return len(deal.landscape) + _TASKS_PLAYED * len(deal.tasks)


def _want(_: App, far: FarAway, wanted: bool) -> None:
    far.wanted = wanted
    far.players.keep_company(wanted)


def _place(_: App, players: Players, index: int, away: bool) -> None:
    players.near[index] = not away


def _choose(_: App, far: FarAway, stint: str) -> None:
    far.chosen = int(stint)
