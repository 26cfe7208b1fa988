"""A game as a postcard: its maps, its title, who played, when, and how it went."""

from game.editions.card import scoring_cards
from game.formats.record import Record
from game.landscape.postcard import View, postcard
from game.ui.core.app import Ui
from game.ui.core.names import dotted, names, side_label, title_of, winner
from game.ui.core.portraits import result_art
from game.ui.core.table import Table

#: The most letters of names on one line.
_ROW = 50


def postcard_of(ui: Ui, record: Record) -> str:
    # A table keeps a friend's move hidden until the round is over.
    t, table = ui.t, Table(record)
    record = record.scored(table.position)
    scores = [t.plural("{n} point", "{n} points", n=turn.score) for turn in table.turns]
    views = [View(turn.game.board, scoring_cards(turn.game)) for turn in table.turns]
    day = ui.date(record.time or ui.app.host.now())
    if record.is_match:
        labels = (dotted(side_label(t, record, side), score) for side, score in enumerate(scores))
        views = [view._replace(caption=label) for view, label in zip(views, labels, strict=True)]
        heading, rows = winner(t, record) if table.finished else t("Duel"), []
    else:
        score, rows = table.turn.score, _rows(record.players)
        heading = (
            dotted(title_of(t, record.edition, score), scores[0])
            if table.finished
            else t.plural("{n} point so far", "{n} points so far", n=score)
        )
    title = t.plural(
        "Dorfromantik, {seed}: {n} point",
        "Dorfromantik, {seed}: {n} points",
        seed=record.seed,
        n=table.turn.score,
    )
    return postcard(
        views,
        ui.palette,
        heading,
        [*rows, dotted(t("Dorfromantik"), day)],
        stamp=result_art(record) if table.finished else "",
        title=dotted(t("Dorfromantik"), *(view.caption for view in views)) if record.is_match else title,
    )


def _rows(players: tuple[str, ...]) -> list[str]:
    rows: list[list[str]] = [[]]
    for player in players:
        if len("".join(rows[-1]) + player) > _ROW:
            rows.append([])
        rows[-1].append(player)
    return [names(row) for row in rows]
