"""Taking a score pad to its campaign: entering it, correcting an entry, and withdrawing one."""

from functools import partial

from game.campaign.campaign import Campaign
from game.campaign.correcting import correct_pad, withdraw_pad
from game.campaign.scoring import enter_pad
from game.formats.record import new_id
from game.text import Message, message, plural
from game.ui.campaign.changes import Changes, changes, result_on_screen
from game.ui.campaign.stored import stored
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.core.question import Question
from game.ui.core.routes import ToCampaign
from game.ui.pad.filling import PadForm, refused


def enter(app: App, form: PadForm) -> None:
    campaign, id, pad = stored(app, form.campaign_id(app)), form.id(app), form.pad(app)
    if refused(app, form):
        return
    if form in app.screens and campaign.has(id):
        # Another tab has entered this sheet. Only the player knows whether this is still the same game.
        form.write(app, {**form.draft(app), "id": new_id()}, worth_keeping=False)
        app.alert = message(
            "Another tab has entered this sheet already. Enter it again only if this is another game."
        )
        return
    app.sound("finish")
    _store(
        app,
        form,
        enter_pad(campaign, id, pad, app.host.now()),
        plural("{n} point is on the campaign sheet.", "{n} points are on the campaign sheet.", n=pad.total),
    )


def correct(app: App, form: PadForm, agreed: Changes = ()) -> None:
    """If more would change than the score, and than the players have agreed to, they are asked."""
    campaign, pad = stored(app, form.campaign_id(app)), form.pad(app)
    if refused(app, form):
        return
    fixed = correct_pad(campaign, form.id(app), pad, partial(result_on_screen, app))
    if (found := changes(app, campaign, fixed)) and found != agreed:
        warning = plural(
            "It will have {n} point. All other scores stay.",
            "It will have {n} points. All other scores stay.",
            n=pad.total,
        )
        words = message("Correct this entry?"), warning, message("Yes, correct it")
        app.show(Question(*words, do(correct, form, found), found, "check"))
    else:
        _store(
            app,
            form,
            fixed,
            plural("The entry now has {n} point.", "The entry now has {n} points.", n=pad.total),
        )


def withdraw(app: App, form: PadForm, agreed: Changes | None = None) -> None:
    campaign = stored(app, form.campaign_id(app))
    fixed = withdraw_pad(campaign, form.id(app), partial(result_on_screen, app))
    if (found := changes(app, campaign, fixed)) != agreed:
        words = (
            message("Withdraw this entry"),
            message("Its score is taken off the campaign sheet. All other scores stay."),
            message("Yes, withdraw it"),
        )
        app.show(Question(*words, do(withdraw, form, found), found))
    else:
        _store(app, form, fixed, message("The entry is withdrawn."))


def to_sheet(app: App, form: PadForm) -> None:
    app.alert = app.toast = None
    app.go(ToCampaign(form.campaign_id(app)))


def _store(app: App, form: PadForm, campaign: Campaign, note: Message) -> None:
    app.saves.put_campaign(campaign)
    form.done(app)
    to_sheet(app, form)
    app.note(note)
