"""The sheet of the score pad: markers to tap, numbers to step or type, and conditions to tick.

Each line has a column for each side of the edition.
"""

from collections.abc import Sequence
from functools import cache

from game.art import drawing, pieces
from game.art.palette import Palette
from game.campaign.pad import MAX_EXTRA
from game.campaign.pad_result import longest_name
from game.editions.card import Card, Heart
from game.engine.markers import Fate, Marker
from game.engine.match import PICKS_AT
from game.engine.tiles import DOUBLES
from game.landscape.tile import tile_svg
from game.text import Message, message
from game.text.terms import SIDE_NAMES, TYPE_NAMES
from game.ui.core.actions import do, send
from game.ui.core.app import Ui
from game.ui.core.icons import icon, terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.sides import SIDE_CLASSES, emblem
from game.ui.core.widgets import button, checkbox, icon_button, picture
from game.ui.pad import pad_form
from game.ui.pad.filling import NAME, PadForm, sign, step, tick, write
from game.ui.pad.pad_form import MAX_TYPED, Number, on_side, whose

#: The icon of each part with numbers, its title and its tip.
_PARTS = {
    "flags": (
        "flag",
        message("Flags"),
        message("For each flag in a closed territory, count that territory’s tiles."),
    ),
    "longest": ("map", message("Longest lines"), message("Count their tiles.")),
    "bonuses": ("star", message("Bonuses"), message("Enter the points that each card scored.")),
    "extra": (
        "edit",
        message("Free line"),
        message("Any other points, up to {most}.", most=MAX_EXTRA),
    ),
}
#: In the place of the bonuses, where those are picked.
_PICKS = (
    "star",
    message("Points of Interest"),
    message(
        "If you played with them, enter their points. A side has at most {most} of the five.",
        most=len(PICKS_AT),
    ),
)


class Paper:
    def __init__(self, ui: Ui, form: PadForm) -> None:
        self.ui, self.form = ui, form
        self.marks, self.rules = form.marks(ui.app), form.rules(ui.app)
        self.faults = pad_form.faults(self.marks, self.rules)
        self.doubts = pad_form.doubts(self.marks, self.rules)
        self.sides = range(self.rules.edition.sides)
        self.versus = len(self.sides) > 1

    def draw(self) -> Node:
        numbers = [*zip(*(pad_form.numbers(self.rules, side) for side in self.sides), strict=True)]
        parts = (self._tasks(), *(self._numbers(part, numbers) for part in _PARTS), self._ticks())
        # Where there is room for two halves, they come out about equally long.
        fold = 3 if len(self.rules.bonuses) > 7 else 2 if self.rules.bonuses else 1
        return h(
            "div.pad-paper",
            h("div", None if self.form.campaign(self.ui.app) else self._names(), parts[:fold]),
            h("div", parts[fold:]),
            cls="pad-versus" if self.versus else None,
        )

    def _names(self) -> Node:
        t = self.ui.t

        def field(side: int) -> Node:
            name = on_side(side, NAME)
            box = h(
                "input",
                on=send(sign, self.form, name),
                type="text",
                autocomplete="off",
                maxlength=longest_name(self.rules.edition),
                placeholder=t("Name (optional)") if self.versus else None,
                value=self.marks.get(name, ""),
                dir="auto",
                data_testid=name,
            )
            title = (emblem(side), t(SIDE_NAMES[side])) if self.versus else t("Who played? (optional)")
            return h("label.field", h("span", title), box, cls=self._colour(side))

        return h("div.pad-names", map(field, self.sides))

    def _id(self, name: str) -> str:
        """A kept result's sheet lies over the pad's, and has the same fields."""
        return f"{self.form.name}-{name}"

    def _colour(self, side: int) -> str | None:
        return SIDE_CLASSES[side] if self.versus else None

    def _sum(self, side: int, points: int) -> Node:
        owner = (emblem(side), h("span.unseen", self.ui.t(SIDE_NAMES[side]))) if self.versus else None
        return h("span.pad-sum", owner, points, cls=self._colour(side))

    def _part(self, symbol: str, title: Message, tip: Message, points: Sequence[int], rows: Child) -> Node:
        t, sums = self.ui.t, map(self._sum, self.sides, points)
        return h("section", h("h2", icon(symbol), h("span", t(title)), sums), h("p.tip", t(tip)), rows)

    def _tasks(self) -> Node:
        rows = [pad_form.marker_rows(self.rules, side) for side in self.sides]
        points = {title: [self._points(own[title]) for own in rows] for title in rows[0]}
        lines = (
            h(
                "div.pad-line.pad-tasks",
                h("p.pad-title", self.ui.t(title)),
                [(self._sum(n, sums[n]), self._markers(n, title, rows[n][title])) for n in self.sides],
            )
            for title, sums in points.items()
        )
        done = [sum(sums[side] for sums in points.values()) for side in self.sides]
        return self._part(
            "task", message("Tasks"), message("Tap each marker that you completed."), done, lines
        )

    def _points(self, row: dict[str, Marker]) -> int:
        return sum(marker.value for name, marker in row.items() if name in self.marks)

    def _markers(self, side: int, title: Message, row: dict[str, Marker]) -> Node:
        t, marks = self.ui.t, self.marks

        def label(words: Message) -> str:
            return t(whose(self.rules, side, words))

        buttons = (
            h(
                "button.pad-marker",
                _marker_picture(marker, name in marks, self.ui.palette),
                on=do(tick, self.form, (name,), name not in marks),
                type="button",
                key=name,
                cls="double" if marker.type in DOUBLES else None,
                aria_label=label(
                    message("{terrain} {value}", terrain=TYPE_NAMES[marker.type], value=marker.value)
                ),
                aria_pressed=name in marks,
                data_testid=name,
            )
            for name, marker in row.items()
        )
        full = row.keys() <= marks.keys()
        every = button(
            t("All"),
            do(tick, self.form, tuple(row), not full),
            kind="pad-all",
            key="all",
            aria_label=label(message("All: {markers}", markers=title)),
            aria_pressed=full,
        )
        return h(
            "div.pad-markers", buttons, every, role="group", aria_label=label(title), cls=self._colour(side)
        )

    def _numbers(self, part: str, numbers: list[tuple[Number, ...]]) -> Node | None:
        if not (lines := [line for line in numbers if line[0].part == part]):
            return None
        points = [sum(line[side].value(self.marks) for line in lines) for side in self.sides]
        words = _PICKS if part == "bonuses" and self.rules.picks else _PARTS[part]
        return self._part(*words, points, map(self._number_line, lines))

    def _number_line(self, line: tuple[Number, ...]) -> Node:
        first = line[0]
        card, terrain = self.rules.edition.cards.get(first.subject), first.subject in TYPE_NAMES
        symbol = _emblem(card, self.ui.palette) if card else terrain_badge(first.subject) if terrain else None
        title = (symbol, h("span", self.ui.t(first.title)))
        return h(
            "div.pad-line.pad-number",
            h("p.pad-title", title)
            if self.versus
            else h("label.pad-title", title, for_=self._id(first.name)),
            map(self._number, self.sides, line),
            [self._note(side, number.name) for side, number in enumerate(line)],
            key=first.name,
            cls=f"of-{first.subject}" if terrain else None,
        )

    def _number(self, side: int, number: Number) -> Node:
        ui, form, name = self.ui, self.form, number.name
        label, value = ui.t(number.label), number.value(self.marks)
        box = h(
            "input",
            on=send(write, form, name),
            type="text",
            inputmode="numeric",
            autocomplete="off",
            maxlength=MAX_TYPED,
            placeholder="0",
            value=self.marks.get(name, ""),
            id=self._id(name),
            aria_label=label,
            aria_invalid=name in self.faults,
            aria_describedby=self._id(f"note-{name}") if name in self.faults | self.doubts else None,
            data_testid=name,
        )
        less = icon_button(
            ui.t("{field}: less", field=label), do(step, form, number, -1), "minus", off=not value
        )
        full = value >= number.most
        more = icon_button(ui.t("{field}: more", field=label), do(step, form, number, 1), "plus", off=full)
        return h("div.pad-stepper", less, box, more, cls=self._colour(side))

    def _ticks(self) -> Node | None:
        t, form, rows = self.ui.t, self.form, []
        for card in self.rules.ticks.values() if form.campaign(self.ui.app) else ():
            name = f"tick-{card.id}"
            box = checkbox(t(card.tick), name in self.marks, send(tick, form, (name,)), t(card.name))
            rows.append(h("div.pad-line", box, self._note(0, name), key=name))
        tip = message("The numbers cannot show these. Tick what came true.")
        return self._part("check", message("Conditions"), tip, (), rows) if rows else None

    def _note(self, side: int, name: str) -> Node | None:
        """What is wrong with a field or, more quietly, what is odd about it."""
        note, wrong = self.faults.get(name) or self.doubts.get(name), name in self.faults
        if note is None:
            return None
        first = self.form.refusals and name == next(iter(self.faults), None)
        return h(
            "p.pad-note",
            icon("warning" if wrong else "info"),
            h("span", self.ui.t(whose(self.rules, side, note))),
            cls="bad" if wrong else None,
            id=self._id(f"note-{name}"),
            key=f"refusal {self.form.refusals}" if first else "",
            data_enter="show" if first else None,
        )


@cache
def _marker_picture(marker: Marker, done: bool, palette: Palette) -> Node:
    pin = pieces.marker(marker.type, marker.value, None, palette, Fate.COMPLETED if done else "")
    wider = 11 * (len(marker.type) - 1)
    return picture(drawing.picture(pin, (-27 - wider, -47, 58 + 2 * wider, 52)))


@cache
def _emblem(card: Card, palette: Palette) -> Node:
    if isinstance(card, Heart):
        return picture(drawing.picture(pieces.heart(card.heart, palette), (-18, -18, 36, 36)))
    tile = card.tile
    return picture(tile_svg(tile, 0, palette)) if tile else icon("star")
