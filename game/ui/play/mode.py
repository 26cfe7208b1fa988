"""What a way of playing adds to the table."""

from abc import ABC, abstractmethod

from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child
from game.ui.core.table import Table


class Mode(ABC):
    """Of a stored game: free play, a campaign, a daily deal, a challenge or practice."""

    def during(self, ui: Ui, table: Table) -> Child:
        """Shown under the tasks while the game lasts."""
        return None

    def waiting(self, ui: Ui, table: Table) -> Child:
        """Shown in the place of the tile in hand while the turn is another device's."""
        return None

    @abstractmethod
    def next_step(self, ui: Ui, table: Table) -> Child:
        """The main button once it is over. None stands for New game."""

    @abstractmethod
    def afterwards(self, ui: Ui, table: Table) -> Child:
        """Shown under the score sheet."""


class Staged(Table):
    """A table that is not saved and brings its own panels, such as the tutorial's or a replay's."""

    saved = False
    #: How far a guide has come, for a reload to return to.
    step_name = ""
    #: The id of the stored game to come back to from here, if any, and the screens over it.
    origin: tuple[str, tuple[Screen, ...]] = ("", ())

    def guide(self, ui: Ui) -> Child:
        """Shown over the map."""
        return None

    def panel(self, ui: Ui) -> Child:
        """Shown in the place of the tile in hand, if anything."""
        return None


def way_back(table: Table | None) -> tuple[str, tuple[Screen, ...]]:
    return table.origin if isinstance(table, Staged) else (table.record.id if table else "", ())


def from_here(app: App) -> tuple[str, tuple[Screen, ...]]:
    """The `origin` for a table that is staged now."""
    game, screens = way_back(app.table)
    return game, app.screens or screens


def go_back(app: App, table: Staged) -> None:
    game, screens = table.origin
    with app.under(screens):
        if not (game and app.resume(game)):
            app.leave()
