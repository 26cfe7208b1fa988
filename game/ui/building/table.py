"""A landscape on the table: how it looks, what it says, and its keys."""

from collections.abc import Mapping

from game.text import Text
from game.ui.building import changing, sheets
from game.ui.building.plot import FULL, Plot
from game.ui.core import words
from game.ui.core.actions import do
from game.ui.core.app import App, News, Ui
from game.ui.core.markup import Action, Node, h
from game.ui.core.widgets import button, icon_button, tile_picture
from game.ui.core.words import Remark
from game.ui.play import keys, pointing
from game.ui.play.board import board
from game.ui.play.hand import controls, remark_list
from game.ui.play.view import asked, tools

#: The keys of a game that have no use here, and those that still have one without the panel.
_OF_A_GAME = ("e", "w", "m", "l", "o", "Shift+o", "Shift+u", "Control+Shift+z", "Control+y")
_LOOKING = ("f", "+", "=", "-", *(f"Shift+Arrow{way}" for way in ("Left", "Right", "Up", "Down")))


class BuildingTable(Plot):
    def draw(self, ui: Ui) -> Node:
        t, bare = ui.t, self.bare
        map = board(ui, self, ringed=(self.chosen,) if self.chosen else ())
        how = t(
            "Arrow keys walk the map. N goes to the next legal cell, Space turns the tile, and Enter places "
            "it. X takes a tile away, and the question mark lists all keys."
        )
        map = map._replace(attributes=map.attributes | {"aria-description": how})
        stage = h("div.stage", map, h("div.above", None if bare else asked(t, self.turn)), tools(ui, self))
        return h(
            "main.table.building",
            self._bar(t),
            None if bare else h("div.info", sheets.key_list(ui)),
            stage,
            None if bare else h("div.panel", self._deeds(t), self._hand(ui)),
            cls="bare" * bare,
        )

    def _bar(self, t: Text) -> Node:
        """Hiding and showing are one element, so that focus stays on it."""
        n, toggle = len(self.landscape.tiles), do(changing.hide_panel, self, not self.bare)
        count = h("p", h("b", n, data_testid="tiles-placed"), " ", t.plural("tile", "tiles", n=n))
        return h(
            "div.bar",
            h("div.building-title", h("h1", t("Build on"), tabindex=-1), count),
            button(t("Show the panel"), toggle, "edit")
            if self.bare
            else icon_button(t("Hide the panel"), toggle, "picture", "quiet"),
            None
            if self.bare
            else icon_button(t("Menu"), do(App.show, sheets.BuildingMenu(self)), "menu", "quiet"),
        )

    def _deeds(self, t: Text) -> Node:
        return h(
            "div.building-deeds",
            button(t("Draw another"), do(changing.hold, self), "pile"),
            button(t("Choose a tile"), do(App.show, sheets.Picker(self)), "cards"),
            button(t("Take away"), do(changing.take_away, self), "trash", "ready" if self.chosen else ""),
        )

    def _hand(self, ui: Ui) -> Node:
        t, turn, tile = ui.t, self.turn, self.landscape.hand
        held = h(
            "button.held",
            tile_picture(ui, tile, turn.rotation),
            on=do(pointing.rotate, 1),
            type="button",
            key=str(tile),
            aria_label=t("Tile in hand. {edges}", edges=words.tile_in_words(t, tile, turn.rotation)),
            title=t("Turn clockwise"),
        )
        idle = Remark(t("Choose a pale cell to build on, or a tile to take away."), "idle")
        remarks = remark_list(t, self._remarks(t) or [idle])
        return h("div.hand", held, remarks, controls(t, None if self.full else turn.move, self.can_undo))

    def _remarks(self, t: Text) -> list[Remark]:
        if self.chosen:
            free = changing.can_go(self)
            return [
                Remark(t("The ringed tile can be taken away.")) if free else Remark(t(changing.SPLITS), "bad")
            ]
        if self.full:
            return [Remark(t(FULL), "bad")]
        if why := self.turn.refusal:
            return [Remark(words.refusal_in_words(t, why, None), "bad")]
        return [Remark(t("It fits here."))] if self.turn.move else []

    def say(self, ui: Ui, news: News) -> list[str] | None:
        t, turn, hand = ui.t, self.turn, self.game.hand
        assert hand is not None
        count = t.plural("{n} tile placed", "{n} tiles placed", n=len(self.landscape.tiles))
        standing = t(FULL) if self.full else count
        edges = words.tile_in_words(t, hand.tile, turn.rotation)
        held = [
            words.hand_name(t, hand) if hand.tile.special else "",
            t("Tile in hand. {edges}", edges=edges),
        ]
        remarks = [remark.text for remark in self._remarks(t)]
        if news == "pointed" and turn.spot is not None:
            beside = words.edges_in_words(t, self.game.board.frontier[turn.spot])
            return [
                words.cell_name(t, turn.spot),
                t("Beside it: {edges}", edges=beside) if beside else "",
                *remarks,
            ]
        said: dict[News, list[str]] = {
            "began": [t("Build on"), standing, *held],
            "hand": held,
            "moved": [t("Placed."), standing, *held],
            "undone": [t("Move taken back."), standing, *held],
            "turned": [edges, *remarks],
            "standing": [standing],
        }
        return said.get(news)

    def keys(self) -> Mapping[str, Action]:
        toggle, take = do(changing.hide_panel, self, not self.bare), do(changing.take_away, self)
        if self.bare:
            return {name: keys.KEYS[name] for name in _LOOKING} | {"h": toggle, "Escape": toggle}
        return {name: action for name, action in keys.KEYS.items() if name not in _OF_A_GAME} | {
            **dict.fromkeys(("x", "Delete", "Backspace"), take),
            "d": do(changing.hold, self),
            "c": do(App.show, sheets.Picker(self)),
            "h": toggle,
            "?": do(App.show, sheets.BuildingMenu(self)),
        }
