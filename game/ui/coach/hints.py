"""Asking the adviser for a move. It thinks between frames, and is loaded only when first asked."""

from collections.abc import Callable, Iterator

from game.adviser import (
    aftermath,
    aims,
    contrast,
    critic,
    differences,
    features,
    ideas,
    lookahead,
    odds,
    outlook,
    search,
    survey,
    tuned,
)
from game.adviser.learned import first, later
from game.editions.setup import Setup
from game.text import message
from game.ui.coach import comparing, hint_words
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.table import Table
from game.ui.core.turn import Turn


def hint(app: App) -> None:
    """Preview the adviser's move."""
    table = app.table
    if table and table.playing and table.fair:
        app.note(message("Fair play has no hints."))
    elif table and table.playing and not (table.advised or table.turn.hint):
        # A guide's wish is the only hint.
        if table.wanted:
            table.turn.preview(table.wanted)
            app.news.append("pointed")
    else:
        _with_hint(app, lambda turn: turn.show_idea(0))


def next_idea(app: App, step: int = 1) -> None:
    """Number the ideas on the map, and preview another."""
    _with_hint(app, lambda turn: turn.next_idea(step))


def rate(app: App) -> None:
    """Have the player's own previews rated for the rest of this move, or no longer."""
    _with_hint(app, Turn.switch_rating)


def loading() -> Iterator[None]:
    """Loading the adviser in one go would hold up a frame."""
    for module in (odds, outlook, survey, features, first, later, critic, lookahead, search):
        vars(module)
        yield


def think(turn: Turn, campaign_game: Setup | None = None) -> Iterator[None]:
    """Put a hint in the turn. Nothing is previewed, counted or saved."""
    yield from loading()
    for module in (aftermath, differences, contrast, ideas, comparing, hint_words):
        vars(module)
        yield
    weights = tuned.WEIGHTS
    if campaign_game:
        weights = aims.weights_for(campaign_game.edition, campaign_game.unlocks, turn.game)
    turn.hint = yield from ideas.hint(turn.game, turn.offers, weights)


def _with_hint(app: App, then: Callable[[Turn], None]) -> None:
    table = app.table
    if not table or "hint" in app.jobs:
        return
    if table.turn.hint and table.playing:
        _show(app, table, then)
    elif table.playing and table.advised:
        app.jobs["hint"] = _ask(app, table, then)


def _ask(app: App, table: Table, then: Callable[[Turn], None]) -> Iterator[None]:
    """A position counts as one hint, however much is asked about it."""
    turn = table.turn
    yield from think(turn, table.record.setup if table.saved and table.record.campaign else None)
    if app.table is table and table.turn is turn:
        table.record = table.record._replace(hints=table.record.hints + 1)
        _show(app, table, then)
        app.run(do(App.save))


def _show(app: App, table: Table, then: Callable[[Turn], None]) -> None:
    then(table.turn)
    table.front = table.side
    app.news.append("hinted")
