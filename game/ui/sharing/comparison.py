"""Two finished games of one deal, side by side."""

from functools import lru_cache
from typing import NamedTuple

from game.editions.registry import name_of
from game.engine.score import TASKS, ScoreLine
from game.engine.tiles import Terrain
from game.formats.record import Record
from game.storage.day_results import is_practice
from game.text import Message, Text, message
from game.ui.core.actions import do
from game.ui.core.app import App, Screen, Ui
from game.ui.core.icons import terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import help_taken, title_of, verdict, who
from game.ui.core.pictures import ending_of, landscape
from game.ui.core.widgets import button, icon_button, page
from game.ui.core.words import terrain_name
from game.ui.sharing import replay, share
from game.ui.sharing.friends_games import standings_button


class Comparison(Screen):
    holds_link = True

    def __init__(self, mine: Record, theirs: Record, *, own: bool = True, name: str = "") -> None:
        self.mine, self.theirs = mine, theirs
        #: False where an onlooker compares two other people's games.
        self.own = own
        #: What the friend is called here. A reply still holds their game as they signed it.
        self.name = name

    def draw(self, ui: Ui) -> Node:
        t, mine, theirs, names = ui.t, self.mine, self.theirs, self._names(ui.t)
        headline = h("h2", verdict(t, mine.score or 0, theirs.score or 0)) if self.own else None
        maps = h("div.share-sides", side(ui, names[0], mine, theirs), side(ui, names[1], theirs, mine))
        return page(
            ui,
            t("Side by side"),
            h("div.share-verdict", headline, self._reply(t)),
            h("div.share-compared", maps, lines_compared(t, names, mine, theirs, counts=True)),
            standings_button(ui, theirs.setup, 2),
            cls="wide",
        )

    def _names(self, t: Text) -> tuple[str, str]:
        """The players' own names, where they have any that tell the two games apart."""
        left, right = (
            (message("You"), message("Your friend"))
            if self.own
            else (message("The challenge"), message("The reply"))
        )
        if self.name:
            return who(t, self.mine, left), self.name
        if self.mine.players == self.theirs.players:
            return t(left), t(right)
        return who(t, self.mine, left), who(t, self.theirs, right)

    def _reply(self, t: Text) -> Node | None:
        """A reply is the player's game with the other as its rival. A reply itself needs none."""
        mine, theirs = self.mine, self.theirs
        if not self.own or (theirs.rival and theirs.rival.id == mine.id):
            return None
        reply = mine._replace(rival=theirs._replace(rival=None))
        return button(t("Send your reply"), do(share.open_sheet, reply), "share", "primary")


class Row(NamedTuple):
    """A line of the score sheet, and each game's points on it. Only tasks are told apart by terrain."""

    id: str
    terrain: Terrain
    points: tuple[int, int]


def compare(app: App, mine: Record, theirs: Record, own: bool = True, name: str = "") -> None:
    app.show(Comparison(mine, theirs, own=own, name=name))


@lru_cache(maxsize=1)
def rows(one: Record, other: Record) -> list[Row]:
    """The lines of a first game, then each card that scored in either game."""
    first, second = ending_of(one).score_lines(), ending_of(other).score_lines()
    ids = dict.fromkeys([*one.edition.score_lines, *(line.id for line in (*first, *second))])
    lines = [(TASKS, terrain) for terrain in one.edition.task_types] + [(id, "") for id in ids if id != TASKS]
    return [Row(*line, (_points(first, *line), _points(second, *line))) for line in lines]


def _points(lines: list[ScoreLine], id: str, terrain: Terrain) -> int:
    return sum(line.points for line in lines if line.id == id and terrain in ("", line.terrain))


def side(ui: Ui, name: str, record: Record, other: Record | None, nameless: Message | None = None) -> Node:
    t, score = ui.t, record.score or 0
    watch = icon_button(t("Replay: {name}", name=name), do(replay.watch, record, nameless), "play")
    return h(
        "section.card.share-side",
        h(
            "h2",
            name,
            h("small", t("Practice")) if is_practice(record) else None,
            h("small", help_taken(t, record)) if record.remarks else None,
        ),
        landscape(record, ui.palette),
        h(
            "div.share-foot",
            h("p", h("strong", score), " ", h("small", title_of(t, record.edition, score))),
            watch,
        ),
        cls="share-winner" if other and score > (other.score or 0) else "",
    )


def lines_compared(t: Text, names: tuple[str, str], mine: Record, theirs: Record, *, counts: bool) -> Node:
    """Undos and hints are counted only between people."""
    head = h("tr", h("td"), [h("th", name, scope="col") for name in names])
    lines = [_row(_label(t, row), row.points) for row in rows(mine, theirs)]
    help = (
        h("tr.share-count", h("th", label, scope="row"), [h("td", n) for n in numbers])
        for label, numbers in (
            (t("Undos"), (mine.undos, theirs.undos)),
            (t("Hints"), (mine.hints, theirs.hints)),
        )
    )
    total = _row(t("Total"), (mine.score or 0, theirs.score or 0))
    foot = h("tfoot", total, help if counts else None)
    table = h("table.share-lines", h("thead", head), h("tbody", lines), foot)
    return h("section.card", h("h2", t("Line by line")), table)


def _label(t: Text, row: Row) -> Child:
    if row.terrain:
        return terrain_badge(row.terrain), " ", t("Tasks: {terrain}", terrain=terrain_name(t, row.terrain))
    return t(name_of(row.id))


def _row(label: Child, points: tuple[int, int]) -> Node:
    cells = (h("td", h("b" if n > min(points) else "span", n)) for n in points)
    return h("tr", h("th", label, scope="row"), cells)
