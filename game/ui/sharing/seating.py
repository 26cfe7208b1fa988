"""Which players of a game by turns sit at this device: asked of a newcomer, and open to change."""

from collections.abc import Callable, Collection

from game.formats.record import Record, Seat
from game.text import Message, message
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Action, Node, h
from game.ui.core.names import names
from game.ui.core.widgets import button, checkbox, name, sheet
from game.ui.sharing.whose_turn import to_move

Seats = tuple[Seat, ...]


class Seating(Screen):
    """`sit` is given the chosen seats. `stranger` is what someone may do who has none."""

    def __init__(
        self, record: Record, seats: Seats, sit: Callable[[App, Seats], None], stranger: Action | None = None
    ) -> None:
        self.record, self.sit, self.stranger = record, sit, stranger
        self.here = {player for player, seat in enumerate(seats) if seat == Seat()}

    def draw(self, ui: Ui) -> Node:
        t, record = ui.t, self.record
        due = to_move(record)
        boxes = [
            checkbox(
                name(player), n in self.here, send(_tick, self, n), t("Plays next") if n == due else None
            )
            for n, player in enumerate(record.players)
        ]
        return sheet(
            ui,
            t("Who plays on this device?"),
            h(
                "p.tip",
                t("The others take their turns by link.") if due is not None else t("The game is over."),
            ),
            h("div", boxes),
            h(
                "div.choices",
                button(t("Open the game"), do(_confirm, self), "check", "primary", off=not self.here),
                button(t("None of them: take it as a challenge"), self.stranger) if self.stranger else None,
            ),
        )


def seats_for(record: Record, here: Collection[int]) -> Seats:
    return tuple(Seat() if player in here else Seat("link") for player in range(len(record.players)))


def likely_seats(sent: Record) -> Seats:
    """A link is meant for the next player who does not sit with its sender."""
    count = len(sent.players)
    in_order = ((sent.placer(sum(move.places for move in sent.moves)) + n) % count for n in range(count))
    return seats_for(sent, [player for player in in_order if sent.seats[player] != Seat()][:1])


def you_play(record: Record) -> Message:
    here = (player for player, seat in zip(record.players, record.seats, strict=True) if seat == Seat())
    return message("On this device: {names}.", names=names(here))


def change_seats(app: App) -> None:
    """Of the game on the table."""
    if app.table and (record := app.table.record).by_turns:
        screen = Seating(record, record.seats, lambda app, seats: _reseat(app, record.id, seats))
        screen.of_table = True
        app.show(screen)


def _reseat(app: App, id: str, seats: Seats) -> None:
    """Another tab may have played on while the question stood."""
    if record := app.saves.game(id):
        app.saves.put_game(record := record._replace(seats=seats))
        app.resume(id)
        app.note(you_play(record))


def _tick(_: App, seating: Seating, player: int, here: bool) -> None:
    seating.here = seating.here | {player} if here else seating.here - {player}


def _confirm(app: App, seating: Seating) -> None:
    if seating.here and seating in app.screens:
        app.close(seating)
        seating.sit(app, seats_for(seating.record, seating.here))
