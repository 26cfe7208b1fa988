"""The tutorial: a short game on the real table, where a guide asks for each move."""

from functools import lru_cache
from typing import Literal

from game.editions.registry import DEFAULT
from game.editions.setup import Setup
from game.engine.moves import Move
from game.formats.record import Record, new_id
from game.storage.store import SaveStore
from game.text import Message, Text, message
from game.ui.core import words
from game.ui.core.actions import do, go
from game.ui.core.app import App, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.routes import Route
from game.ui.core.widgets import actions, button, icon_button, tile_picture
from game.ui.learning.lessons import LESSONS, PILES
from game.ui.play.hand import undo_button
from game.ui.play.mode import Staged
from game.ui.play.score_sheet import score_sheet

#: The one thing to do next.
Cue = Literal["choose", "turn", "place", "undo"]


#: What the guide says at each step.
STEPS = {lesson.id: lesson.says for lesson in LESSONS} | {
    "slip": message(
        "Let’s make a mistake on purpose! Place this tile with its houses facing away from the village."
    ),
    "oops": message(
        "Oh no! The village is closed in at 3 tiles and cannot grow, so its task is lost. Luckily, you "
        "can take a move back."
    ),
    "end": message(
        "Tasks and closed flags score, and so do your longest track and stream. An unfinished task "
        "costs nothing."
    ),
}
#: Each cue by touch, mouse and keys. The style sheet shows the one for the device in use.
_CUES = {
    "begin": (
        message("Press Place to lay the first tile."),
        message("Click the tile on the map to place it."),
        message("Press Enter on the map, or Place."),
    ),
    "choose": (
        message("Tap the golden cell."),
        message("Point at the golden cell."),
        message("Go to the golden cell with the arrows or N."),
    ),
    "turn": (
        message("Tap it again to turn it, until it looks like this."),
        message("Turn it with a right-click or R, until it looks like this."),
        message("Press R to turn it, until it looks like this."),
    ),
    "place": (
        message("That’s it! Press Place."),
        message("That’s it! Click the tile on the map to place it."),
        message("That’s it! Press Enter on the map, or Place."),
    ),
    "undo": (
        message("Tap Undo, the button with this arrow."),
        message("Click Undo, the button with this arrow."),
        message("Press U to undo."),
    ),
}
_FIRST = {
    "choose": message("That would fit too! This time, please use the golden cell."),
    "turn": message("Nearly! Turn the tile until it looks like the little picture."),
    "undo": message("Let’s save the village first. Undo your last move."),
}


class Tutorial(Staged):
    def __init__(self, saves: SaveStore) -> None:
        super().__init__(Record(new_id(), "free", Setup(DEFAULT, "tutorial", piles=PILES)))
        self._saves = saves
        #: The number of the lesson whose slip has been made, and need not be made again.
        self._slipped: int | None = None

        self._prompt()

    @property
    def says(self) -> Message:
        return STEPS[self.step_name]

    @property
    def cue(self) -> Cue:
        return self._cue_for(self.turn.move)

    def objection(self, move: Move) -> Message | None:
        return _FIRST.get(self._cue_for(move))

    def play(self, move: Move) -> None:
        if self.step_name == "slip":
            self._slipped = len(self.record.moves)
        super().play(move)
        self._prompt()
        if self.game.finished:
            _remember(self._saves)

    def undo(self) -> None:
        super().undo()
        if self._slipped is not None and self._slipped > len(self.record.moves):
            self._slipped = None
        self._prompt()

    def skip_to(self, step: str) -> None:
        """Do as the guide says, as far as that step."""
        while step in STEPS and self.step_name != step:
            if self.wanted:
                self.play(self.wanted)
            else:
                self.undo()
        self.before = None

    def _cue_for(self, move: Move | None) -> Cue:
        wanted, hand = self.wanted, self.game.hand
        if not (wanted and hand):
            return "undo"
        if not move or move.cell != wanted.cell:
            return "choose"
        return "place" if hand.tile.turned(move.rotation) == hand.tile.turned(wanted.rotation) else "turn"

    def _prompt(self) -> None:
        self.step_name, self.wanted = self._next()
        self.marked = (self.wanted.cell,) if self.wanted else ()

    def _next(self) -> tuple[str, Move | None]:
        done = len(self.record.moves)
        if self.game.finished:
            return "end", None
        if not all(settled.completed for settled in self.game.settled):
            return "oops", None
        lesson = LESSONS[done]
        if lesson.slip and self._slipped != done:
            return "slip", Move(lesson.cell)
        return lesson.id, lesson.move

    def guide(self, ui: Ui) -> Node | None:
        t, wanted, hand = ui.t, self.wanted, self.game.hand
        if not hand:
            return None
        where = None
        if wanted:
            edges = words.edges_in_words(t, hand.tile.turned(wanted.rotation))
            where = h(
                "span.unseen",
                " ",
                t(
                    "The golden cell: {cell}. The tile should lie like this: {edges}",
                    cell=words.cell_name(t, wanted.cell),
                    edges=edges,
                ),
            )
        done = len(self.record.moves)
        return h(
            "section.guide",
            h("progress", value=done, max=len(LESSONS), aria_label=t("Lessons done")),
            h("p.guide-says", h("span", t(self.says), key=self.step_name), where, role="status"),
            h("div.guide-goal", tile_picture(ui, hand.tile, wanted.rotation) if wanted else icon("undo")),
            _cue(t, self.cue, self.cue if done else "begin"),
            button(t("Skip"), do(leave_tutorial), kind="quiet"),
            aria_label=t("Learn to play"),
        )

    def panel(self, ui: Ui) -> Node | None:
        if not self.game.finished:
            return None
        t = ui.t
        praise = h("h2", t("Well done, you can play!"), tabindex=-1, data_focus=True)
        score = h(
            "strong", self.turn.score, data_testid="final-score", data_enter=None if ui.still else "count"
        )
        return h(
            "div.ending.guide-ending",
            h("div.result", score, praise, icon_button(t("Close"), do(leave_tutorial), "close", "quiet")),
            h(
                "div.details",
                h("p", t(self.says)),
                score_sheet(t, self),
                h("p.tip", t("Choose a figure to light up its tiles.")),
                h(
                    "p",
                    t(
                        "A whole game has up to 70 tiles, and 100 points is a fine start. In a campaign, "
                        "your points open boxes of new tiles."
                    ),
                    " ",
                    t("Not sure where a tile should go? The light bulb on the map gives a hint."),
                ),
                actions(undo_button(t, True), button(t("Rules"), go(Route.RULES), "book")),
            ),
            h(
                "div.controls",
                button(t("Free play"), go(Route.FREE_PLAY)),
                button(t("Start a campaign"), go(Route.CAMPAIGNS), kind="primary"),
            ),
        )


def start_tutorial(app: App, step: str = "") -> None:
    """The game in progress stays among the saves, and is back on the table afterwards."""
    tutorial = Tutorial(app.saves)
    tutorial.skip_to(step)
    # The guide is a live region, but one that has only just appeared is not read out.
    app.news += (
        tutorial.says,
        message(
            "Press Place to begin. Later, Hint or the list of placements takes you straight to each move."
        ),
    )
    app.sit(tutorial)


def leave_tutorial(app: App) -> None:
    _remember(app.saves)
    app.leave()


def _remember(saves: SaveStore) -> None:
    saves.change_settings(seen=saves.settings.seen | {"tutorial"})


@lru_cache(maxsize=4)
def _cue(t: Text, cue: Cue, wording: str) -> Node:
    wordings = [
        h("span", t(words), cls=device)
        for words, device in zip(_CUES[wording], ("by-touch", "by-mouse", "by-keys"), strict=True)
    ]
    return h("p.guide-cue", wordings, role="status", cls=f"cue-{cue}")
