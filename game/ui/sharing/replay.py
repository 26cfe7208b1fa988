"""Watching a finished game on the real board, and playing on from any point of it."""

from game.engine.game import Game
from game.engine.match import Position
from game.formats.record import Record, new_id
from game.text import Message, message, plural
from game.text.terms import SIDE_NAMES
from game.ui.core import words
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.effects import effects_of
from game.ui.core.markup import Node, h
from game.ui.core.names import dotted, occasion, players_of, who
from game.ui.core.sides import emblem
from game.ui.core.widgets import button, icon_button
from game.ui.play import rivalry
from game.ui.play.mode import Staged, way_back
from game.ui.sharing.switching import switch_game

_OWN = message("Your game")


class Replay(Staged):
    """Its `record` has the moves up to the position that is shown, as at any other table."""

    def __init__(self, whole: Record, nameless: Message, origin: tuple[str, tuple[Screen, ...]]) -> None:
        # An id of its own gives it a camera of its own.
        super().__init__(whole._replace(id=new_id(), turned=()))
        self.moves = whole.moves
        #: The words for whoever played it, if the record names nobody.
        self.nameless = nameless
        self.locked = True
        self.origin = origin

    @property
    def step(self) -> int:
        return len(self.record.moves)

    def go_to(self, step: int) -> None:
        step = max(0, min(step, len(self.moves)))
        self.before = self.position if step == self.step + 1 else None
        self.record = self.record._replace(moves=self.moves[:step])
        self.show(self.games[step])
        if self.record.is_match:
            self.side = self.front = self.record.mover(self.games[max(0, step - 1)])
        self.marked = tuple(move.cell for move in self.record.moves[-1:] if move.places)
        # The camera keeps the tile that was placed last in view.
        self.turn.spot, self.turn.steered = next(iter(self.marked), None), True

    def seen(self, position: Position) -> tuple[Game, ...]:
        return position.sides

    def whereabouts(self) -> Message:
        if self.record.is_match:
            red, blue = (turn.score for turn in self.turns)
            said = message("Move {step} of {steps}, by {side}. Red {red}, blue {blue}.")
            return said(step=self.step, steps=len(self.moves), side=SIDE_NAMES[self.side], red=red, blue=blue)
        return plural(
            "Move {step} of {steps}, {n} point.",
            "Move {step} of {steps}, {n} points.",
            step=self.step,
            steps=len(self.moves),
            n=self.turn.score,
        )

    def panel(self, ui: Ui) -> Node:
        t, step, steps = ui.t, self.step, len(self.moves)
        slider = h(
            "input",
            type="range",
            min=0,
            max=steps,
            value=step,
            aria_label=t("Move"),
            aria_valuetext=ui.t(self.whereabouts()),
            on=send(slide, self),
            data_focus=True,
        )
        record = self.record
        whose = dotted(
            players_of(t, record) if record.is_match else who(t, record, self.nameless),
            occasion(ui, record) if record.mode != "free" else "",
        )
        return h(
            "div.share-replay",
            h("h2", t("Replay: move {step} of {steps}", step=step, steps=steps)),
            h("small", whose),
            _effects(ui, self),
            h(
                "div.share-slider",
                icon_button(t("Previous move"), do(step_by, self, -1), "previous", off=step == 0),
                slider,
                icon_button(t("Next move"), do(step_by, self, 1), "forward", off=step == steps),
            ),
            h(
                "div.controls",
                icon_button(t("Leave the replay"), do(stop, self), "close"),
                button(t("Play on from here"), do(play_on, self), "tile", "primary", off=self.finished),
            ),
        )


def watch(app: App, record: Record, nameless: Message | None = None) -> None:
    """`record` must be legal, as one from `SaveStore.game` or from a link is."""
    stored = app.saves.game(record.id)
    own = stored is not None and stored.moves == record.moves and not stored.received
    nameless = nameless or (_OWN if own else message("Your friend’s game"))
    game, screens = way_back(app.table)
    replay = Replay(record, nameless, (game, screens if isinstance(app.table, Replay) else app.screens))
    replay.go_to(1)
    app.sit(replay)
    app.news[-1] = replay.whereabouts()


def watch_stored(app: App, id: str) -> None:
    if record := app.saves.game(id):
        watch(app, record)


def step_by(app: App, replay: Replay, by: int) -> None:
    replay.go_to(replay.step + by)
    app.news.append(replay.whereabouts())
    if replay.before:
        app.news.append("moved")
        app.sound("place")


def slide(_: App, replay: Replay, value: str) -> None:
    """The slider says where it is by itself."""
    replay.go_to(int(value))


def stop(app: App, replay: Replay) -> None:
    game, screens = replay.origin
    with app.under(screens):
        if not (game and app.resume(game)):
            app.leave()


def play_on(app: App, replay: Replay) -> None:
    """Practise from the position in view, in a game that belongs to no campaign, day or challenge.

    It keeps the players' names only if they are this device's own.
    """
    shown = replay.record
    practice = Record(new_id(), "practice", shown.setup, moves=shown.moves)
    if shown.is_match:
        practice = practice._replace(players=("",) * len(shown.players), seats=shown.seats * shown.has_bot)
    if replay.nameless == _OWN:
        practice = practice._replace(players=shown.players, first=shown.first)
    switch_game(app, do(App.begin, practice))


def _effects(ui: Ui, table: Replay) -> Node:
    """The one thing that mattered most, as the preview had put it."""
    t, step = ui.t, table.step
    if not step:
        return h("p")
    if (move := table.moves[step - 1]).swap:
        return h("p", t("Put in the warehouse."))
    mover = (emblem(table.side), " ") if table.record.is_match else None
    game = table.games[step - 1].sides[table.side]
    remarks = rivalry.deed(t, game, move) if move.pick else words.remarks(t, effects_of(game, move))
    return h("p", mover, remarks[0].text, cls=remarks[0].tone) if remarks else h("p", mover)
