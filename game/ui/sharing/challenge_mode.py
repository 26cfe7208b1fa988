"""A challenge: the deal of someone's finished game, against their score."""

from game.text import message
from game.ui.core.actions import do
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, h
from game.ui.core.names import help_taken, verdict, who
from game.ui.core.pictures import thumbnail
from game.ui.core.table import Table
from game.ui.core.widgets import button, icon_button
from game.ui.play.mode import Mode
from game.ui.sharing import afterwards
from game.ui.sharing.challenge import score_after, show_pace
from game.ui.sharing.comparison import compare
from game.ui.sharing.counting import not_counted, outcome


class ChallengeMode(Mode):
    def during(self, ui: Ui, table: Table) -> Child:
        t, rival, shown = ui.t, table.record.rival, ui.app.saves.settings.pace
        if not rival:
            return None
        pace = (
            t("They had {score} by now", score=score_after(rival, len(table.game.board.tiles)))
            if shown
            else None
        )
        race = h(
            "div.share-strip.share-race",
            icon("flag"),
            h("p", h("b", t("To beat: {score}", score=rival.score)), " ", h("small", pace)),
            icon_button(
                t("Show their running score"), do(show_pace, not shown), "eye", "quiet", aria_pressed=shown
            ),
        )
        return race, not_counted(ui, table.record)

    def next_step(self, ui: Ui, table: Table) -> Child:
        record = table.record
        if not record.rival:
            return None
        return button(ui.t("Compare"), do(compare, record, record.rival), "map", "primary")

    def afterwards(self, ui: Ui, table: Table) -> Child:

        t, record, rival = ui.t, table.record, table.record.rival
        if not rival:
            return afterwards.offers(ui, table)
        sides = [
            h(
                "div",
                thumbnail(ui, game),
                h("strong", game.score),
                h("p", who(t, game, nameless)),
                [h("small", fact) for fact in help_taken(t, game).split(" · ")],
            )
            for game, nameless in ((record, message("You")), (rival, message("Your friend")))
        ]
        headline = h("h2", verdict(t, table.turn.score, rival.score or 0))
        return h("div.share-outcome", headline, sides), outcome(ui, record), afterwards.offers(ui, table)
