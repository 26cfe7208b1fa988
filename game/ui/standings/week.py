"""The table of a week's daily deals: friends by days."""

from datetime import date, timedelta
from typing import NamedTuple

from game.formats.record import LATE, WATCHED, Record
from game.formats.standings import Glance
from game.storage.store import SaveStore
from game.text import message
from game.ui.core.app import Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import day_in_words
from game.ui.standings.ranking import Row, ranked

_BEST = message("Best of the day")
_STAR = message("Played late, or after seeing another game")
_WEEKDAYS = (
    message("Mon"),
    message("Tue"),
    message("Wed"),
    message("Thu"),
    message("Fri"),
    message("Sat"),
    message("Sun"),
)


class Line(NamedTuple):
    """One player's week."""

    by_day: dict[str, Row]

    @property
    def total(self) -> int:
        return sum(row.score for row in self.by_day.values())


def week_of(day: str) -> list[str]:
    """Its dates, from Monday to Sunday."""
    then = date.fromisoformat(day)
    return [(then + timedelta(n - then.weekday())).isoformat() for n in range(len(_WEEKDAYS))]


def lines_of(saves: SaveStore, deals: list[Glance], results: list[Record]) -> list[Line]:
    """From the week's deals and the player's own results in it, the highest total first."""
    setups = {game.setup.key: game.setup for game in results}
    setups |= {game.setup.key: game.setup for deal in deals for game in saves.friends.games(deal.id)[:1]}
    days = {deal.day for deal in deals} | {game.day for game in results}
    lines: dict[str, Line] = {}
    for key, setup in setups.items():
        own = [game for game in results if game.setup.key == key]
        for row in ranked(saves, setup, own):
            # A link can give a date's seed other pieces, and then it is not that date's deal.
            if row.place and row.game.day in days and not (setup.unlocks or setup.piles):
                lines.setdefault(row.sender.friend if row.sender else "", Line({})).by_day[row.game.day] = row
    return sorted(lines.values(), key=lambda line: -line.total)


def table(ui: Ui, days: list[str], lines: list[Line], label: str) -> Child:
    """Each name has a row of its own above its scores, so that seven days fit on a phone."""
    heads = [
        h(
            "th",
            h("span", h("small", ui.t(weekday)), int(day[-2:]), aria_hidden=True),
            h("span.unseen", day_in_words(ui, day)),
            scope="col",
        )
        for weekday, day in zip(_WEEKDAYS, days, strict=True)
    ]
    bodies = [_line(ui, days, line, contested=len(lines) > 1) for line in lines]
    starred = any(_is_starred(row) for line in lines for row in line.by_day.values())
    return (
        h("table.standings-week", h("thead", h("tr", heads)), bodies, aria_label=label),
        h("p.tip", "* ", ui.t(_STAR)) if starred else None,
    )


def _line(ui: Ui, days: list[str], line: Line, *, contested: bool) -> Node:
    t, row = ui.t, next(iter(line.by_day.values()))
    total = h("b", t.plural("{n} point", "{n} points", n=line.total))
    head = h("div", h("span", row.name(t) if row.sender else t("You")), " ", total)
    return h(
        "tbody",
        h("tr", h("th", head, scope="rowgroup", colspan=len(days))),
        h("tr", [_cell(ui, line.by_day.get(day), contested) for day in days]),
        cls="" if row.sender else "standings-own",
    )


def _cell(ui: Ui, row: Row | None, contested: bool) -> Node:
    if row is None:
        return h("td", "–")
    best = contested and row.place == 1
    said = (ui.t(words) for words, holds in ((_BEST, best), (_STAR, _is_starred(row))) if holds)
    star = h("sup", "*", aria_hidden=True) if _is_starred(row) else None
    return h(
        "td", h("b" if best else "span", row.score), star, [h("span.unseen", " ", words) for words in said]
    )


def _is_starred(row: Row) -> bool:
    return bool(row.game.remarks & {LATE, WATCHED})
