"""A month of daily deals. It is a table of buttons, each of which says how its day went."""

from collections.abc import Callable, Mapping

from game.formats.daily import day_number, numbered_day
from game.formats.record import LATE, Record
from game.ui.core.app import Ui
from game.ui.core.markup import Action, Node, h
from game.ui.core.names import day_in_words, dotted
from game.ui.core.widgets import icon_button

#: Weeks begin on a Monday, such as the day with this number.
_MONDAY = 4
#: The calendar goes back no further.
_FIRST_MONTH = "2000-01"


def month_after(month: str, months: int) -> str:
    """Both as YYYY-MM."""
    year, index = divmod(12 * int(month[:4]) + int(month[5:]) - 1 + months, 12)
    return f"{year:04}-{index + 1:02}"


def calendar(
    ui: Ui,
    month: str,
    results: Mapping[str, Record],
    chosen: str,
    choose: Callable[[str], Action],
    turn_to: Callable[[str], Action],
) -> Node:
    t, host = ui.t, ui.app.host
    today = host.day(host.now())
    first, stop = (day_number(f"{month_after(month, months)}-01") for months in (0, 1))

    def cell(number: int) -> Node:
        day = numbered_day(number)
        if not first <= number < stop:
            return h("td")
        if day > today and day not in results:
            return h("td", h("span", number - first + 1))
        result = results.get(day)
        late = result is not None and LATE in result.remarks
        how = t.plural("{n} point", "{n} points", n=result.score) if result else t("Not played")
        words = dotted(
            f"{weekdays[(number - _MONDAY) % 7]} {day_in_words(ui, day)}", how, t("Played late") * late
        )
        face = h(
            "button",
            h("span", number - first + 1),
            " ",
            h("b", result.score) if result else None,
            on=choose(day),
            type="button",
            cls="late" if late else "played" if result else "",
            aria_label=words,
            aria_pressed=day == chosen,
            aria_current="date" if day == today else None,
        )
        return h("td", face)

    weekdays = [host.date_in_words(numbered_day(_MONDAY + n), t.language, "weekday") for n in range(7)]
    mondays = range(first - (first - _MONDAY) % 7, stop, 7)
    title = host.date_in_words(f"{month}-01", t.language, "month")
    latest = max(today, chosen, *results)[:7]
    head = h(
        "div.share-month",
        icon_button(
            t("Previous month"), turn_to(month_after(month, -1)), "previous", off=month <= _FIRST_MONTH
        ),
        h("h2", title, aria_live="polite"),
        icon_button(t("Next month"), turn_to(month_after(month, 1)), "forward", off=month >= latest),
    )
    table = h(
        "table.share-calendar",
        h("thead", h("tr", [h("th", weekday, scope="col") for weekday in weekdays])),
        h("tbody", [h("tr", map(cell, range(monday, monday + 7))) for monday in mondays]),
        aria_label=title,
        data_weeks=True,
    )
    rule = t("You can play a missed day later. It is marked as late, and does not mend a streak.")
    return h("section.card", head, table, h("p.tip", rule))
