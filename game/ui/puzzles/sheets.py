"""The screens over a puzzle: its tip, its menu and its list of placements."""

from game.engine.moves import Move
from game.puzzles import solver
from game.text import Message, message
from game.ui.core import words
from game.ui.core.actions import do, go
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.routes import Route
from game.ui.core.widgets import actions, button, choice, section, sheet, tile_picture
from game.ui.play import pointing
from game.ui.puzzles import intents, wording
from game.ui.puzzles.attempt import Attempt
from game.ui.sharing import sending


class Tip(Screen):
    """It opens each group of the ladder."""

    of_table = True

    def __init__(self, title: Message, text: Message) -> None:
        self.title, self.text = title, text

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        start = button(t("Try it"), do(App.close), "play", "primary")
        return sheet(ui, t(self.title), h("p", t(self.text)), h("p.tip", t(wording.HOW)), actions(start))


class PuzzleMenu(Screen):
    passing = of_table = True

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def draw(self, ui: Ui) -> Node:
        t, attempt, tip = ui.t, self.attempt, wording.tip_of(self.attempt.name)
        items = (
            (message("Start afresh"), do(intents.restart, attempt), "turn-back"),
            (message("Watch the solution"), do(intents.restart, attempt, True), "eye"),
            *[(message("List of placements"), do(App.show, Choices(attempt)), "list")] * attempt.playing,
            (message("Share"), do(sending.share, wording.to_share(ui, attempt.name)), "share"),
            (message("Rules"), go(Route.RULES), "book"),
            (message("Controls"), go(Route.KEYS), "keys"),
            (message("Settings"), go(Route.SETTINGS), "settings"),
            (message("Puzzles"), do(intents.leave), "puzzle"),
        )
        return sheet(
            ui,
            t("Menu"),
            h("p.callout", h("strong", t(tip[0])), h("br"), t(tip[1])) if tip else None,
            h("p.tip", t(wording.HOW)),
            h("div.choices", [choice(t(label), None, on, symbol) for label, on, symbol in items]),
            cls="menu",
        )


class Choices(Screen):
    """A game's list has each effect once. Here the cell and the rotation decide, so none is left out."""

    of_table = True

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def draw(self, ui: Ui) -> Node:
        t, game, goal = ui.t, self.attempt.game, self.attempt.goal
        if not self.attempt.playing:
            return sheet(ui, t("List of placements"), h("p", t("There is no tile to place.")))
        near, spare = solver.choices(game, goal)
        groups: dict[str, list[Move]] = {}
        for move in sorted(near + spare, key=lambda move: move.cell[::-1]):
            changes = wording.changes(t, goal, game, game.play(move))
            groups.setdefault(". ".join(remark.text for remark in changes), []).append(move)
        sections = (
            section(effect or t("Changes nothing for the goal yet"), self._list(ui, moves))
            for effect, moves in sorted(groups.items(), key=lambda group: not group[0])
        )
        return sheet(ui, t("List of placements"), sections)

    def _list(self, ui: Ui, moves: list[Move]) -> Node:
        t, hand = ui.t, self.attempt.game.hand
        assert hand is not None
        buttons = (
            h(
                "button.choice",
                tile_picture(ui, hand.tile, move.rotation),
                h(
                    "span.words",
                    h("strong", words.cell_name(t, move.cell)),
                    " ",
                    h("small", words.edges_in_words(t, hand.tile.turned(move.rotation))),
                ),
                on=do(pointing.preview, move),
                type="button",
            )
            for move in moves
        )
        return h("ul.placements", [h("li", one) for one in buttons])
