"""Whose game is on the table: its campaign's, or its players'."""

from game.text.names import MAX_TITLE
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.table import Table
from game.ui.core.widgets import name


def whose(ui: Ui, table: Table) -> Node | None:
    """Never much longer than a campaign's name, for which the bar has room."""
    record = table.record
    if not table.saved:
        return None
    if campaign := ui.app.saves.campaign(record.campaign):
        return _label("flag", ui.t("Campaign:"), [campaign.name])
    names = list(record.players)
    while names[1:] and len(", ".join(names)) > MAX_TITLE:
        names.pop()
    others = len(record.players) - len(names)
    return _label("players", ui.t("Played by:"), names, others) if names else fair_label(ui, table)


def fair_label(ui: Ui, table: Table) -> Node | None:
    return h("span.whose", icon("scales"), ui.t("Fair play")) if table.fair else None


def _label(symbol: str, kind: str, names: list[str], others: int = 0) -> Node:
    shared = symbol == "players" and (others or names[1:])
    listed = [
        (", " if n else None, h("i.dot", cls=f"player-{n}") if shared else None, name(text))
        for n, text in enumerate(names)
    ]
    more = f"\u00a0+{others}" if others else None
    return h("span.whose", icon(symbol), h("span.unseen", kind), h("span", listed, more))
