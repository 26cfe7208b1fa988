"""The score sheet, laid out by terrain like the printed pad. Each figure lights up its tiles."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.editions.card import Scoring, scoring_cards
from game.engine.game import Game
from game.engine.score import FLAGS, LONGEST, TASKS, ScoreLine
from game.text import Message, Text, message
from game.ui.core.actions import do
from game.ui.core.icons import terrain_badge
from game.ui.core.markup import Node, h
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.words import terrain_name
from game.ui.play import pointing


def score_sheet(t: Text, table: Table) -> Node:
    turn, edition = table.turn, table.record.edition
    types, row = edition.task_types, partial(_row, t, turn, edition.task_types)
    head = h(
        "tr",
        h("td"),
        [h("th", terrain_badge(x), h("span.unseen", terrain_name(t, x)), scope="col") for x in types],
        h("th", h("span", "Σ", aria_hidden=True), h("span.unseen", t("Total")), scope="col"),
    )
    rows = [
        row(t("Tasks"), (TASKS,), types),
        row(t("Flags"), (FLAGS,), edition.flags) if edition.flags else None,
        row(t("Longest"), tuple(LONGEST.values()), edition.lines),
    ]
    for card, account in _accounts(turn.game):
        name = t(card.name)
        points = figure(turn, name, [line for line in turn.lines if line.id == card.id])
        rows.append(
            h("tr", h("th", name, " ", h("small", t(account)), scope="row", colspan=len(types) + 1), points)
        )
    total = h("tr", h("th", t("Total"), scope="row", colspan=len(types) + 1), h("td", turn.score))
    return h("table.score-sheet.summed", h("thead", head), h("tbody", rows), h("tfoot", total))


def _accounts(game: Game) -> Iterator[tuple[Scoring, Message]]:
    """How each card came by its points. Until the end, only those on the map."""
    for card in scoring_cards(game):
        if lines := list(card.score(game.board, game.settled)):
            yield card, card.account(game.board, lines)
        elif game.finished:
            yield card, message("Not placed")


def _row(
    t: Text, turn: Turn, types: Sequence[str], name: str, ids: Sequence[str], terrains: Sequence[str]
) -> Node:
    lines = [line for line in turn.lines if line.id in ids]
    figures = (
        figure(turn, f"{name}, {terrain_name(t, x)}", [line for line in lines if line.terrain == x])
        if x in terrains
        else h("td.void")
        for x in types
    )
    return h("tr", h("th", name, scope="row"), figures, figure(turn, name, lines))


def figure(turn: Turn, name: str, lines: list[ScoreLine], side: int = 0) -> Node:
    points = sum(line.points for line in lines)
    if not points:
        return h("td.zero", 0)
    light = do(pointing.light, tuple(lines), side)
    lit = turn.lit == tuple(lines)
    return h(
        "td", h("button", points, on=light, type="button", aria_label=f"{name}: {points}", aria_pressed=lit)
    )
