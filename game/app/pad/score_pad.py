"""The score pad for the printed box: filling it in, and entering it in a campaign."""

from game.app.actions import do
from game.app.app import App, Screen
from game.app.message import Message, message
from game.app.pad import pad_form
from game.app.pad.pad_form import MAX_TYPED, ON, Number
from game.app.question import Question
from game.campaign import scoring
from game.campaign.campaign import Campaign
from game.campaign.pad import Pad
from game.campaign.refusal import Refused
from game.content.boxes import BOXES
from game.content.unlocks import TRACK_HEARTS
from game.formats.record import new_id
from game.formats.save import is_id


class ScorePad(Screen):
    def __init__(self, campaign_id: str, *, choosing: bool = False, correcting: bool = False) -> None:
        super().__init__("score_pad")
        #: The campaign that it feeds, if any, and whether the player may choose another.
        self.campaign_id = campaign_id
        self.choosing = choosing
        self.correcting = correcting
        #: The id of the entry that it will make or correct. Having it already makes the entry count once.
        self.id = new_id()
        self.marks: dict[str, str] = {}
        #: Whether it was found half filled in.
        self.resumed = False
        #: Outside a campaign, whether the player has chosen to see what the boxes bring.
        self.spoiled = False
        #: How often it has been refused, so that each time its first fault is scrolled to.
        self.refusals = 0

    def campaign(self, app: App) -> Campaign | None:
        campaign = app.library.campaign(self.campaign_id)
        return campaign if campaign and not campaign.deleted else None

    def outdated(self, app: App) -> bool:
        """Whether the entry that it corrects is no longer the campaign's last."""
        campaign = self.campaign(app)
        last = scoring.correctable(campaign) if campaign else None
        return self.correcting and (last is None or last.id != self.id)

    def unlocks(self, app: App) -> frozenset[str]:
        if campaign := self.campaign(app):
            before = self.correcting and not self.outdated(app)
            return scoring.unlocks_before(campaign) if before else campaign.unlocks
        boxes = [box for box in BOXES if f"box-{box}" in self.marks]
        pieces = [f"box-{box}" for box in boxes if box <= 2] + [card for box in boxes for card in BOXES[box]]
        return frozenset((*pieces, *(TRACK_HEARTS if 1 in boxes else ())))

    def pad(self, app: App) -> Pad:
        return pad_form.pad_of(self.marks, self.unlocks(app))


def open_pad(app: App, campaign_id: str = "") -> None:
    """The pad for this campaign, or one that stands alone. A half-filled one comes back as it was left."""
    form = ScorePad(campaign_id, choosing=not campaign_id)
    kept = {name: text[:MAX_TYPED] for name, _, text in (e.partition("=") for e in app.library.settings.pad)}
    id, owner = kept.pop("id", ""), kept.pop("campaign", "")
    campaign = app.library.campaign(owner) if is_id(owner) else None
    if is_id(id) and campaign_id in ("", owner) and not (campaign and campaign.has(id)):
        form.id, form.marks, form.resumed = id, kept, True
        form.campaign_id = campaign.id if campaign else ""
        form.spoiled = any(name.startswith("box-") for name in kept)
    app.show(form)


def correct_pad(app: App, campaign_id: str) -> None:
    campaign = app.library.campaign(campaign_id)
    entry = scoring.correctable(campaign) if campaign else None
    if entry is None or entry.pad is None:
        raise Refused("not-correctable")
    form = ScorePad(campaign_id, correcting=True)
    form.id, form.marks = entry.id, pad_form.marks_of(entry.pad)
    app.show(form)


def choose_campaign(app: App, form: ScorePad, campaign_id: str) -> None:
    form.campaign_id = campaign_id
    _changed(app, form)


def spoil(_: App, form: ScorePad, spoiled: bool) -> None:
    form.spoiled = spoiled


def tick(app: App, form: ScorePad, name: str, on: bool) -> None:
    if on:
        form.marks[name] = ON
    else:
        form.marks.pop(name, None)
    app.sound("cross" if on else "undo")
    _changed(app, form)


def write(app: App, form: ScorePad, name: str, text: str) -> None:
    form.marks[name] = text[:MAX_TYPED]
    _changed(app, form)


def step(app: App, form: ScorePad, number: Number, steps: int) -> None:
    """Go up or down to the next value that the field can hold."""
    value, size = number.value(form.marks), number.step
    start = value // size if steps > 0 else -(-value // size)
    value = max(0, min(number.most, (start + steps) * size))
    app.news.append(message("pad.stepped", field=number.label, points=value))
    write(app, form, number.name, str(value))


def clear(app: App, form: ScorePad) -> None:
    """Tear the sheet off. The boxes in play stay as they are for the next game."""
    before = form.marks
    _fill(app, form, {name: text for name, text in before.items() if name.startswith("box-")})
    app.note(message("pad.cleared"), (message("pad.bring-back"), do(_fill, form, before)))


def enter(app: App, form: ScorePad) -> None:
    campaign = _fed(app, form)
    if fault := _first_fault(form, form.unlocks(app)):
        form.refusals += 1
        app.alert = fault
        return
    pad = form.pad(app)
    if form.correcting:
        app.library.put_campaign(scoring.correct_pad(campaign, pad))
    elif form in app.screens and campaign.has(form.id):
        # Another tab has entered this sheet. Only the player knows whether this is still the same game.
        form.id = new_id()
        app.alert = message("pad.entered-elsewhere")
        return
    else:
        app.library.put_campaign(scoring.enter_pad(campaign, form.id, pad, app.host.now()))
        app.library.change_settings(pad=())
    app.sound("finish")
    to_sheet(app, form)
    app.note(message("pad.corrected" if form.correcting else "pad.entered", n=pad.total))


def ask_to_withdraw(app: App, form: ScorePad) -> None:
    words = message("pad.withdraw"), message("pad.withdraw-warning"), message("pad.withdraw-confirm")
    app.show(Question(*words, do(_withdraw, form)))


def _withdraw(app: App, form: ScorePad) -> None:
    app.library.put_campaign(scoring.withdraw_pad(_fed(app, form), form.id))
    to_sheet(app, form)
    app.note(message("pad.withdrawn"))


def to_sheet(app: App, form: ScorePad) -> None:
    from game.app.campaigns import open_campaign

    app.alert = app.toast = None
    app.screens = [screen for screen in app.screens if screen is not form]
    open_campaign(app, form.campaign_id)


def _fed(app: App, form: ScorePad) -> Campaign:
    if (campaign := form.campaign(app)) is None:
        raise Refused("no-campaign")
    if form.outdated(app):
        raise Refused("not-correctable")
    return campaign


def _first_fault(form: ScorePad, unlocks: frozenset[str]) -> Message | None:
    labels = {number.name: number.label for number in pad_form.numbers(unlocks)}
    for name, fault in pad_form.faults(form.marks, unlocks).items():
        label = labels.get(name) or message(f"terms.{name.removeprefix('tick-')}")
        return message("pad.fault", field=label, fault=fault)
    return None


def _fill(app: App, form: ScorePad, marks: dict[str, str]) -> None:
    form.marks, form.resumed = marks, False
    _changed(app, form)


def _changed(app: App, form: ScorePad) -> None:
    """Say the new total, and keep the sheet against a slip of the thumb or a reload."""
    if app.alert and app.alert.key == "pad.fault":
        app.alert = _first_fault(form, form.unlocks(app))
    app.news.append(message("pad.total-now", points=form.pad(app).total))
    if not form.correcting:
        kept = {"id": form.id, "campaign": form.campaign_id, **form.marks} if form.marks else {}
        app.library.change_settings(pad=tuple(f"{name}={text}" for name, text in kept.items()))
