"""Changing the game on the table without letting the one in progress get out of sight."""

from game.formats.record import MAX_SEED
from game.text import Message, message
from game.text.names import clean_name
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.markup import Action

Offer = tuple[Message, Action]

#: Of a long seed, this many characters at each end are shown.
_SEED_END = 24


def shown_seed(seed: str) -> str:
    """A seed for a sentence, which it must not turn around or swamp. A slip would be at either end."""
    seed = clean_name(seed, MAX_SEED)
    if len(seed) > 2 * _SEED_END:
        seed = f"{seed[:_SEED_END]}…{seed[-_SEED_END:]}"
    return f"\u2068{seed}\u2069"


def in_progress(app: App) -> str:
    """The id of the current game, if it has moves and is not over."""
    table = app.table
    record = table.record if table and table.saved else app.saves.game(app.saves.current)
    return record.id if record and record.moves and record.score is None else ""


def afresh(start: Action) -> Offer:
    return message("Start afresh"), start


def switch_game(app: App, action: Action, news: Message | None = None, *offers: Offer) -> None:
    """Carry out an action that puts a game on the table, and offer the way back to the one it displaces.

    `news` says what has happened. The `offers` are buttons beside it.
    """
    before = in_progress(app)
    action(app)
    if before and app.table and app.table.record.id != before:
        offers += ((message("My other game"), do(App.resume, before)),)
        news = news or message("Your game in progress is kept under My games.")
    if news:
        app.note(news, *offers)
