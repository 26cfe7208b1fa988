"""A campaign's name and players, for a new one or to change them."""

from itertools import count

from game.campaign.campaign import Campaign
from game.editions.registry import DEFAULT
from game.formats.record import new_id
from game.text import message
from game.text.names import MAX_TITLE
from game.ui.campaign.boxes import box_view
from game.ui.campaign.paper import COPY, copy_sheet, half_copied, names_in
from game.ui.campaign.stored import begin, bring_back, stored
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.drafts import keep
from game.ui.core.markup import Node, h
from game.ui.core.players import Players, player_fields
from game.ui.core.routes import Route
from game.ui.core.widgets import actions, button, choice, field, sheet


class Details(Screen):
    """A campaign's name and players. A new one has its id from the start, so that it is made only once."""

    def __init__(self, campaign: Campaign, *, new: bool) -> None:

        self.edition, self.id, self.new = campaign.edition, campaign.id, new
        #: None until a new campaign's suggested name is changed.
        self.name = campaign.name or None
        self.players = Players(campaign.players)

    def draw(self, ui: Ui) -> Node:
        t, new = ui.t, self.new
        name = _suggested_name(ui) if self.name is None else self.name
        boxes = h(
            "div.campaign-stack", [box_view(box, False, ui.palette) for box in self.edition.boxes.values()]
        )
        paper = (
            (message("Go on copying your sheet"), message("It is as you left it"))
            if half_copied(ui.app)
            else (message("Already begun on paper?"), message("Copy your sheet as it stands"))
        )
        form = h(
            "form",
            h(
                "div",
                boxes,
                h(
                    "p",
                    t("Each game takes you further across the map. Five closed boxes wait along the way."),
                ),
            )
            if new
            else None,
            field(
                t("Name of the campaign"),
                "name",
                name,
                on=send(type_title, self),
                maxlength=MAX_TITLE,
                dir="auto",
            ),
            player_fields(ui, self.players),
            choice(t(paper[0]), t(paper[1]), do(copy_sheet, name, self.players), "pad")
            if new
            else actions(button(t("Move to the bin"), do(delete, self.id), "trash", "danger")),
            h(
                "div.actions.pinned",
                button(
                    (t("Start the campaign") if new else t("Save")),
                    None,
                    "flag" if new else "check",
                    "primary",
                ),
            ),
            on=send(save, self),
        )
        return sheet(ui, (t("New campaign") if new else t("Name and players")), form)


def _suggested_name(ui: Ui) -> str:
    taken = {campaign.name for campaign in ui.app.saves.campaigns()}
    names = (ui.t.plural("Our valley", "Our valley {n}", n=n) for n in count(1))
    return next(name for name in names if name not in taken)


def new_campaign(app: App) -> None:
    """While a paper sheet is half copied, its name and players are filled in."""
    copy = half_copied(app)
    name, players = names_in(copy) if copy else ("", app.saves.settings.players)
    app.show(Details(Campaign(DEFAULT, new_id(), name, players), new=True))


def edit(app: App, id: str) -> None:
    app.show(Details(stored(app, id), new=False))


def type_title(_: App, details: Details, name: str) -> None:
    details.name = name


def save(app: App, details: Details, form: dict[str, str]) -> None:
    name, players = form["name"], details.players.names()
    if details.new:
        begin(app, Campaign.new(details.edition, details.id, name, players, app.host.now()))
        if not half_copied(app).keys() - {"id", "name", "players"}:
            # The players have only looked at the copying screen.
            keep(app, COPY, {})
    else:
        app.saves.put_campaign(stored(app, details.id).renamed(name).with_players(players))
        app.alert = None
        app.close(details)


def delete(app: App, id: str) -> None:
    app.saves.delete_campaign(id, app.host.now())
    app.keep_only(lambda screen: screen.hub)
    app.go(Route.CAMPAIGNS)
    app.note(message("The campaign is in the bin."), (message("Undo"), do(bring_back, id)))
