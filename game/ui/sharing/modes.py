"""Free play, practice and the daily deal at the table."""

from game.ui.core.actions import do
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Child, h
from game.ui.core.names import daily_name, help_taken
from game.ui.core.table import Table
from game.ui.core.widgets import choice
from game.ui.play.mode import Mode
from game.ui.sharing import afterwards, counting, daily, daily_result


class FreeMode(Mode):
    def next_step(self, ui: Ui, table: Table) -> Child:
        return None

    def afterwards(self, ui: Ui, table: Table) -> Child:
        return afterwards.offers(ui, table)


class PracticeMode(FreeMode):
    """Played on from a replay, or on a daily deal that cannot count."""

    def during(self, ui: Ui, table: Table) -> Child:
        return counting.not_counted(ui, table.record) or h(
            "p.share-strip", icon("learn"), h("span", ui.t("Practice: this game counts for nothing."))
        )

    def afterwards(self, ui: Ui, table: Table) -> Child:
        return counting.outcome(ui, table.record) or self.during(ui, table), afterwards.offers(ui, table)


class DailyMode(Mode):
    def during(self, ui: Ui, table: Table) -> Child:
        record = table.record
        day = daily_name(ui, record)
        return h("p.share-strip", icon("calendar"), h("span", day), h("small", help_taken(ui.t, record)))

    def next_step(self, ui: Ui, table: Table) -> Child:
        return daily_result.share_result(ui, table.record)

    def afterwards(self, ui: Ui, table: Table) -> Child:
        history = choice(ui.t("Your results"), None, do(daily.show_results, table.record), "calendar")
        return (
            self.during(ui, table),
            counting.outcome(ui, table.record),
            history,
            afterwards.offers(ui, table),
        )
