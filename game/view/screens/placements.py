"""The legal placements, grouped by what they do. It is the quickest way to play without sight."""

from game.app import pointing
from game.app.actions import do
from game.app.app import Screen
from game.app.effects import Effects, effects_of
from game.app.placements import shortlist
from game.engine.game import Hand
from game.engine.moves import Move
from game.view import words
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import section, sheet, tile_picture


def draw(ui: Ui, _: Screen) -> Node:
    t, table = ui.t, ui.app.table
    if not (table and table.playing and (hand := table.game.hand)):
        return sheet(ui, t("play.placements"), h("p", t("aids.nothing-to-place")))
    groups = {f"aids.{kind}": pairs for kind, pairs in shortlist(table.turn).items()}
    if table.wanted:
        groups = {"tutorial.wanted": [(table.wanted, effects_of(table.game, table.wanted))], **groups}
    sections = (
        section(t(title), h("ul.placements", [_placement(ui, hand, *pair) for pair in pairs]))
        for title, pairs in groups.items()
    )
    return sheet(ui, t("play.placements"), h("p.tip", t("aids.pick")), sections)


def _placement(ui: Ui, hand: Hand, move: Move, effects: Effects) -> Node:
    t = ui.t
    said = ". ".join(remark.text for remark in words.remarks(t, effects)) or t("play.fits")
    where = t("aids.matches", cell=words.cell_name(t, move.cell), n=effects.matches)
    label = h("span.words", h("strong", said), " ", h("small", where))
    picture = tile_picture(ui, hand.tile, move.rotation)
    return h("li", h("button.choice", picture, label, on=do(pointing.preview, move), type="button"))
