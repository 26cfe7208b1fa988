"""Choosing a Point of Interest, in the place of the tile in hand."""

from game.editions.card import card_of_pick
from game.engine.game import Pick
from game.engine.moves import picking
from game.landscape.cards import card_picture
from game.ui.core.actions import do
from game.ui.core.app import Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.widgets import button, icon_button, picture, tile_picture
from game.ui.core.words import Remark
from game.ui.play import moves, pointing
from game.ui.play.hand import idea_number, player_tag, remark_list, undo_button
from game.ui.play.preview import preview_remarks


def picks(ui: Ui, table: Table) -> Node:
    t, turn = ui.t, table.turn
    card = next((card_of_pick(pick) for pick in turn.offers if pick.id == turn.pick), None)
    said = [Remark(t("You must pick one (house rule). Choose any to read its card."), "idle")]
    if card:
        said = [Remark(t(card.rule) + f" ({t('House rule')})" * card.house)]
    onward = icon_button(
        t("Next pick"),
        do(pointing.next_spot),
        "forward",
        caption=t.in_context("pick", "Next"),
        data_testid="next-spot",
    )
    take = button(
        t("Take it"),
        do(moves.place),
        "check",
        "primary",
        off=not card,
        data_testid="place",
        data_move=str(turn.choice) if card else None,
    )
    return h(
        "div.duel-picks",
        h("div.what", player_tag(t, table), h("h2", t(card.name) if card else t("Pick a Point of Interest"))),
        h("div.duel-offers", [_offer(ui, turn, pick) for pick in turn.offers]),
        picture(card_picture(card, ui.palette), "duel-card") if card else None,
        remark_list(t, [*preview_remarks(ui, table), *said]),
        h("div.controls", undo_button(t, table.can_undo), onward, take),
    )


def _offer(ui: Ui, turn: Turn, pick: Pick) -> Node:
    name = ui.t(card_of_pick(pick).name)
    label = f"{name} × {len(pick.hearts)}" if pick.hearts else name
    face = (
        tile_picture(ui, pick.tile) if pick.tile else h("span.heart", icon("heart"), h("b", len(pick.hearts)))
    )
    on = do(pointing.choose_pick, pick.id)
    return h(
        "button",
        face,
        h("small", name),
        idea_number(turn, picking(pick.id)),
        cls="advised" if any(idea.move.pick == pick.id for idea in turn.ideas) else "",
        on=on,
        type="button",
        key=pick.id,
        aria_label=label,
        title=label,
        aria_pressed=pick.id == turn.pick,
    )
