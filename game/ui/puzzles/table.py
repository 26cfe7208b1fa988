"""A puzzle on the table: how it looks, what it says, and its keys."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from game.art.geometry import bounds, outline
from game.engine.game import Game
from game.engine.moves import IllegalMove, Move
from game.engine.tiles import NotationError
from game.formats.puzzle_progress import Progress
from game.puzzles import catalogue
from game.puzzles.goals import Aim, Goal
from game.puzzles.puzzle import coming
from game.text import Text
from game.ui.core import words
from game.ui.core.actions import do, go
from game.ui.core.app import App, News, Ui
from game.ui.core.icons import icon, terrain_badge
from game.ui.core.markup import Action, Child, Node, h
from game.ui.core.routes import ToPuzzle
from game.ui.core.widgets import button, icon_button, marker_chip, tile_picture
from game.ui.core.words import Remark
from game.ui.play import keys, pointing
from game.ui.play.board import board
from game.ui.play.hand import controls, remark_list, undo_button
from game.ui.play.view import asked, tools
from game.ui.puzzles import intents, sheets, wording
from game.ui.puzzles.attempt import Attempt, progress_in
from game.ui.sharing import sending

#: In the map's units: about six cells.
_LEAST_VIEW = 520
#: The class of a task's card, by the state of an aim.
_CARDS = {"open": "", "met": "completed", "missed": "closed-short"}


def open_puzzle(app: App, name: str, moves: str = "") -> None:
    """The game in progress stays among the saves. A tab's history may name anything."""
    if not catalogue.exists(name):
        return
    table = PuzzleTable(name)
    with suppress(NotationError, IllegalMove):
        for move in moves.split(";"):
            table.play(Move.parse(move))
    table.before, table.trying = None, bool(table.record.moves)
    app.sit(table)
    if (
        (tip := wording.tip_of(name))
        and int(name) % catalogue.RUNGS == 1
        and progress_in(app, name) == Progress()
    ):
        app.show(sheets.Tip(*tip))


class PuzzleTable(Attempt):
    def draw(self, ui: Ui) -> Node:
        t, game = ui.t, self.game
        title = h(
            "div.puzzle-title",
            h("h1", wording.title(t, self.name), tabindex=-1),
            h("p", wording.subtitle(ui, self.name)),
        )
        bar = h(
            "div.bar",
            icon_button(t("Back"), do(intents.leave), "back", "quiet"),
            title,
            icon_button(t("Menu"), do(App.show, sheets.PuzzleMenu(self)), "menu", "quiet"),
        )
        after = game.play(move) if self.playing and (move := self.turn.move) else game
        tip = wording.tip_of(self.name)
        info = h(
            "div.info",
            h("p.puzzle-goal", wording.goal_in_words(t, self.goal), data_testid="goal"),
            h("div.tasks", [self._card(t, aim, after) for aim in self.goal]),
            h("p.tip", t(tip[1] if tip else wording.HOW)),
        )
        panel = h("div.panel", self._hand(ui), key="hand") if self.playing else self._ending(ui)
        return h(
            "main.table.puzzle", bar, info, self._stage(ui), panel, cls="untouched" * (not self.previous)
        )

    def _card(self, t: Text, aim: Aim, after: Game) -> Node:
        """As the preview would leave it. A task that is done keeps its size."""
        state = aim.state(after)
        size = aim.size if (aim.kind, state) == ("task", "met") else aim.reached(after.board)
        return h(
            "button.task",
            terrain_badge(aim.terrain),
            icon("flag") if aim.kind == "flag" else None,
            h("span.unseen", wording.standing(t, aim, self.game).text),
            h("span.name", wording.aim_name(t, aim), aria_hidden=True),
            h("b", f"{size}/{aim.size}", "+" * (aim.kind != "task"), aria_hidden=True),
            icon("check") if state == "met" else None,
            cls=f"of-{aim.terrain} {_CARDS[state]}",
            type="button",
            on=do(intents.show_aim, self, aim),
        )

    def _stage(self, ui: Ui) -> Node:
        t = ui.t
        map = board(ui, self, marks=_outlines(self.goal, self.game))
        camera = {} if self.finished else {"data-detail": _detail(self.name), "data-last": ""}
        aids = (
            icon_button(t("List of placements"), do(App.show, sheets.Choices(self)), "list", "spare"),
            icon_button(
                t("Hint"),
                do(intents.hint, self),
                "hint",
                "thinking" * ("hint" in ui.app.jobs),
                caption=t("Hint"),
            ),
        )
        return h(
            "div.stage",
            map._replace(attributes=map.attributes | camera),
            h("div.above", asked(t, self.turn)),
            self._coming(ui),
            h("div.tools", aids if self.playing else (None, None), tools(ui, self).children),
        )

    def _coming(self, ui: Ui) -> Node | None:
        t, tiles = ui.t, []
        for index, hand in enumerate(coming(self.game), len(self.game.board.tiles) + 1):
            rotation = self.shown.get(index, 0)
            tile = h(
                "button",
                tile_picture(ui, hand.tile, rotation),
                marker_chip(hand.marker, words.task_name(t, hand.marker)) if hand.marker else None,
                on=do(intents.turn_coming, self, index),
                type="button",
                aria_label=f"{words.hand_name(t, hand)}. {words.tile_in_words(t, hand.tile, rotation)}",
                title=t("Turn clockwise"),
            )
            tiles.append(h("li", tile, key=index))
        return h("div.coming-tiles", h("h2", t("Then")), h("ol", tiles)) if tiles else None

    def _hand(self, ui: Ui) -> Node:
        t, turn, hand = ui.t, self.turn, self.game.hand
        assert hand is not None
        held = h(
            "button.held",
            tile_picture(ui, hand.tile, turn.rotation),
            marker_chip(hand.marker, words.task_name(t, hand.marker)) if hand.marker else None,
            on=do(pointing.rotate, 1),
            type="button",
            key=len(self.games),
            aria_label=t("Tile in hand. {edges}", edges=words.tile_in_words(t, hand.tile, turn.rotation)),
            title=t("Turn clockwise"),
        )
        idle = Remark(t("Choose a pale cell on the map."), "idle")
        remarks = [*wording.clue(t, self), *wording.preview(t, self)] or [idle]
        return h("div.hand", held, remark_list(t, remarks), controls(t, turn.move, self.can_undo))

    def _ending(self, ui: Ui) -> Node:
        heading, lines = wording.outcome(ui, self)
        hand = self.game.hand
        said = h(
            "div.puzzle-outcome",
            tile_picture(ui, hand.tile)
            if self.watching and hand
            else icon("star")
            if self.finished
            else None,
            h(
                "div",
                h("h2", heading, tabindex=-1, data_focus=not self.watching),
                [h("p", line) for line in lines],
            ),
            tabindex=0,
        )
        buttons = h("div.controls", undo_button(ui.t, self.can_undo), self._ways_on(ui))
        sudden = "sudden" * bool(self.before and not self.watching)
        return h("div.panel", h("div.puzzle-end", said, buttons), key="end", cls=sudden)

    def _ways_on(self, ui: Ui) -> Child:
        t, again = ui.t, do(intents.restart, self)
        if self.watching and self.state == "open":
            return button(t("Next tile"), do(intents.show_next, self), "forward", "primary", data_focus=True)
        if self.watching:
            return button(t("Your turn"), again, "play", "primary")
        if not self.finished:
            watch = button(t("Solution"), do(intents.restart, self, True))
            return watch, button(t("Start afresh"), again, kind="primary")
        share = do(sending.share, wording.to_share(ui, self.name))
        following = intents.next_rung(ui.app, self.name)
        return (
            icon_button(t("Share the result"), share, "share", caption=t("Share")),
            button(t("Next puzzle"), go(ToPuzzle(following)), "forward", "primary")
            if following
            else button(t("Puzzles"), do(intents.leave), "puzzle", "primary"),
        )

    def say(self, ui: Ui, news: News) -> list[str] | None:
        t, turn, game, previous = ui.t, self.turn, self.game, self.previous
        heading, lines = wording.outcome(ui, self)
        goal = wording.goal_in_words(t, self.goal)
        if news == "standing":
            return [goal, *(part for aim in self.goal for part in wording.whereabouts(t, aim, game))]
        if news == "asked":
            return None
        if not (self.playing and game.hand):
            return [heading, *(self._last_move(t) if self.watching else ()), *lines]
        edges = words.tile_in_words(t, game.hand.tile, turn.rotation)
        tiles = [words.hand_name(t, game.hand), edges]
        for hand in coming(game):
            tiles += t("Then"), words.hand_name(t, hand), words.tile_in_words(t, hand.tile, 0)
        preview = [remark.text for remark in wording.preview(t, self)]
        done = wording.changes(t, self.goal, previous, game) if previous else []
        said: dict[News, list[str]] = {
            "began": [wording.title(t, self.name), goal, *tiles],
            "hand": tiles,
            "moved": [t("Placed."), *(remark.text for remark in done), *tiles],
            "undone": [t("Move taken back."), *tiles],
            "turned": [edges, *preview],
            "pointed": [*self._spot(t), *preview],
            "hinted": [
                *(remark.text for remark in wording.clue(t, self)),
                *self._spot(t),
                edges * bool(preview),
                *preview,
            ],
        }
        return said[news]

    def _spot(self, t: Text) -> list[str]:
        if (spot := self.turn.spot) is None:
            return []
        beside = words.edges_in_words(t, self.game.board.frontier[spot])
        return [words.cell_name(t, spot), t("Beside it: {edges}", edges=beside)]

    def _last_move(self, t: Text) -> list[str]:
        cells = [move.cell for move in self.record.moves[-1:]]
        tiles = self.game.board.tiles
        return [
            part
            for cell in cells
            for part in (words.cell_name(t, cell), words.edges_in_words(t, tiles[cell].edges))
        ]

    def keys(self) -> Mapping[str, Action]:
        return keys.KEYS | {"h": do(intents.hint, self), "l": do(App.show, sheets.Choices(self))}


@lru_cache(maxsize=2)
def _detail(name: str) -> str:
    """The box that the camera starts on. A small scene has more of the map around it."""
    cells = catalogue.named(name).scene()
    margin = max(10, (_LEAST_VIEW - max(bounds(cells)[2:])) / 2)
    return " ".join(f"{number:.0f}" for number in bounds(cells, margin))


def _outlines(goal: Goal, game: Game) -> Node:
    borders = [(aim, outline(own.cells)) for aim in goal if (own := aim.territory(game.board))]
    return h("g.aimed", [h("g.outline", [h("path", d=d)] * 2, cls=f"of-{aim.terrain}") for aim, d in borders])
