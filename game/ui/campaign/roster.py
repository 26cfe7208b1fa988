"""Every campaign on this device, and the bin."""

from game.campaign.campaign import Campaign
from game.text import message
from game.ui.campaign.boxes import box_view
from game.ui.campaign.details import new_campaign
from game.ui.campaign.paper import half_copied, resume_copy
from game.ui.campaign.stored import bring_back
from game.ui.core.actions import do, go
from game.ui.core.app import App, Screen, Ui
from game.ui.core.drafts import forget
from game.ui.core.markup import Node, h
from game.ui.core.names import title_of
from game.ui.core.routes import ToCampaign
from game.ui.core.widgets import actions, button, choice, name, page, section


class Roster(Screen):
    hub = True

    def __init__(self) -> None:
        #: The campaign in the bin that is about to be removed for good.
        self.purging = ""

    def draw(self, ui: Ui) -> Node:
        t, saves = ui.t, ui.app.saves
        campaigns, binned = saves.campaigns(), saves.campaigns(deleted=True)
        copy = half_copied(ui.app)
        return page(
            ui,
            t("Campaigns"),
            h("ul.campaign-list", [_entry(ui, campaign) for campaign in campaigns]) if campaigns else None,
            actions(button(t("New campaign"), do(new_campaign), "plus", "primary")),
            choice(t("Go on copying your sheet"), name(copy.get("name", "")), do(resume_copy), "pad")
            if copy
            else None,
            section(t("Bin"), [_binned(ui, self, campaign) for campaign in binned]) if binned else None,
        )


def open_campaigns(app: App) -> None:
    if app.saves.campaigns() or app.saves.campaigns(deleted=True):
        app.show(Roster())
    else:
        new_campaign(app)


def ask_to_purge(_: App, roster: Roster, id: str) -> None:
    roster.purging = id


def purge(app: App, id: str) -> None:
    """Remove a campaign for good, unless another tab has taken it out of the bin."""
    campaign = app.saves.campaign(id)
    if campaign and campaign.deleted:
        app.saves.purge_campaign(id)
        forget(app, id)
        if app.table and app.table.record.campaign == id:
            app.clear_table()
        app.note(message("The campaign is removed."))


def _entry(ui: Ui, campaign: Campaign) -> Node:
    t, crossed = ui.t, len(campaign.crossed)
    best = max((entry.score for entry in campaign.entries), default=None)
    opened = campaign.edition.open_boxes(campaign.unlocks)
    words = h(
        "span.words",
        h("strong", name(campaign.name)),
        h("small", [(", " if n else None, name(player)) for n, player in enumerate(campaign.players)]),
        h(
            "small",
            (t("From the paper sheet") if campaign.copied else t("No game played yet"))
            if best is None
            else t.plural(
                "{n} game. Best: {best}, {title}",
                "{n} games. Best: {best}, {title}",
                n=len(campaign.entries),
                best=best,
                title=title_of(t, campaign.edition, best),
            ),
        ),
        h(
            "span.achievement-goal",
            h(
                "span",
                t("{n} of {total} circles crossed.", n=crossed, total=len(campaign.edition.track.circles)),
            ),
            h("progress", value=crossed, max=len(campaign.edition.track.circles), aria_hidden=True),
        ),
    )
    boxes = campaign.edition.boxes
    box = box_view(boxes[max(opened, default=min(boxes))], bool(opened), ui.palette)
    return h("li", h("button", box, words, on=go(ToCampaign(campaign.id)), type="button"), key=campaign.id)


def _binned(ui: Ui, roster: Roster, campaign: Campaign) -> Node:
    t, id = ui.t, campaign.id
    if roster.purging == id:
        # The question takes the place of the first press, so that a double click cannot answer it.
        warning = h("p.callout.bad", t("This removes the campaign and all its games. There is no way back."))
        buttons = (
            button(t("Yes, remove it"), do(purge, id), "trash", "danger", key="purge"),
            button(t("Cancel"), do(ask_to_purge, roster, ""), data_focus=True, key="cancel"),
        )
    else:
        warning = None
        buttons = (
            button(t("Bring it back"), do(bring_back, id), "undo"),
            button(t("Remove for good"), do(ask_to_purge, roster, id), "trash", "quiet"),
        )
    return h(
        "div.card.campaign-binned",
        h("h3", name(campaign.name)),
        warning,
        actions(buttons),
        key=id,
        role="group",
        aria_label=campaign.name,
    )
