"""Asking the adviser for a move. It thinks between frames, and is loaded only when first asked."""

from collections.abc import Iterator
from importlib import import_module

from game.app import pointing
from game.app.actions import do
from game.app.app import App
from game.app.table import Table


def hint(app: App) -> None:
    table = app.table
    if not (table and table.playing) or "hint" in app.jobs:
        return
    if table.guide:
        if table.wanted:
            pointing.preview(app, table.wanted)
    elif table.turn.hint:
        _show(app, table)
    else:
        app.jobs["hint"] = _think(app, table)


def _think(app: App, table: Table) -> Iterator[None]:
    turn = table.turn
    # Loading the adviser in one go would hold up a frame.
    for module in ("odds", "outlook", "survey"):
        import_module(f"game.adviser.{module}")
        yield
    from game.adviser.search import advise

    yield
    advice = yield from advise(turn.game)
    if app.table is table and table.turn is turn:
        turn.hint = advice
        table.record = table.record._replace(hints=table.record.hints + 1)
        _show(app, table)
        app.run(do(App.save))


def _show(app: App, table: Table) -> None:
    turn = table.turn
    assert turn.hint is not None
    move = turn.hint.move
    turn.ask(None)
    turn.steered = True
    turn.spot = None if move.swap else move.cell
    if not move.swap:
        turn.rotation, turn.heart = move.rotation, move.heart
    app.news.append("hinted")
