"""The legal placements of a turn, boiled down to a list that is short enough to listen to."""

from functools import lru_cache
from typing import NamedTuple

from game.adviser.ending import must_end
from game.adviser.harms import Harm, harms, narrowed
from game.editions.card import card_of_pick
from game.engine.game import Game, Hand
from game.engine.moves import Move
from game.text import message
from game.ui.coach.advice import harm_remark
from game.ui.core import words
from game.ui.core.actions import do
from game.ui.core.app import Screen, Ui
from game.ui.core.effects import Effects, effects_of
from game.ui.core.markup import Node, h
from game.ui.core.turn import Turn
from game.ui.core.widgets import choice, section, sheet, tile_picture
from game.ui.play import pointing

_TITLES = {
    "completes": message("Completes a task"),
    "closes": message("Closes a flag"),
    "grows": message("Grows a task or a flag"),
    "other": message("Harms no task, flag or longest line"),
    "harms": message("Does some harm"),
    "cancels": message("Cancels a task"),
}

_MOST_OF_A_KIND = 5


class Placement(NamedTuple):
    move: Move
    effects: Effects
    harms: tuple[Harm, ...] = ()


@lru_cache(maxsize=1)
def shortlist(turn: Turn) -> dict[str, list[Placement]]:
    """For each kind of effect, the different outcomes, each by the placement that harms least.

    A move that does some good is listed for that, whatever its harm. Of the others, the best are tried until
    enough are harmless, because to find harm takes time.
    """
    game = turn.game
    last = must_end(game)
    groups: dict[str, dict[object, Placement]] = {kind: {} for kind in _TITLES}
    for move, effects in _best_first(game):
        kind, tasks = effects.kind, [(p.task.marker, p.before, p.size, p.fate) for p in effects.tasks]
        outcome = repr((tasks, effects.gains, effects.flags))
        # Placements that change nothing differ only in where they lie, so a few of them are offered.
        key: object = (outcome, move.cell) if kind == "other" else outcome
        listed = groups[kind].get(key)
        if not (listed.harms if listed else len(groups[kind]) < _MOST_OF_A_KIND):
            continue
        placement = Placement(move, effects, () if last else _harms(game, move))
        if kind == "other" and placement.harms:
            groups["harms"].setdefault((outcome, placement.harms), placement)
        elif not listed or len(placement.harms) < len(listed.harms):
            groups[kind][key] = placement
    return {kind: list(group.values())[:_MOST_OF_A_KIND] for kind, group in groups.items() if group}


def _best_first(game: Game) -> list[tuple[Move, Effects]]:
    """Each placement that looks different: by its points, then its tasks, then its matching sides."""
    assert game.hand is not None
    tile = game.hand.tile
    distinct = {(move.cell, tile.turned(move.rotation)): move for move in reversed(game.placements())}
    everything = [(move, effects_of(game, move)) for move in reversed(distinct.values())]
    return sorted(everything, key=lambda pair: (-pair[1].points, -len(pair[1].tasks), -pair[1].matches))


def _harms(game: Game, move: Move) -> tuple[Harm, ...]:
    """That a task loses an open edge is not worth saying if worse is to be said of it."""
    lasting = harms(game, move)
    named = {(harm.terrain, harm.value) for harm in lasting}
    return (*lasting, *(harm for harm in narrowed(game, move) if (harm.terrain, harm.value) not in named))


class Placements(Screen):
    of_table = True

    def draw(self, ui: Ui) -> Node:
        t, table = ui.t, ui.app.table
        if table and table.playing and table.turn.offers:
            cards = {pick.id: card_of_pick(pick) for pick in table.turn.offers}
            picks = [
                choice(t(card.name), t(card.rule), do(pointing.choose_pick, id), "star")
                for id, card in cards.items()
            ]
            return sheet(ui, t("Pick a Point of Interest"), h("div.placements", picks))
        if not (table and table.playing and (hand := table.game.hand)):
            return sheet(ui, t("List of placements"), h("p", t("There is no tile to place.")))
        # With the last tile nothing is left to harm, or to spare.
        titles = _TITLES | {"other": message("Ends the game")} if must_end(table.game) else _TITLES
        groups = {titles[kind]: listed for kind, listed in shortlist(table.turn).items()}
        if table.wanted:
            groups = {
                message("The move of this lesson"): [
                    Placement(table.wanted, effects_of(table.game, table.wanted))
                ],
                **groups,
            }
        sections = (
            section(t(title), h("ul.placements", [_placement(ui, hand, placement) for placement in listed]))
            for title, listed in groups.items()
        )
        return sheet(
            ui,
            t("List of placements"),
            h(
                "p.tip",
                t("Each effect is listed once, where it fits best. Choose one to preview it, then place it."),
            ),
            sections,
        )


def _placement(ui: Ui, hand: Hand, placement: Placement) -> Node:
    t, (move, effects, harms) = ui.t, placement
    remarks = [*words.remarks(t, effects), *(harm_remark(t, harm) for harm in harms)]
    said = ". ".join(remark.text for remark in remarks) or t("It fits here.")
    where = t.plural(
        "{cell}; {n} side matches",
        "{cell}; {n} sides match",
        cell=words.cell_name(t, move.cell),
        n=effects.matches,
    )
    label = h("span.words", h("strong", said), " ", h("small", where))
    picture = tile_picture(ui, hand.tile, move.rotation)
    return h("li", h("button.choice", picture, label, on=do(pointing.preview, move), type="button"))
