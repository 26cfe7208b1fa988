"""Changing the game on the table without letting the one in progress get out of sight."""

from game.app.actions import Action, do
from game.app.app import App
from game.app.message import Message, message
from game.content.chance import normal_seed
from game.formats.record import Record


def same_deal(record: Record, seed: str, unlocks: frozenset[str]) -> bool:
    return record.unlocks == unlocks and normal_seed(record.seed) == normal_seed(seed)


def in_progress(app: App) -> str:
    """The id of the current game, if it has moves and is not over."""
    table = app.table
    record = table.record if table and table.kept else app.library.game(app.library.current)
    return record.id if record and record.moves and record.score is None else ""


def take_seat(app: App, action: Action, news: Message | None = None, offer: Action | None = None) -> None:
    """Carry out an action that puts a game on the table, and offer the way back to the one it displaces.

    `news` says what has happened. `offer` starts afresh, where there is no game to go back to.
    """
    before = in_progress(app)
    action(app)
    if before and app.table and app.table.record.id != before:
        app.note(
            news or message("sharing.displaced"), (message("sharing.other-game"), do(App.resume, before))
        )
    elif news:
        app.note(news, (message("sharing.afresh"), offer) if offer else None)
