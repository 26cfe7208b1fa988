"""Filling in the score pad for the printed box."""

from collections.abc import Collection
from functools import lru_cache

from game.campaign.campaign import Campaign, Entry
from game.campaign.pad import Pad, PadRules
from game.campaign.pad_result import PadResult, longest_name
from game.editions.edition import Edition
from game.editions.registry import DEFAULT, name_of
from game.formats.record import new_id
from game.formats.settings import Draft
from game.text import Message, message
from game.text.names import clean_name
from game.ui.campaign.stored import in_use
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.drafts import Form
from game.ui.pad import outcome, pad_form
from game.ui.pad.pad_form import MAX_TYPED, ON, Marks, Number, on_side

#: The name of the draft of the pad on the home screen, with which the other pads' names begin.
PAD = "pad"
#: The mark that says who has played on a side.
NAME = "name"

_rules = lru_cache(maxsize=2)(PadRules)


class PadForm(Form):
    """Its draft has the marks, the `campaign` that it feeds, if any, and the `id` of its entry.

    Having that id from the start makes the entry count once.
    """

    def __init__(
        self, name: str, start: Draft, edition: Edition = DEFAULT, *, choosing: bool = False
    ) -> None:
        super().__init__(name, start)
        #: The edition outside a campaign.
        self._edition = edition
        #: Whether the player may choose the campaign.
        self.choosing = choosing
        #: For a correction, the marks as they were entered and, in a campaign, the unlocks of that game.
        self.entered: Marks | None = None
        self.played_with: frozenset[str] | None = None
        #: Whether it was found half filled in.
        self.resumed = False
        #: Outside a campaign, whether the player has chosen to see what the boxes bring.
        self.spoiled = False
        #: How many of the kept results it lists.
        self.listed = 0
        #: How often it has been refused, so that each time its first fault is scrolled to.
        self.refusals = 0
        #: The alert that names that fault.
        self.alert: Message | None = None

    @property
    def correcting(self) -> bool:
        return self.entered is not None

    def id(self, app: App) -> str:
        return self.draft(app).get("id", "")

    def campaign_id(self, app: App) -> str:
        return self.draft(app).get("campaign", "")

    def marks(self, app: App) -> dict[str, str]:
        draft = self.draft(app)
        return {name: self.cut(name, text) for name, text in draft.items() if name not in ("id", "campaign")}

    def cut(self, name: str, text: str) -> str:
        return text[: longest_name(self._edition) if name.endswith(NAME) else MAX_TYPED]

    def heading(self, app: App) -> dict[str, str]:
        """The marks that hold for the next game too: who plays, and with which boxes."""
        marks = self.marks(app).items()
        return {name: text for name, text in marks if name.endswith(NAME) or name.startswith("box-")}

    def blank(self, app: App) -> bool:
        return self.marks(app) == self.heading(app)

    def campaign(self, app: App) -> Campaign | None:
        return in_use(app, self.campaign_id(app))

    def entry(self, app: App) -> Entry | None:
        """The entry that it corrects, while that is there."""
        campaign = self.campaign(app)
        return campaign.pad_entry(self.id(app)) if campaign and self.correcting else None

    def edition(self, app: App) -> Edition:
        return campaign.edition if (campaign := self.campaign(app)) else self._edition

    def rules(self, app: App) -> PadRules:
        return _rules(self.edition(app), self.unlocks(app))

    def unlocks(self, app: App) -> frozenset[str]:
        if self.played_with is not None:
            return self.played_with
        if campaign := self.campaign(app):
            return campaign.unlocks
        edition = self._edition
        if not edition.boxes:
            return frozenset(edition.unlocks)
        boxes = (box for box in edition.boxes.values() if box.id in self.draft(app))
        ticked = {id for box in boxes for id in (box.id, *edition.cards_in(box.number))}
        return frozenset(id for id, unlock in edition.unlocks.items() if (unlock.follows or id) in ticked)

    def pad(self, app: App, side: int = 0) -> Pad:
        return pad_form.pad_of(self.marks(app), self.rules(app), side)

    def result(self, app: App) -> PadResult:
        """The sheet as it would be kept now."""
        edition, marks = self.edition(app), self.marks(app)
        sides, longest = range(edition.sides), longest_name(edition)
        names = tuple(clean_name(marks.get(on_side(side, NAME), ""), longest) for side in sides)
        pads = tuple(self.pad(app, side) for side in sides)
        return PadResult(new_id(), self.id(app), edition, self.unlocks(app), names, pads, app.host.now())

    def first_fault(self, app: App) -> Message | None:
        rules = self.rules(app)
        sides = range(rules.edition.sides)
        labels = {number.name: number.label for side in sides for number in pad_form.numbers(rules, side)}
        words = (
            message("Not entered yet. {field}: {fault}")
            if self.campaign(app)
            else message("Check this first. {field}: {fault}")
        )
        for name, fault in pad_form.faults(self.marks(app), rules).items():
            return words(field=labels.get(name) or name_of(name.removeprefix("tick-")), fault=fault)
        return None


def take_up(app: App, form: PadForm) -> None:
    """Show the sheet as it was left."""
    form.resumed = form.name in app.saves.settings.drafts and (form.correcting or not form.blank(app))
    form.spoiled = any(name.startswith("box-") for name in form.marks(app))
    app.show(form)


def refused(app: App, form: PadForm) -> bool:
    """Whether the sheet has a fault, which is then pointed out."""
    if fault := form.first_fault(app):
        form.refusals += 1
        app.alert = form.alert = fault
    return fault is not None


def spoil(_: App, form: PadForm, spoiled: bool) -> None:
    form.spoiled = spoiled


def tick(app: App, form: PadForm, names: Collection[str], on: bool) -> None:
    others = {other: text for other, text in form.marks(app).items() if other not in names}
    app.sound("cross" if on else "undo")
    fill(app, form, others | dict.fromkeys(names, ON) if on else others)


def write(app: App, form: PadForm, name: str, text: str) -> None:
    fill(app, form, form.marks(app) | {name: form.cut(name, text)})


def sign(app: App, form: PadForm, name: str, text: str) -> None:
    """Write who has played, which changes no total."""
    others = {other: text for other, text in form.marks(app).items() if other != name}
    _hold(app, form, others | {name: form.cut(name, text)} if text else others)


def step(app: App, form: PadForm, number: Number, steps: int) -> None:
    """Go up or down to the next value that the field can hold."""
    value, size = number.value(form.marks(app)), number.step
    start = value // size if steps > 0 else -(-value // size)
    value = max(0, min(number.most, (start + steps) * size))
    app.news.append(message("{field}: {points}.", field=number.label, points=value))
    write(app, form, number.name, str(value))


def clear(app: App, form: PadForm) -> None:
    """Tear the sheet off, which leaves the boxes in play or, of a correction, the entry as it is."""
    before, form.resumed = form.marks(app), False
    boxes = {name: text for name, text in before.items() if name.startswith("box-")}
    fill(app, form, form.entered or boxes)
    cleared = (
        message("The sheet is as it was entered.") if form.correcting else message("Here is a fresh sheet.")
    )
    app.note(cleared, (message("Bring the old one back"), do(fill, form, before)))


def fill(app: App, form: PadForm, marks: Marks) -> None:
    _hold(app, form, marks)
    if app.alert and app.alert is form.alert:
        app.alert = form.alert = form.first_fault(app)
    app.news += outcome.announced(form.result(app))


def _hold(app: App, form: PadForm, marks: Marks) -> None:
    """Keep the sheet against a slip of the thumb or a reload."""
    draft = {"id": form.id(app), "campaign": form.campaign_id(app), **marks}
    form.write(app, draft, worth_keeping=marks != (form.entered or {}))
