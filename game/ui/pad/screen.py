"""The score pad for the printed box, with its total always in view."""

from game.campaign.campaign import Campaign
from game.campaign.correcting import played_with
from game.campaign.progress import progress
from game.campaign.refusal import Refused
from game.campaign.scoring import circles_for
from game.editions.registry import DEFAULT, name_of, named
from game.formats.record import new_id
from game.formats.save import is_id
from game.formats.settings import Draft
from game.text import message
from game.ui.campaign.absence import way_back, why_absent
from game.ui.campaign.stored import stored
from game.ui.core.actions import do, send
from game.ui.core.app import App, Ui
from game.ui.core.drafts import draft_name, keep
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.widgets import actions, button, name, options, page
from game.ui.pad import entering, kept, pad_form
from game.ui.pad.filling import PAD, PadForm, fill, take_up
from game.ui.pad.margins import boxes, clear_button, resumed, total_bar
from game.ui.pad.pad_form import FREE_LINES
from game.ui.pad.paper import Paper


class ScorePad(PadForm):
    def draw(self, ui: Ui) -> Node:
        t, campaign = ui.t, self.campaign(ui.app)
        title = t("Correct an entry") if self.correcting else t("Score pad")
        if self.correcting and campaign is None:
            return page(ui, title, _obstacle(ui, self, None))
        if self.correcting and self.entry(ui.app) is None:
            return page(ui, title, h("p.callout", t("This entry is no longer on the campaign sheet.")))
        return page(
            ui,
            title,
            _editions(ui, self) if self.choosing else None,
            _campaign_line(ui, self, campaign),
            None if campaign else kept.listing(ui, self),
            _obstacle(ui, self, campaign),
            resumed(ui, self),
            Paper(ui, self).draw(),
            _earned(ui, self, campaign) if campaign else boxes(ui, self),
            _withdrawal(ui, self)
            if self.correcting
            else actions(None if campaign else kept.share_button(ui, self), clear_button(ui, self, "quiet")),
            _total(ui, self, campaign) if campaign else total_bar(ui, self, kept.keep_button(ui, self)),
            cls="pad-page",
        )


def _editions(ui: Ui, form: ScorePad) -> Node:
    names = {id: ui.t(named(id).name) for id in FREE_LINES}
    return options(ui.t("Which box?"), "pad-edition", names, form.edition(ui.app).id, send(choose_edition))


def _campaign_line(ui: Ui, form: ScorePad, campaign: Campaign | None) -> Node | None:
    if not form.choosing:
        return h("p.pad-for", icon("map"), name(campaign.name)) if campaign else None
    edition = form.edition(ui.app)
    names = {other.id: other.name for other in ui.app.saves.campaigns() if other.edition is edition}
    if not names:
        return None
    chosen = campaign.id if campaign else ""
    choices = (
        h("option", label, value=id, selected=id == chosen, key=id or "none", dir="auto")
        for id, label in {"": ui.t("No, just add it up"), **names}.items()
    )
    select = h("select", choices, on=send(choose_campaign, form))
    return h("label.field", h("span", ui.t("Enter it in a campaign?")), select)


def _obstacle(ui: Ui, form: ScorePad, campaign: Campaign | None) -> Node | None:
    """Why it could not be entered, said before anyone has filled it all in."""
    t = ui.t
    if campaign is None:
        id = form.campaign_id(ui.app)
        return (
            None
            if form.choosing
            else h("div.callout.pad-aside", h("p", why_absent(ui, id)), way_back(ui, id))
        )
    if form.correcting or not campaign.circles:
        return None
    to_sheet = button(t("To the campaign sheet"), do(entering.to_sheet, form))
    return h(
        "div.callout.pad-aside",
        h(
            "p",
            t.plural(
                "First cross the {n} circle that is left, and confirm.",
                "First cross the {n} circles that are left, and confirm.",
                n=campaign.circles,
            ),
        ),
        to_sheet,
    )


def _earned(ui: Ui, form: ScorePad, campaign: Campaign) -> Node | None:
    unlocks, entry = form.unlocks(ui.app), form.entry(ui.app)
    taken = campaign.unlocks.difference(entry.earned if entry else ())
    conditions = progress(campaign.edition, form.rules(ui.app).result(form.pad(ui.app)), unlocks)
    met = [condition.card for condition in conditions if condition.met and condition.card not in taken]
    cards = ", ".join(ui.t(name_of(card)) for card in met)
    return (
        h(
            "p.callout.pad-for",
            icon("cards"),
            ui.t.plural(
                "This game earns a card: {cards}.",
                "This game earns {n} cards: {cards}.",
                n=len(met),
                cards=cards,
            ),
        )
        if met
        else None
    )


def _withdrawal(ui: Ui, form: ScorePad) -> Node:
    return actions(button(ui.t("Withdraw this entry"), do(entering.withdraw, form), "trash", "quiet"))


def _total(ui: Ui, form: ScorePad, campaign: Campaign) -> Node:
    label = ui.t("Correct") if form.correcting else ui.t("Enter")
    on = do(entering.correct, form) if form.correcting else do(entering.enter, form)
    enter = button(label, on, "", "primary", off=form.blank(ui.app), data_testid="enter-pad")
    return total_bar(ui, form, enter, _circles(ui, form, campaign, form.pad(ui.app).total))


def _circles(ui: Ui, form: ScorePad, campaign: Campaign, total: int) -> Node:
    """As many as the track has left for this game."""
    entry = form.entry(ui.app)
    since = campaign.entries[campaign.entries.index(entry) :] if entry else ()
    circles = circles_for(campaign.edition, total, campaign.given - sum(later.circles for later in since))
    return h(
        "small",
        ui.t.plural("{n} circle", "{n} circles", n=circles) if circles else ui.t("For the high scores"),
    )


def open_pad(app: App, campaign_id: str = "", entry_id: str = "") -> None:
    """The pad for this campaign, or the home screen's. A half-filled one comes back as it was left."""
    if entry_id:
        _correct(app, campaign_id, entry_id)
        return
    _adopt_released_pad(app)
    if not campaign_id:
        editions = {_home_draft(id): id for id in FREE_LINES}
        begun = [editions[name] for name in app.saves.settings.drafts if name in editions]
        choose_edition(app, begun[-1] if begun else DEFAULT.id)
        return
    name = draft_name(PAD, campaign_id)
    if not _waiting(app, name) and _waiting(app, PAD).get("campaign") == campaign_id:
        name = PAD
    _show(app, ScorePad(name, {"id": new_id(), "campaign": campaign_id}))


def choose_edition(app: App, id: str) -> None:
    """Each has a sheet of its own."""
    _show(app, ScorePad(_home_draft(id), {"id": new_id(), "campaign": ""}, named(id), choosing=True))


def _home_draft(edition_id: str) -> str:
    return PAD if edition_id == DEFAULT.id else draft_name(PAD, edition_id)


def _correct(app: App, campaign_id: str, entry_id: str) -> None:
    campaign = stored(app, campaign_id)
    entry = campaign.pad_entry(entry_id)
    if entry is None or entry.pad is None:
        raise Refused(message("This entry is no longer on the campaign sheet."))
    marks = pad_form.marks_of(entry.pad)
    name = draft_name(PAD, campaign_id, entry_id)
    form = ScorePad(name, {"id": entry_id, "campaign": campaign_id, **marks})
    form.entered, form.played_with = marks, played_with(campaign, entry)
    _show(app, form)


def choose_campaign(app: App, form: ScorePad, campaign_id: str) -> None:
    """What was begun on the home screen's pad goes along. Otherwise the campaign's own pad comes up."""
    if form.name == PAD and not form.blank(app):
        form.write(app, {**form.draft(app), "campaign": campaign_id})
        fill(app, form, form.marks(app))
        return
    own = draft_name(PAD, campaign_id)
    name = own if _waiting(app, own) or _waiting(app, PAD) else PAD
    _show(app, ScorePad(name, {"id": new_id(), "campaign": campaign_id}, choosing=True))


def _show(app: App, form: ScorePad) -> None:
    if not (form.correcting or _waiting(app, form.name)):
        keep(app, form.name, {})
    take_up(app, form)


def _waiting(app: App, name: str) -> Draft:
    """The draft of this name, unless it has been entered already, as it may have been on another device."""
    draft = app.saves.settings.drafts.get(name, {})
    id, campaign = draft.get("id", ""), app.saves.campaign(draft.get("campaign", ""))
    return draft if is_id(id) and not (campaign and campaign.has(id)) else {}


def _adopt_released_pad(app: App) -> None:
    """The first release keeps one pad for all campaigns. It waits there while its place here is taken."""
    draft = {name: text for name, _, text in (field.partition("=") for field in app.saves.settings.pad)}
    free = [name for name in (PAD, draft_name(PAD, draft.get("campaign", ""))) if not _waiting(app, name)]
    if draft and free:
        app.saves.change_settings(pad=(), drafts={**app.saves.settings.drafts, free[0]: draft})
