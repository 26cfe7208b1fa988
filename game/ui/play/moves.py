"""The intents that change a game: placing, swapping, undoing, and starting afresh."""

from collections.abc import Iterable

from game.editions.edition import Edition
from game.editions.registry import DEFAULT, newest
from game.editions.seeds import fresh_seed
from game.editions.setup import Setup
from game.engine.events import Events
from game.engine.moves import SWAP, Move
from game.formats.record import Record, new_id
from game.text import message
from game.ui.cards import first_sight
from game.ui.coach import hints
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.host import Sound
from game.ui.core.routes import Route
from game.ui.core.table import Table
from game.ui.play import rivalry


def new_game(
    app: App, seed: str | None = None, unlocks: Iterable[str] = (), edition: Edition = DEFAULT
) -> None:
    """Free play for the usual players, on a fresh deal unless a seed is given."""
    record = dealt(app, seed, unlocks, edition)
    if not record.is_match:
        players = app.saves.settings.players[: edition.most_players]
        record = record._replace(players=players, first=app.first_of(players))
    app.begin(record)


def dealt(app: App, seed: str | None, unlocks: Iterable[str], edition: Edition) -> Record:
    """A new game of free play, in which nobody has a name yet."""
    setup = Setup(
        newest(edition), fresh_seed(app.host.entropy()) if seed is None else seed, frozenset(unlocks)
    )
    return Record(new_id(), "free", setup, ("",) * edition.sides if edition.sides > 1 else ())


def place(app: App) -> None:
    if app.table and (move := app.table.turn.choice):
        play(app, move)


def swap(app: App) -> None:
    play(app, SWAP)


def redo(app: App) -> None:
    if app.table and app.table.undone:
        play(app, app.table.undone[-1].turned(app.table.turned(app.table.position)))


def play(app: App, move: Move) -> None:
    table = app.table
    if not (table and table.playing) or table.position.why_not(move):
        return
    if objection := table.objection(move):
        app.note(objection)
        app.sound("refuse")
        return

    if table.record.setup.goes_beyond_a_first_game:
        first_sight.play_past(app, table)
    side = table.side
    table.play(move)
    _changed(app, table)
    app.news.append("moved")
    app.sound("finish" if table.finished else _sound_of(table.events_on(side)))


def undo(app: App) -> None:
    table = app.table
    if table and table.can_undo:
        if (
            question := table.saved
            and (table.record.is_match or (table.record.by_turns and not table.playing))
            and rivalry.undo_question(app, table, do(_agreed, table, table.record))
        ):
            app.show(question)
        else:
            _take_back(app, table)
    elif table and table.fair and table.undo_span:
        app.note(message("In fair play, a move stands once the next tile has been seen."))


def _agreed(app: App, table: Table, asked_about: Record) -> None:
    """Another tab may have played on while the question stood."""
    if app.table is table and table.record.moves == asked_about.moves:
        app.dismissed.add(rivalry.undo_asked(table))
        _take_back(app, table)


def _take_back(app: App, table: Table) -> None:
    table.undo()
    _changed(app, table)
    app.news.append("undone")
    app.sound("undo")


def toggle_heart(app: App, kind: str) -> None:
    table = app.table
    if table and (hand := table.game.hand) and hand.tile.plain and kind in table.game.hearts:
        table.turn.heart = "" if table.turn.heart == kind else kind
        app.news.append("turned")


def next_heart(app: App) -> None:
    """No heart, a red one, the golden one, and round again."""
    if table := app.table:
        kinds = ["", *dict.fromkeys(table.game.hearts)]
        toggle_heart(app, kinds[(kinds.index(table.turn.heart) + 1) % len(kinds)] or table.turn.heart)


def _changed(app: App, table: Table) -> None:
    app.jobs.pop("hint", None)
    if table.saved and table.record.has_bot:
        app.go(Route.COMPUTER)
    app.save()


def _sound_of(events: Events) -> Sound:
    if settled := events.settled:
        return "complete" if any(marker.completed for marker in settled) else "cancel"
    return "flag" if events.closed_flags else "place"


def hint(app: App) -> None:
    hints.hint(app)


def next_idea(app: App, step: int = 1) -> None:
    hints.next_idea(app, step)


def rate(app: App) -> None:
    hints.rate(app)
