"""Watching a finished game on the real board, with its review, and playing on from any point of it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.editions.registry import name_of
from game.engine.game import Game
from game.engine.match import Match, Position
from game.engine.moves import Move
from game.engine.tiles import Tile
from game.formats.record import Record, new_id
from game.text import Message, Text, message, plural, verbatim
from game.text.terms import SIDE_NAMES
from game.ui.coach import comparing, hints, reviews, verdicts
from game.ui.core import words
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.effects import effects_of
from game.ui.core.icons import icon
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import dotted, occasion, players_of, who
from game.ui.core.routes import ToReview
from game.ui.core.sides import emblem
from game.ui.core.turn import Turn
from game.ui.core.widgets import button, icon_button
from game.ui.play import rivalry
from game.ui.play.mode import Staged, from_here, go_back
from game.ui.sharing.replay_marks import marks
from game.ui.sharing.switching import switch_game

if TYPE_CHECKING:
    from game.adviser.ideas import Idea
    from game.adviser.review import Verdict

_OWN = message("Your game")
_MOVE_MS, _LINGERING_MS = 900, 3500


class Replay(Staged):
    """Its `record` has the moves up to the position that is shown, as at any other table."""

    def __init__(self, whole: Record, nameless: Message, origin: tuple[str, tuple[Screen, ...]]) -> None:
        # An id of its own gives it a camera of its own.
        super().__init__(whole._replace(id=new_id(), turned=()))
        self.whole, self.moves = whole, whole.moves
        self.review = reviews.review_of(whole)
        #: While it plays by itself, what tells this run's ticks from those of one that was stopped.
        self.running: object = None
        #: The adviser's move for the position in view, once it has been asked for.
        self.advice: Idea | None = None
        #: The words for whoever played it, if the record names nobody.
        self.nameless = nameless
        self.locked = True
        self.origin = origin

    @property
    def step(self) -> int:
        return len(self.record.moves)

    def go_to(self, step: int) -> None:
        step = max(0, min(step, len(self.moves)))
        self.advice = None
        self.before = self.position if step == self.step + 1 else None
        self.record = self.record._replace(moves=self.moves[:step])
        self.show(self.games[step])
        if self.record.is_match:
            self.side = self.front = self.record.mover(self.games[max(0, step - 1)])
        self.marked = tuple(move.cell for move in self.record.moves[-1:] if move.places)
        # The camera keeps the tile that was placed last in view.
        self.turn.spot, self.turn.steered = next(iter(self.marked), None), True

    def ghost(self) -> tuple[Tile, Move] | None:
        if self.advice:
            hand, move = self.game.hand, self.advice.move
        elif (verdict := self.verdict) and verdict.loss:
            hand, move = verdict.game.hand, verdict.best
        else:
            return None
        return (hand.tile, move) if hand and move.places else None

    def news(self) -> list[Message]:
        verdict = self.verdict
        return [self.whereabouts(), *([verdicts.headline(verdict)] if verdict else ())]

    @property
    def verdict(self) -> "Verdict | None":
        """On the last move, if the review has come so far and has something to say of it."""
        return self.review.remark_on(self.step - 1)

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
        t, step, steps, record = ui.t, self.step, len(self.moves), self.record
        slider = h(
            "input",
            type="range",
            min=0,
            max=steps,
            value=step,
            aria_label=t("Move"),
            aria_valuetext=" ".join(map(t, self.news())),
            on=send(slide, self),
            data_focus=True,
        )
        whose = dotted(
            players_of(t, record) if record.is_match else who(t, record, self.nameless),
            occasion(ui, record) if record.mode != "free" else "",
        )
        playing = (t("Pause"), "pause") if self.running else (t("Play by itself"), "play")
        return h(
            "div.share-replay",
            h("h2", t("Replay: move {step} of {steps}", step=step, steps=steps)),
            h("small", whose),
            h("div.share-said", _said(ui, self), tabindex=0, role="group", aria_label=t("This move")),
            h(
                "div.share-slider",
                icon_button(t("Previous move"), do(step_by, self, -1), "previous", off=step == 0),
                h("div", marks(self.review, steps), slider),
                icon_button(t("Next move"), do(step_by, self, 1), "forward", off=step == steps),
                icon_button(playing[0], do(play_or_pause, self), playing[1]),
            ),
            h(
                "div.controls",
                icon_button(t("Leave the replay"), do(go_back, self), "close"),
                icon_button(t("Review the game"), do(_to_review, self), "graph"),
                icon_button(
                    t("Hint"), do(hint, self), "hint", "thinking" * ("hint" in ui.app.jobs), off=self.finished
                ),
                button(t("Play on from here"), do(play_on, self), kind="primary", off=self.finished),
            ),
        )


def watch(app: App, record: Record, nameless: Message | None = None, step: int = 1) -> None:
    """`record` must be legal, as one from `SaveStore.game` or from a link is."""
    stored = app.saves.game(record.id)
    own = stored is not None and stored.moves == record.moves and not stored.received
    nameless = nameless or (_OWN if own else message("Your friend’s game"))
    replay = Replay(record, nameless, from_here(app))
    replay.go_to(step)
    app.sit(replay)
    app.news[-1:] = replay.news()
    reviews.begin(app, record)


def watch_stored(app: App, id: str) -> None:
    if record := app.saves.game(id):
        watch(app, record)


def step_by(app: App, replay: Replay, by: int) -> None:
    replay.running = None
    _step(app, replay, by)


def _step(app: App, replay: Replay, by: int) -> None:
    replay.go_to(replay.step + by)
    if not replay.running or replay.verdict:
        app.news += replay.news()
    if replay.before:
        app.news += () if replay.running else ("moved",)
        app.sound("place")


def slide(_: App, replay: Replay, value: str) -> None:
    """The slider says where it is by itself."""
    replay.running = None
    replay.go_to(int(value))


def play_or_pause(app: App, replay: Replay) -> None:
    if replay.running:
        replay.running = None
        app.news += replay.news()
    else:
        if replay.finished:
            replay.go_to(0)
        replay.running = object()
        _tick(app, replay, replay.running)


def _tick(app: App, replay: Replay, run: object) -> None:
    """It lingers on a move with a remark, and stops at the end and under a screen."""
    if replay.running is not run:
        return
    if app.table is not replay or app.screens:
        replay.running = None
        return
    if replay.step == len(replay.moves) - 1:
        replay.running = None
    _step(app, replay, 1)
    if replay.running:
        app.host.after(_LINGERING_MS if replay.verdict else _MOVE_MS, do(_tick, replay, run))


def hint(app: App, replay: Replay) -> None:
    replay.running = None
    app.jobs["hint"] = _think(app, replay)


def _think(app: App, replay: Replay) -> Iterator[None]:
    position = replay.position
    side = position.mover if isinstance(position, Match) else 0
    turn = Turn(replay.turns[side].game, replay.turns[side].offers)
    yield from hints.think(turn)
    if app.table is replay and replay.position is position and turn.idea:
        if side != replay.side:
            replay.side, replay.front, replay.marked = side, side, ()
        replay.advice, replay.before, t = turn.idea, None, Ui.of(app).t
        app.news += (
            verbatim(_advice(t, turn.idea)),
            verbatim(verdicts.move_in_words(t, turn.game, turn.idea.move)),
        )


def _advice(t: Text, idea: "Idea") -> str:
    pick = t("Pick “{card}”.", card=name_of(idea.move.pick)) if idea.move.pick else ""
    return t(
        "Hint for the next move: {reasons}", reasons=f"{pick} {comparing.comparison(t, idea.reasons)}".strip()
    )


def _to_review(app: App, replay: Replay) -> None:
    replay.running = None
    app.go(ToReview(replay.whole))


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


def _said(ui: Ui, table: Replay) -> Child:
    t, verdict = ui.t, table.verdict
    if table.advice:
        return h("p", icon("hint"), " ", _advice(t, table.advice))
    if not verdict:
        return _effects(ui, table)
    why = verdicts.explanation(t, verdict, table.review.reasons[verdict.number])
    return h("p", icon("hint" if verdict.loss else "star"), " ", t(verdicts.headline(verdict))), h(
        "p.why", why
    )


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
