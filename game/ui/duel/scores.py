"""Both sides' score sheets, as two columns."""

from collections.abc import Callable

from game.editions.card import card_of_pick, scoring_cards
from game.editions.registry import name_of
from game.engine.score import TASKS, ScoreLine
from game.engine.tiles import DOUBLES
from game.text import Text
from game.ui.cards.card_view import card_list, card_view
from game.ui.core.app import Screen, Ui
from game.ui.core.icons import terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import side_label
from game.ui.core.sides import emblem
from game.ui.core.table import Table
from game.ui.core.widgets import name, section, sheet
from game.ui.core.words import terrain_name
from game.ui.play.bar import settled_markers
from game.ui.play.holdings import holdings
from game.ui.play.score_sheet import figure


class Standings(Screen):
    of_table = True

    def draw(self, ui: Ui) -> Node:
        t, table = ui.t, ui.app.table
        assert table is not None
        picks = [card_view(ui, card_of_pick(pick), small=True) for pick in table.game.deal.picks]
        return sheet(
            ui,
            t("Final score") if table.finished else t("Score so far"),
            two_sheets(t, table),
            h("p.tip", t("Choose a figure to light up its tiles.")),
            [_markers(t, table, side) for side in range(len(table.turns))],
            section(t("Points of Interest"), card_list(picks)) if picks else None,
            h("p.tip", t("Deal: {seed}", seed=""), name(table.record.seed)) if table.saved else None,
        )


def two_sheets(t: Text, table: Table) -> Node:
    edition, labels = (
        table.record.edition,
        [side_label(t, table.record, side) for side in range(len(table.turns))],
    )

    def row(label: str, counts: Callable[[ScoreLine], bool], badge: Child = None, held: str = "") -> Node:
        figures = (
            h("td.void")
            if held and all(card.id != held for card in scoring_cards(turn.game))
            else figure(turn, f"{labels[side]}, {label}", list(filter(counts, turn.lines)), side)
            for side, turn in enumerate(table.turns)
        )
        return h("tr", h("th", badge, " ", label, scope="row"), figures)

    def tasks(label: str, *types: str) -> Node:
        return row(label, lambda line: line.id == TASKS and line.terrain in types, terrain_badge(types[0]))

    def line(id: str, held: bool = False) -> Node:
        return row(t(name_of(id)), lambda line: line.id == id, held=id * held)

    picked = dict.fromkeys(card.id for turn in table.turns for card in scoring_cards(turn.game))
    rows = (
        [tasks(terrain_name(t, type), type) for type in edition.task_types if type not in DOUBLES],
        tasks(t("Double tasks"), *DOUBLES),
        [line(id) for id in edition.score_lines if id != TASKS],
        [line(id, held=True) for id in picked],
    )
    head = h(
        "tr", h("td"), [h("th", emblem(side), " ", label, scope="col") for side, label in enumerate(labels)]
    )
    total = h("tr", h("th", t("Total"), scope="row"), [h("td", turn.score) for turn in table.turns])
    return h("table.score-sheet.duel-sheet", h("thead", head), h("tbody", rows), h("tfoot", total))


def _markers(t: Text, table: Table, side: int) -> Node | None:
    turn = table.turns[side]
    parts = [*filter(None, (holdings(t, turn, side), *settled_markers(t, turn.game)))]
    return (
        h("section.card", h("h2", emblem(side), " ", side_label(t, table.record, side)), parts)
        if parts
        else None
    )
