"""The adviser's odds, in words. Loaded only for players who ask for them."""

from game.adviser import odds
from game.adviser.harms import ENDS, Harm, harms
from game.engine.markers import Marker, Task
from game.engine.tiles import WRAPAROUND
from game.text import Text, message
from game.ui.core.actions import go
from game.ui.core.markup import Node, h
from game.ui.core.routes import Route
from game.ui.core.turn import Turn
from game.ui.core.words import Remark, task_name, terrain_name

_HARMS = {
    "hopeless": message("No unseen tile could finish {task} after this"),
    "strands-flag": message("The flag’s territory ({terrain}) could not be closed after this"),
    "cuts-line": message("The longest line ({terrain}) could not grow after this"),
    "halves": message("One territory ({terrain}) could not complete {task} after this"),
    "narrows": message("{task} loses an open edge"),
}


def odds_remarks(t: Text, turn: Turn) -> list[Remark]:
    assert turn.spot is not None
    game, move = turn.game, turn.move
    harmed = harms(game, move) if move else ()
    found = [harm_remark(t, harm) for harm in harmed]
    if (total := sum(odds.counted(game))) and ENDS not in harmed:
        found.append(
            Remark(
                t(
                    "{n} of {total} unseen tiles fit this cell",
                    n=sum(odds.fitting(game, turn.spot)),
                    total=total,
                )
            )
        )
    return found


def harm_remark(t: Text, harm: Harm) -> Remark:
    if harm == ENDS:
        return Remark(t("Ends the game"))
    task, terrain = task_name(t, Marker(harm.terrain, harm.value)), terrain_name(t, harm.part or harm.terrain)
    return Remark(t(_HARMS[harm.kind], task=task, terrain=terrain), "bad")


def task_odds(t: Text, turn: Turn, task: Task) -> Node:
    extend, finish = (sum(count) for count in odds.task_odds(turn.game, task))
    words = (
        message("Unseen tiles: {extend} fit beside it, {finish} finish it")
        if task.marker.type == WRAPAROUND
        else message("Unseen tiles: {extend} extend it, {finish} finish it")
    )
    long = h("span.long", t(words, extend=extend, finish=finish))
    short = [h("span", t("{n} help", n=extend)), " ", h("span", t("{n} finish", n=finish))]
    label = f"{task_name(t, task.marker)}. {t(words, extend=extend, finish=finish)}"
    return h(
        "button.odds", long, h("span.short", short), on=go(Route.UNSEEN), type="button", aria_label=label
    )
