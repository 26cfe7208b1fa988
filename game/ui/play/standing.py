"""The score, with all that a small screen has no room for beside the map."""

from game.ui.cards import card_view
from game.ui.core.app import Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.widgets import name, sheet
from game.ui.play.bar import settled_markers
from game.ui.play.holdings import holdings
from game.ui.play.score_sheet import score_sheet


class Standing(Screen):
    of_table = True

    def draw(self, ui: Ui) -> Node:
        t, table = ui.t, ui.app.table
        assert table is not None
        cards = None
        if table.record.unlocks:
            cards = card_view.cards_in_play(ui, table)
        return sheet(
            ui,
            (t("Final score") if table.finished else t("Score so far")),
            score_sheet(t, table),
            h("p.tip", t("Choose a figure to light up its tiles.")),
            holdings(t, table.turn),
            settled_markers(t, table.game),
            cards,
            h("p.tip", t("Deal: {seed}", seed=""), name(table.record.seed)) if table.saved else None,
        )
