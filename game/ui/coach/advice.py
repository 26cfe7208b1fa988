"""The adviser's hints and odds, in words. Loaded only for players who ask for them."""

from game.adviser import odds
from game.adviser.harms import ENDS, Harm, harms
from game.adviser.reasons import Advice, Reason
from game.editions.registry import name_of
from game.engine.markers import Marker, Task
from game.engine.tiles import WRAPAROUND
from game.text import Text, message
from game.ui.core.actions import go
from game.ui.core.markup import Node, h
from game.ui.core.routes import Route
from game.ui.core.turn import Turn
from game.ui.core.words import Remark, task_name, terrain_name

_REASONS = {
    "completes": message("It completes {task}: +{points}."),
    "closes-flag": message("It closes the flag’s territory ({terrain}): +{points}."),
    "heart": message("This is a good place for a heart: +{points} so far."),
    "last-heart": message("The heart scores here: +{points}."),
    "grows-task": message("It grows the territory of {task} to {points} tiles."),
    "grows-double": message("It grows one territory ({terrain}) of {task} to {points} tiles."),
    "surrounds": message("It gives {task} another neighbour: {points} of {value}."),
    "starts-wraparound": message("It starts {task} with {points} of {value} neighbours."),
    "starts-task": message("It starts {task} at size {points}, with room to grow."),
    "frees-task": message("It gives up {task}, which no tile to come could extend."),
    "gives-up": message("It gives up {task}, which costs more than it is likely to bring."),
    "card": message("It scores for the card “{card}”: +{points}."),
    "prepares": message("It makes a territory of {points} tiles, ready for {task}, which is still to come."),
    "grows-flag": message("It grows the flag’s territory ({terrain}) to {points} tiles."),
    "lengthens-line": message("It makes the longest line ({terrain}) {points} tiles long."),
    "narrows-flag": message("It brings the flag’s territory ({terrain}) nearer to being closed."),
    "places-flag": message(
        "It puts the flag in a territory ({terrain}) of size {points}, to be closed later."
    ),
    "nears-card": message("It brings the card “{card}” a tile nearer to its points."),
    "places-card": message("This is the most promising place for the tile of the card “{card}”."),
    "awaits-flag": message(
        "It grows a territory ({terrain}) to {points} tiles, for a flag that may still come."
    ),
    "aside": message("Here it is out of the way, and leaves the best chances for the tiles to come."),
    "last": message("This ends the game, and no other place would score more."),
    "store": message("Put this tile in the warehouse: it may be of more use later."),
    "fetch": message("Swap with the warehouse: this is a better moment for the stored tile."),
    "pick-hearts": message("Pick the hearts: you get {points}, and Landscape tiles are still to come."),
    "pick-tile": message("Pick “{card}”: its tile can score at once, +{points}."),
    "pick-any": message("No other pick promises more."),
}
_HARMS = {
    "hopeless": message("No unseen tile could finish {task} after this"),
    "strands-flag": message("The flag’s territory ({terrain}) could not be closed after this"),
    "cuts-line": message("The longest line ({terrain}) could not grow after this"),
    "halves": message("One territory ({terrain}) could not complete {task} after this"),
    "narrows": message("{task} loses an open edge"),
}


def hint_remark(t: Text, advice: Advice) -> Remark:
    return Remark(
        t("Hint: {reasons}", reasons=" ".join(_reason(t, reason) for reason in advice.reasons)), "hint"
    )


def _reason(t: Text, reason: Reason) -> str:
    return t(
        _REASONS[reason.kind],
        task=task_name(t, Marker(reason.terrain, reason.value)) if reason.terrain else "",
        terrain=terrain_name(t, reason.part or reason.terrain) if reason.terrain else "",
        points=reason.points,
        value=reason.value,
        card=t(name_of(reason.card)) if reason.card else "",
    )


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
