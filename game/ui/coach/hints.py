"""Asking the adviser for a move. It thinks between frames, and is loaded only when first asked."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.adviser import odds, outlook, search, survey
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.table import Table

if TYPE_CHECKING:
    from game.adviser.reasons import Advice


def hint(app: App) -> None:
    table = app.table
    if not (table and table.playing) or "hint" in app.jobs:
        return
    if not table.saved:
        # A guide's wish is the only hint.
        if table.wanted:
            table.turn.preview(table.wanted)
            app.news.append("pointed")
    elif table.turn.hint:
        _show(app, table, table.turn.hint)
    else:
        app.jobs["hint"] = _think(app, table)


def loading() -> Iterator[None]:
    """Loading the adviser in one go would hold up a frame."""
    for module in (odds, outlook, survey, search):
        vars(module)
        yield


def _think(app: App, table: Table) -> Iterator[None]:
    turn = table.turn
    yield from loading()
    advice = (
        yield from search.advise_pick(turn.game, turn.offers) if turn.offers else search.advise(turn.game)
    )
    if app.table is table and table.turn is turn:
        table.record = table.record._replace(hints=table.record.hints + 1)
        _show(app, table, advice)
        app.run(do(App.save))


def _show(app: App, table: Table, advice: "Advice") -> None:
    turn = table.turn
    turn.ask(None)
    turn.choose(None)
    turn.hint, turn.lit, turn.steered, turn.close_up = advice, (), True, True
    turn.pick, table.front = advice.move.pick, table.side
    if turn.hinted:
        turn.choose(turn.hinted.cell)
    app.news.append("hinted")
