"""A score pad while it is being filled in: what was tapped and typed, and what that comes to."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.campaign.pad import MAX_EXTRA, Pad, PadRules
from game.editions.card import Fault
from game.editions.registry import DEFAULT, name_of
from game.engine.markers import Marker
from game.engine.score import LONGEST
from game.engine.tiles import DOUBLES, FOREST, GRAIN, VILLAGE
from game.text import Message, message
from game.text.terms import SIDE_NAMES, TYPE_NAMES

#: The editions that have a printed box, and what the free line of each is for.
FREE_LINES = {DEFAULT.id: message("Promos and other boxes"), "duel": message("Task cards")}

_FLAGS = {FOREST: message("Forest flags"), GRAIN: message("Grain flags"), VILLAGE: message("Village flags")}

#: No more of what is typed into a number field is kept.
MAX_TYPED = 12

#: By name, the text of a field, or `ON` for a marker or a box that is ticked.
Marks = Mapping[str, str]
ON = "x"


class Number(NamedTuple):
    """A number field of one side."""

    name: str
    #: ``flags``, ``longest``, ``bonuses`` or ``extra``, and there the terrain or the card.
    part: str
    subject: str
    title: Message
    #: The title, and whose it is.
    label: Message
    most: int
    step: int = 1

    def value(self, marks: Marks) -> int:
        """What it adds to the total, which is nothing unless it holds a number in range."""
        number = _whole_number(marks.get(self.name, ""))
        return number if number is not None and number <= self.most else 0


def on_side(side: int, name: str) -> str:
    """The name of a mark. The first side's are those that a `Fault` uses."""
    return f"{side + 1}-{name}" if side else name


def whose(rules: PadRules, side: int, words: Message) -> Message:
    """With the side in front, if there is more than one."""
    return (
        message("{side}: {words}", side=SIDE_NAMES[side], words=words) if rules.edition.sides > 1 else words
    )


def numbers(rules: PadRules, side: int) -> list[Number]:
    def number(name: str, part: str, subject: str, title: Message, most: int, step: int = 1) -> Number:
        return Number(on_side(side, name), part, subject, title, whose(rules, side, title), most, step)

    return [
        *(number(f"flags-{id}", "flags", id, _FLAGS[id], *field) for id, field in rules.flags.items()),
        *(
            number(f"longest-{id}", "longest", id, name_of(LONGEST[id]), *field)
            for id, field in rules.longest.items()
        ),
        *(number(id, "bonuses", id, name_of(id), *field) for id, field in rules.bonuses.items()),
        number("extra", "extra", "", FREE_LINES.get(rules.edition.id, FREE_LINES[DEFAULT.id]), MAX_EXTRA),
    ]


def marker_rows(rules: PadRules, side: int) -> dict[Message, dict[str, Marker]]:
    """By title. Each marker has a name of its own, so that of two equal ones the tapped one lights up."""
    rows: dict[Message, dict[str, Marker]] = {}
    for type, values in rules.markers.items():
        row = rows.setdefault(message("Doubles") if type in DOUBLES else TYPE_NAMES[type], {})
        row.update(_named([Marker(type, value) for value in values], side))
    return rows


def pad_of(marks: Marks, rules: PadRules, side: int) -> Pad:
    """Marks for what is not in play are passed over: they may have been made for another campaign."""
    parts: dict[str, dict[str, int]] = {"flags": {}, "longest": {}, "bonuses": {}, "extra": {}}
    for number in numbers(rules, side):
        if value := number.value(marks):
            parts[number.part][number.subject] = value
    markers = [m for row in marker_rows(rules, side).values() for name, m in row.items() if name in marks]
    ticks = frozenset(card for card in rules.ticks if on_side(side, f"tick-{card}") in marks)
    extra = sum(parts["extra"].values())
    return Pad(tuple(sorted(markers)), parts["flags"], parts["longest"], parts["bonuses"], ticks, extra)


def marks_of(*pads: Pad) -> dict[str, str]:
    """Of one pad for each side."""
    return {on_side(side, name): text for side, pad in enumerate(pads) for name, text in _marks(pad).items()}


def faults(marks: Marks, rules: PadRules) -> dict[str, Message]:
    """By name, and from the top of each side down, why a field stops the pad from being entered."""
    found = {}
    for side in range(rules.edition.sides):
        impossible = _in_words(rules.faults(pad_of(marks, rules, side)), side)
        for number in numbers(rules, side):
            typed = _whole_number(marks.get(number.name, ""))
            if typed is None:
                found[number.name] = message(
                    "Use only the digits 0–9, for a whole number from 0 to {most}.", most=number.most
                )
            elif typed > number.most:
                found[number.name] = message("Enter a whole number from 0 to {most}.", most=number.most)
            elif number.name in impossible:
                found[number.name] = impossible[number.name]
        found |= impossible
    return found


def doubts(marks: Marks, rules: PadRules) -> dict[str, Message]:
    """By name, what deserves a second look."""
    found = {name: message("An empty field counts as 0.") for name, text in marks.items() if not text.strip()}
    for side in range(rules.edition.sides):
        found |= _in_words(rules.doubts(pad_of(marks, rules, side)), side)
    return found


def _marks(pad: Pad) -> dict[str, str]:
    return {
        **{name: ON for name, _ in _named(list(pad.markers), 0)},
        **{f"flags-{area}": str(points) for area, points in pad.flags.items()},
        **{f"longest-{line}": str(points) for line, points in pad.longest.items()},
        **{card: str(points) for card, points in pad.bonuses.items()},
        **{f"tick-{card}": ON for card in pad.ticks},
        **({"extra": str(pad.extra)} if pad.extra else {}),
    }


def _in_words(found: list[Fault], side: int) -> dict[str, Message]:
    return {on_side(side, fault.field): fault.message for fault in found}


def _named(markers: list[Marker], side: int) -> Iterator[tuple[str, Marker]]:
    for index, marker in enumerate(markers):
        yield on_side(side, f"marker-{marker}-{markers[:index].count(marker) + 1}"), marker


def _whole_number(text: str) -> int | None:
    """`int` alone would also take "-1" and "1_0"."""
    digits = text.strip() or "0"
    return int(digits) if digits.isascii() and digits.isdigit() else None
