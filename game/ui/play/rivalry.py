"""What a second map adds to the words at the table: whose move it is, and what the other side has done."""

from functools import lru_cache

from game.editions.card import card_of_pick
from game.engine.game import Game
from game.engine.match import Match
from game.engine.moves import Move
from game.formats.record import Seat
from game.text import Text, message
from game.text.terms import SIDE_NAMES
from game.ui.core import words
from game.ui.core.app import App, Ui
from game.ui.core.effects import effects_of
from game.ui.core.markup import Action
from game.ui.core.names import side_name
from game.ui.core.question import Question
from game.ui.core.table import Table
from game.ui.core.turn import Turn
from game.ui.core.words import Remark


def match_of(table: Table) -> Match:
    assert isinstance(table.position, Match)
    return table.position


def whose_turn(t: Text, table: Table) -> str:
    """Nothing against the computer, where there is no doubt."""
    record = table.record
    if record.own_side is None:
        return t("{name}’s turn", name=side_name(t, record, table.side))
    return "" if record.has_bot else t("You play {side}", side=SIDE_NAMES[table.side])


def bringers(table: Table) -> list[int]:
    """The sides whose want of tasks brought this round's tile, if it is a Task tile."""
    opening = match_of(table).opening
    task = any(side.hand and side.hand.marker for side in opening)
    return [index for index, side in enumerate(opening) if task and side.wants_task]


def why_this_tile(t: Text, table: Table) -> str:
    match bringers(table):
        case [side] if side == table.record.own_side:
            return t("You have fewer than three tasks, so both sides get a new one.")
        case [_] if table.record.has_bot:
            return t("The computer has fewer than three tasks, so both get a new one.")
        case [side]:
            return t(
                "{name} has fewer than three tasks, so both get a new one.",
                name=side_name(t, table.record, side),
            )
        case [_, _]:
            return t("Both maps have fewer than three tasks, so here is a new one.")
    if any(side.wants_task for side in match_of(table).opening):
        return t("No Task tiles are left, so the landscape grows.")
    return t("Both maps have three tasks or more, so the landscape grows.")


def last_deeds(t: Text, table: Table, side: int) -> list[Remark]:
    """What mattered in a side's last round that may be seen. It is one remark, or none."""
    return _last_deeds(t, table, table.turns[side], side)


@lru_cache(maxsize=2)
def _last_deeds(t: Text, table: Table, turn: Turn, side: int) -> list[Remark]:
    record, now = table.record, match_of(table)
    latest = now.round - (turn.game is now.opening[side])
    said = [
        remark
        for index, before in enumerate(table.games[: len(record.moves)])
        if isinstance(before, Match) and before.round == latest and before.mover == side
        for remark in deed(t, before.sides[side], table.move_from(index))
        if remark.tone != "plain" or record.moves[index].pick
    ]
    if not turn.game.hand and turn.game is now.opening[side] and not now.finished:
        said.append(Remark(t("The tile fits nowhere, so this side goes without it (house rule).")))
    deeds = " · ".join(remark.text for remark in said)
    return [Remark(t("{name}: {deed}", name=side_name(t, record, side), deed=deeds))] if said else []


def deed(t: Text, game: Game, move: Move) -> list[Remark]:
    """What a move that has been made did."""
    if move.pick:
        pick = next(pick for pick in game.deal.picks if pick.id == move.pick)
        return [Remark(t("Picked “{card}”", card=card_of_pick(pick).name))]
    settled = game.play(move).events.settled
    lost = [
        Remark(t("{task} is lost", task=words.task_name(t, s.marker)), "bad")
        for s in settled
        if not s.completed
    ]
    return lost + [remark for remark in words.remarks(t, effects_of(game, move)) if remark.tone != "bad"]


def undo_asked(table: Table) -> str:
    """Its name among the app's `dismissed`."""
    return f"undo {table.record.id}"


def undo_question(app: App, table: Table, agreed: Action) -> Question | None:
    """The other side's move is never taken back unasked. The computer, which does not mind, asks once."""
    record, t = table.record, Ui.of(app).t
    if table.undo_span > 1:
        if undo_asked(table) in app.dismissed:
            return None
        title = message("Take back this round?")
        warning = message("The computer’s move goes back with yours. It will make the same one again.")
    elif Seat("link") in record.seats and not table.playing:
        title = message("Take back the last move?")
        warning = message(
            "If you have sent it already, send the new link too, and ask your friend to answer only that one."
        )
    elif record.by_turns:
        return None
    else:
        last = record.mover(table.games[-2])
        if last == record.own_side or (last == table.side and not table.finished):
            return None
        title = message("Take back the last move?")
        warning = message("It was made by {name}, who should agree.", name=side_name(t, record, last))
    return Question(title, warning, message("Take it back"), agreed, symbol="undo")
