"""Whether a game of a daily deal counts, and if not, why."""

from game.formats.daily import has_begun, is_short
from game.formats.record import Record
from game.storage.day_results import date_of, is_practice, result_of
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.names import day_in_words


def not_counted(ui: Ui, record: Record) -> Node | None:
    """A line for the table, while a game of a date is played as practice."""
    if not (date_of(record) and is_practice(record)):
        return None
    early = (
        None if has_begun(date_of(record), ui.app.host.now()) else (" ", ui.t("That date has not begun yet."))
    )
    return h(
        "p.share-strip", icon("learn"), h("span", ui.t("This game does not count for the daily deal."), early)
    )


def outcome(ui: Ui, record: Record) -> Node | None:
    """What a finished game means for its date, if it has one."""
    t, day = ui.t, date_of(record)
    if not day:
        return None
    if not is_practice(record):
        return h("p.tip", t("This is your result for the day, so its moves are final."))
    result = result_of(ui.app.saves, day, is_short(record.setup))
    stands = (
        h(
            "p",
            t.plural(
                "Your result for {day} stays {n} point.",
                "Your result for {day} stays {n} points.",
                day=day_in_words(ui, day),
                n=result.score,
            ),
        )
        if result
        else None
    )
    return h("div.callout.share-uncounted", not_counted(ui, record), stands)
