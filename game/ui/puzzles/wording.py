"""A puzzle in words, for the eye and the ear."""

from game.engine.game import Game
from game.engine.markers import Marker
from game.engine.tiles import STREAM, TRACK
from game.formats.daily import is_day
from game.formats.link import puzzle_link
from game.formats.puzzle_progress import Progress
from game.puzzles import catalogue
from game.puzzles.goals import Aim, Goal, gaps, helped
from game.text import Message, Text, message
from game.ui.core import words
from game.ui.core.app import Ui
from game.ui.core.names import day_in_words, dotted
from game.ui.core.words import Remark
from game.ui.learning import chapters
from game.ui.puzzles.attempt import CELL, IDEA, Attempt, progress_in
from game.ui.sharing import sending

HOW = message("The tiles come in the order shown. Any way that meets the goal solves the puzzle.")

_TASKS = (
    message("Complete {first}."),
    message("Complete {first} and {second}."),
    message("Complete {first}, {second} and {third}."),
)
_LINES = {
    TRACK: message("Extend the marked track to {n} tiles or more."),
    STREAM: message("Extend the marked stream to {n} tiles or more."),
}
_PREPARES = message("This tile helps nothing yet. It prepares for a later one.")
_TONES = {"open": "plain", "met": "good", "missed": "bad"}


def tips() -> list[tuple[Message, Message]]:
    """The title and the text of each group of the ladder."""
    *of_strategy, _ = chapters.CHAPTERS["tips"].passages
    together = message("All together"), message("Each of these needs several tips. Take your time.")
    return [*((passage.title, passage.text) for passage in of_strategy), together]


def tip_of(name: str) -> tuple[Message, Message] | None:
    return None if is_day(name) else tips()[catalogue.group_of(name)]


def title(t: Text, name: str) -> str:
    return t("Daily puzzle") if is_day(name) else t("Puzzle {n}", n=name)


def subtitle(ui: Ui, name: str) -> str:
    return ui.t(tip[0]) if (tip := tip_of(name)) else day_in_words(ui, name)


def goal_in_words(t: Text, goal: Goal) -> str:
    tasks = [aim_name(t, aim) for aim in goal if aim.kind == "task"]
    names = dict(zip(("first", "second", "third"), tasks, strict=False))
    flag = message("Close the flag ({terrain}) at {n} tiles or more.")
    others = (
        t(_LINES.get(aim.terrain, flag), terrain=words.terrain_name(t, aim.terrain), n=aim.size)
        for aim in goal
        if aim.kind != "task"
    )
    return " ".join([*([t(_TASKS[len(tasks) - 1], **names)] if tasks else []), *others])


def aim_name(t: Text, aim: Aim) -> str:
    if aim.kind == "task":
        return words.task_name(t, Marker(aim.terrain, aim.size))
    terrain = words.terrain_name(t, aim.terrain)
    return t("Flag ({terrain})", terrain=terrain) if aim.kind == "flag" else terrain


def standing(t: Text, aim: Aim, game: Game) -> Remark:
    state, territory = aim.state(game), aim.territory(game.board)
    values = {"aim": aim_name(t, aim), "size": aim.reached(game.board), "value": aim.size}
    if not territory:
        text = t("{aim}: its tile is still to be placed", **values)
    elif state == "met":
        text = t("{aim}: done", **values)
    elif state == "missed":
        closed, large = message("{aim}: closed at {size}"), message("{aim}: too large at {size}")
        text = t(large if territory.size > aim.size else closed, **values)
    elif aim.kind == "flag":
        text = t.plural(
            "{aim}: {size} of {value}, {n} gap to close",
            "{aim}: {size} of {value}, {n} gaps to close",
            n=len(gaps(game.board, territory)),
            **values,
        )
    else:
        text = t("{aim}: {size} of {value}", **values)
    return Remark(text, _TONES[state], aim.terrain)


def whereabouts(t: Text, aim: Aim, game: Game) -> list[str]:
    """How an aim stands, and where it can be reached."""
    cells = sorted(gaps(game.board, aim.territory(game.board)), key=lambda cell: cell[::-1])
    open_at = t("Open towards: {cells}", cells="; ".join(words.cell_name(t, cell) for cell in cells))
    return [standing(t, aim, game).text, open_at if cells and aim.state(game) == "open" else ""]


def changes(t: Text, goal: Goal, before: Game, after: Game) -> list[Remark]:
    """What a move does to the goal."""
    moved = helped(goal, before, after)
    return [standing(t, aim, after) for aim in goal if aim in moved or aim.state(after) != aim.state(before)]


def preview(t: Text, attempt: Attempt) -> list[Remark]:
    turn, game = attempt.turn, attempt.game
    if turn.refusal:
        return [Remark(words.refusal_in_words(t, turn.refusal, game.hand), "bad")]
    if not turn.move:
        return []
    return changes(t, attempt.goal, game, game.play(turn.move)) or [Remark(t("It fits here."))]


def clue(t: Text, attempt: Attempt) -> list[Remark]:
    if not attempt.clue:
        return []
    move, depth = attempt.clue
    if not move:
        text = t("From here I see no way to the goal. Take a move back.")
    elif depth == IDEA:
        text = idea(t, attempt.goal, attempt.game, attempt.game.play(move))
    elif depth == CELL:
        text = t("It goes on the golden cell: {cell}.", cell=words.cell_name(t, move.cell))
    else:
        text = t("Place it like this.") if attempt.turn.move == move else ""
    return [Remark(text, "hint")] if text else []


def idea(t: Text, goal: Goal, before: Game, after: Game) -> str:
    """What a tile is for, without saying where it goes."""
    aims = helped(goal, before, after)
    if not aims:
        return t(_PREPARES)
    if aims[1:]:
        return t(
            "This tile works for {first} and {second}.",
            first=aim_name(t, aims[0]),
            second=aim_name(t, aims[1]),
        )
    aim = aims[0]
    if aim.state(after) == "met":
        return t("This tile finishes {aim}.", aim=aim_name(t, aim))
    if aim.reached(after.board) == aim.reached(before.board):
        return t("This tile closes a gap of {aim}.", aim=aim_name(t, aim))
    return t(
        "This tile takes {aim} to {n}. Think of the next one.",
        aim=aim_name(t, aim),
        n=aim.reached(after.board),
    )


def outcome(ui: Ui, attempt: Attempt) -> tuple[str, list[str]]:
    """A heading and what goes under it, once no tile is to be placed."""
    t, game, previous = ui.t, attempt.game, attempt.previous
    if attempt.watching:
        done = changes(t, attempt.goal, previous, game) if previous else []
        said = [remark.text for remark in done] or [t(_PREPARES)] * bool(previous)
        return t(
            "The solution: {n} of {total}", n=len(attempt.record.moves), total=len(attempt.puzzle.solution)
        ), said
    if attempt.finished:
        return t("Solved!"), [result(t, progress_in(ui.app, attempt.name))]
    short = [aim for aim in attempt.goal if aim.state(game) == "missed"] or [
        aim for aim in attempt.goal if aim.state(game) == "open"
    ]
    return t("Not quite, but there is a way"), [standing(t, aim, game).text for aim in short]


def result(t: Text, progress: Progress) -> str:
    return dotted(
        t.plural("{n} try", "{n} tries", n=progress.tries),
        t.plural("{n} hint", "{n} hints", n=progress.hints),
        t("solution seen") if progress.seen else "",
    )


def to_share(ui: Ui, name: str) -> str:
    """It tells nothing of the map, the tiles or the goal."""
    t, host, progress = ui.t, ui.app.host, progress_in(ui.app, name)
    row = "🍂" * min(progress.tries - 1, 8) + "💡" * min(progress.hints, 8) + "🌳"
    lines = (
        dotted(t("Dorfromantik"), title(t, name), name if is_day(name) else ""),
        f"{row} {t('Solved!')} {result(t, progress)}" if progress.solved else "",
        sending.url_of(host, puzzle_link(catalogue.link_to(name))),
        "" if sending.is_hosted(host) else t("(Needs a hosted copy of the game, or its “Open a link”.)"),
    )
    return "\n".join(filter(None, lines))
