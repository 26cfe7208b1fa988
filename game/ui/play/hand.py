"""The tile in hand, with the controls that turn, place and store it."""

from functools import lru_cache

from game.engine.contacts import EMPTY, matching_sides
from game.engine.moves import GOLDEN_HEART, SWAP, Move
from game.text import Text, message
from game.text.terms import SIDE_NAMES
from game.ui.core import words
from game.ui.core.actions import do
from game.ui.core.app import Ui
from game.ui.core.icons import icon, terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.sides import SIDE_CLASSES, emblem
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.widgets import button, icon_button, marker_chip, tile_picture
from game.ui.core.words import Remark
from game.ui.play import by_turns, moves, pointing, rivalry
from game.ui.play.preview import discards, preview_remarks, waiting_hint

#: A heart is worth offering on a tile that matches this many neighbours, and none other.
_GOOD_FIT = 4
#: Hearts are running out of time once the pile holds no more than this many tiles for each.
_TILES_PER_HEART = 3
#: Sentences for beginners are shown until this many tiles lie on the map.
_LEARNING_TILES = 6
#: On a phone, a preview with more characters than this needs the room of the line about the tile.
_ONE_LINE = 36


def hand(ui: Ui, table: Table) -> Node:
    t, turn = ui.t, table.turn
    held = turn.game.hand
    assert held is not None
    tile = h(
        "button.held",
        tile_picture(ui, held.tile, turn.rotation),
        marker_chip(held.marker, words.task_name(t, held.marker)) if held.marker else None,
        on=do(pointing.rotate, 1),
        type="button",
        key=len(table.games),
        aria_label=t("Tile in hand. {edges}", edges=_edges(t, turn, turn.rotation)),
        title=t("Turn clockwise"),
    )
    title = h(
        "div.what",
        player_tag(t, table),
        h("h2", words.hand_name(t, held)),
        h("p.why", _why(t, table)),
    )
    remarks = [*preview_remarks(ui, table), *waiting_hint(t, turn)] or _idle(t, table)
    how = [_how_to_turn(t) for remark in remarks if remark.tone == "idle"]
    room = 0 if held.tile.special or (turn.move and table.turns[1:]) else _ONE_LINE
    wordy = bool(remarks[1:]) or any(len(remark.text) > room for remark in remarks)
    return h(
        "div.hand.advised" if turn.hint else "div.hand",
        tile,
        title,
        remark_list(t, remarks, how),
        _extras(ui, turn),
        controls(t, turn.move, table.can_undo),
        cls="wordy" * wordy,
    )


def _teaching(table: Table) -> bool:
    return not table.saved or len(table.game.board.tiles) < _LEARNING_TILES


def _why(t: Text, table: Table) -> str:
    """A Special tile's rule and the side that brought a task are always told."""
    held = table.game.hand
    assert held is not None
    if held.tile.special:
        return t(table.record.edition.cards[held.tile.special].rule)
    if table.turns[1:]:
        return rivalry.why_this_tile(t, table) if held.marker or _teaching(table) else ""
    return words.why_this_tile(t, table.game) if _teaching(table) else ""


def player_tag(t: Text, table: Table) -> Node | None:
    if table.turns[1:]:
        whose = rivalry.whose_turn(t, table)
        # A phone has the name over the map, and room only for the colour here.
        brief = t("{name}’s turn", name=SIDE_NAMES[table.side]) if table.record.own_side is None else whose
        face = emblem(table.side), " ", h("span.full", whose), h("span.short", brief, aria_hidden=True)
        return h("p.player", face, cls=SIDE_CLASSES[table.side]) if whose else None
    return (
        h(
            "p.player",
            t("{name}’s turn", name=f"\u2068{table.player}\u2069"),
            " · {}/{}".format(*by_turns.tile_of_turn(table)) if table.record.stint > 1 else None,
            cls=f"player-{table.record.mover(table.position)}",
        )
        if table.player
        else None
    )


def remark_list(t: Text, remarks: list[Remark], *more: Child) -> Node:
    return h("ul.remarks", map(_remark, remarks), more, tabindex=0, aria_label=t("Preview"))


@lru_cache(maxsize=6)
def _edges(t: Text, turn: Turn, rotation: int) -> str:
    assert turn.game.hand is not None
    return words.tile_in_words(t, turn.game.hand.tile, rotation)


def _idle(t: Text, table: Table) -> list[Remark]:
    theirs = rivalry.last_deeds(t, table, 1 - table.side) if table.turns[1:] else []
    if news := [Remark(text, "bad") for text in discards(t, table, table.side)] + theirs:
        return news
    special = table.game.hand and table.game.hand.tile.special
    return [] if special or not _teaching(table) else [Remark(t("Choose a pale cell on the map."), "idle")]


@lru_cache(maxsize=2)
def _how_to_turn(t: Text) -> Node:
    """The style sheet shows the wording for the device in use, where there is room."""
    ways = (
        h("span.by-touch", t("Tap it again to turn the tile.")),
        h("span.by-mouse", t("A right-click turns the tile.")),
    )
    return h("li.idle.how", ways)


def _remark(remark: Remark) -> Node:
    symbols = {"good": "check", "bad": "warning", "hint": "hint"}
    if remark.tone in symbols:
        return h("li", icon(symbols[remark.tone]), h("span", remark.text), cls=remark.tone)
    return h(
        "li",
        terrain_badge(remark.terrain) if remark.terrain else None,
        h("span", remark.text),
        cls=remark.tone,
    )


def controls(t: Text, move: Move | None, can_undo: bool) -> Node:
    place = button(
        t("Place"),
        do(moves.place),
        "check",
        "primary",
        off=not move,
        data_testid="place",
        data_move=str(move) if move else None,
    )
    return h("div.controls", _steering(t, can_undo), place)


@lru_cache(maxsize=2)
def _steering(t: Text, can_undo: bool) -> tuple[Node, ...]:
    onward, turn = t("Next"), t("Turn")
    return (
        undo_button(t, can_undo),
        icon_button(
            t("Next legal cell"), do(pointing.next_spot), "next", caption=onward, data_testid="next-spot"
        ),
        icon_button(t("Turn anticlockwise"), do(pointing.rotate, -1), "turn-back", caption=turn),
        icon_button(t("Turn clockwise"), do(pointing.rotate, 1), "turn", caption=turn, data_testid="rotate"),
    )


def undo_button(t: Text, possible: bool) -> Node:
    caption = t("Undo")
    return icon_button(
        t.in_context("move", "Undo"),
        do(moves.undo),
        "undo",
        off=not possible,
        caption=caption,
        data_testid="undo",
    )


def _extras(ui: Ui, turn: Turn) -> Node | None:
    """Hearts and the warehouse wait beside the tile, and never ask."""
    game = turn.game
    if not (game.hearts or game.deal.store):
        return None
    hearts = [_heart(ui.t, turn, kind) for kind in dict.fromkeys(game.hearts)]
    return h("div.extras", hearts, _warehouse(ui, turn) if game.deal.store else None)


def _heart(t: Text, turn: Turn, kind: str) -> Node:
    game = turn.game
    assert game.hand is not None
    allowed, left = game.hand.tile.plain, game.hearts.count(kind)
    good_fit = False
    if move := turn.move:
        facing = game.board.frontier[move.cell]
        matches = len(matching_sides(game.hand.tile.turned(move.rotation), facing))
        good_fit = matches > _GOOD_FIT or matches == _GOOD_FIT == 6 - facing.count(EMPTY)
    last_chances = len(game.landscape) <= _TILES_PER_HEART * len(game.hearts)
    urging = allowed and not turn.heart and (good_fit or last_chances)
    label = t(
        message("Put the golden heart on this tile ({n} left)")
        if kind == GOLDEN_HEART
        else message("Put a red heart on this tile ({n} left)"),
        n=left,
    )
    advice = (
        (t("A good fit for a heart") if good_fit else t("Few tiles are left for your hearts"))
        if urging
        else None
    )
    return h(
        "button.button.round.heart",
        icon("heart"),
        h("b", left, aria_hidden=True) if left > 1 else None,
        cls=f"is-{kind}" + " urging" * urging,
        key=kind,
        on=do(moves.toggle_heart, kind),
        type="button",
        aria_label=label,
        aria_description=advice,
        title=advice or (label if allowed else t("Hearts go only on Landscape tiles")),
        aria_pressed=turn.heart == kind,
        aria_disabled=not allowed or None,
    )


def idea_number(turn: Turn, move: Move) -> Node | None:
    """For the button of a move that is not on the map."""
    return h("b.idea-number", number, aria_hidden=True) if (number := turn.number_of(move)) else None


def _warehouse(ui: Ui, turn: Turn) -> Node:
    t, stored = ui.t, turn.game.stored
    refused = turn.game.why_not(SWAP)
    label = (
        t("Swap with the tile in the warehouse. {edges}", edges=words.tile_in_words(t, stored, 0))
        if stored
        else t("Put this tile in the warehouse")
    )
    return h(
        "button.button.round.warehouse",
        tile_picture(ui, stored) if stored else icon("warehouse"),
        idea_number(turn, SWAP),
        cls="urging" if any(idea.move.swap for idea in turn.ideas) else "",
        key="warehouse",
        on=do(moves.swap),
        type="button",
        aria_label=label,
        title=t("The warehouse takes a Landscape tile once a turn, if there is another tile to place")
        if refused
        else label,
        aria_disabled=bool(refused) or None,
    )
