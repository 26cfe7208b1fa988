"""Free play."""

from game.app.table import Table
from game.view.markup import Child
from game.view.sharing.afterwards import afterwards as afterwards
from game.view.ui import Ui


def during(ui: Ui, table: Table) -> Child:
    return None


def next_step(ui: Ui, table: Table) -> Child:
    return None
