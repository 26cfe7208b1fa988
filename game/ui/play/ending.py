"""The end of a game: the final score, the title that it earns, the sheet, and what to do next."""

from game.ui.core.actions import do
from game.ui.core.app import Ui
from game.ui.core.markup import Node, h
from game.ui.core.portraits import portrait, title_art
from game.ui.core.table import Table
from game.ui.core.widgets import button
from game.ui.play import by_turns, moves, personal_best
from game.ui.play.hand import undo_button
from game.ui.play.mode import Mode
from game.ui.play.moment import ending_panel
from game.ui.play.score_sheet import score_sheet
from game.ui.play.whose import whose


def ending(ui: Ui, table: Table, mode: Mode) -> Node:
    t, score = ui.t, table.turn.score
    edition = table.record.edition
    above = edition.next_rank(score)
    counted = "count" if table.before and not ui.still else None
    words = h(
        "div",
        whose(ui, table),
        h("h2", t(edition.rank(score).name), tabindex=-1, data_focus=True),
    )
    result = h(
        "div.result",
        portrait(title_art(edition, score)),
        h("div.scored", h("strong", score, data_testid="final-score", data_enter=counted), words),
    )
    details = (
        by_turns.strip(t, table) if table.fresh else None,
        h(
            "p.tip",
            t.plural(
                "{n} more point for the title {title}",
                "{n} more points for the title {title}",
                n=above.points - score,
                title=t(above.name),
            ),
        )
        if above
        else None,
        personal_best.noticed(ui, table.record),
        score_sheet(t, table),
        h("p.tip", t("Choose a figure to light up its tiles.")),
        mode.afterwards(ui, table),
    )
    again = button(t("New game"), do(moves.new_game, None, table.record.unlocks, edition), "play", "primary")
    undo = undo_button(t, True) if table.can_undo else None
    return ending_panel(ui, table, result, details, undo, mode.next_step(ui, table) or again)
